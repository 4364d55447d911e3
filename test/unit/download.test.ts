import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { diskTree, unzipAll } from '../../src/checker';
import { openFolderDownload, openZippedDownload } from '../../src/marking/download';
import { codeHashOf } from '../../src/marking/intake/codeHash';
import { uploadNamed } from '../../src/marking/intake/uploadNames';
import { studentOf } from '../../src/marking/student';
import { zipOf } from '../labs/downloads.mjs';
import { asFolder, asZip, GAME, lab, pathsOf, ROW, whoIsIn } from './downloads';

const ZIP = await zipOf(lab(''));
const zips = (...names) => names.map((name) => [name, ZIP]);
const labs = (...folders) => folders.flatMap((folder) => lab(folder));

it.each([
  ['van_der_b_LATE_12_34_part_1_2_x.zip', 'canvas|van_der_b|12|true|part_1_2_x.zip'],
  ['LATE_anon_x7Kq2_34_lab.zip', 'canvas|anon_x7Kq2||true|lab.zip'],
  ['anon_x7Kq2_text.html', 'canvas|anon_x7Kq2||false|text.html'],
  ['team_1_201_9001_lab.zip', 'canvas|team_1|201|false|lab.zip'],
  ['reds_12_201_9001_lab.zip', 'canvas|reds_12|201|false|lab.zip'],
  ['project1_LATE_201_9001_lab.zip', 'canvas|project1|201|true|lab.zip'],
  ['project_1_201_9001_lab.zip', 'canvas|project_1|201|false|lab.zip'],
  ['team_1_201_text.html', 'canvas|team_1|201|false|text.html'],
  ['ann_101_9001_20231234_lab.zip', 'canvas|ann|101|false|20231234_lab.zip'],
  ['ann_101_9001_my_1_assignsubmission_file.zip', 'canvas|ann|101|false|my_1_assignsubmission_file.zip'],
  ['A B_7_assignsubmission_file_Game.java', 'moodle|A B|7|false|Game.java'],
  ['Default group_assignsubmission_file_lab.zip', 'moodle|Default group||false|lab.zip'],
  ['Lab_1_20231234_attempt_2026-03-01-23-59-00_Game.java', 'blackboard|20231234|20231234|false|Game.java'],
  ['Lab 1_j_doe_attempt_2026-03-01-23-59-00_a.zip', 'blackboard|j_doe|j_doe|false|a.zip'],
  ['12-34 - Mary-Ann Li - Dec 5, 2026 149 AM - a - b.zip', 'brightspace|Mary-Ann Li|12|false|a - b.zip'],
  ...['week_1.tar.gz', 'my_1_assignsubmission_file.zip', 'lab_2_20231234_wang.zip'].map((name) => [name, undefined]),
  ...['backup_2026_11_5.zip', 'IMG_20260301_120000_1.jpg'].map((name) => [name, undefined]),
])('reads the name %s', (name, expected) => {
  const upload = uploadNamed(name, false);
  expect(upload && [upload.system, upload.student, upload.id, upload.late, upload.original].join('|')).toBe(expected);
});

describe.each([
  ['a folder', asFolder],
  ['a zip', asZip],
])('in %s', (_, open) => {
  const who = async (files) => whoIsIn(await open(files));

  it('a teacher’s own numbered names stay, and cost nobody else an id', async () => {
    const files = [
      ...labs('cs_2_701_li', 'cs_2_702_wu'),
      ...zips('CS_3_701_Li.zip', 'CS_3_702_Wu.zip', 'ann_4_9_a.zip'),
    ];
    expect(await who(files)).toEqual(['ann 4', 'cs_2_701_li', 'cs_2_702_wu', 'CS_3_701_Li', 'CS_3_702_Wu']);
  });

  it('a download beside a late student’s folder is read as a class, whatever it is called', async () => {
    const download = await zipOf(zips('ann_1_10_x.zip', 'bo_2_11_x.zip'));
    expect(await who([['week 3.zip', download], ...lab('cy')])).toEqual(['ann 1', 'bo 2', 'cy']);
  });

  it('sections are opened, and keep students of one name apart', async () => {
    const files = labs('Section A/ann', 'Section A/bo', 'sectionB/ann/src', '3班/陈', 'L07/di', 'L07/ed', 'L07/flo');
    expect(await who(files)).toEqual(['bo', 'L07/di', 'L07/ed', 'L07/flo', 'Section A/ann', 'sectionB/ann', '陈']);
  });

  it('a student’s versions, packages and other projects are not students', async () => {
    const files = [
      ...labs('ann/old', 'ann/Mastermind - Copy (2)', 'ann/v3', 'ann/final', 'bo section 2/peg', '3班陈/珠玑'),
      ...['model/Row', 'view/Screen', 'control/Game'].map((name) => [`cy/${name}.java`, '']),
      ...['Snake', 'Pong', 'Chess'].map((name) => [`di/${name}/Main.java`, '']),
    ];
    const download = await open(files);
    expect(whoIsIn(download)).toEqual(['3班陈', 'ann', 'bo section 2', 'cy', 'di']);
    expect(download.submissions.flatMap(({ lookAlikes }) => lookAlikes)).toEqual([]);
  });

  it('two projects under people’s names are left to the teacher', async () => {
    const { submissions } = await open(labs('L07/di', 'L07/ed', 'flo'));
    expect(submissions.map(({ lookAlikes }) => lookAlikes)).toEqual([[], ['di', 'ed']]);
  });

  it('two folders in one are two students, or are left to the teacher', async () => {
    expect(await who(labs('assignment_7_export/submission_41', 'assignment_7_export/submission_42'))).toEqual([
      'submission_41',
      'submission_42',
    ]);
    expect(await who(labs('export/submission_41', 'export/submission_42', 'flo'))).toEqual([
      'export/submission_41',
      'export/submission_42',
      'flo',
    ]);
    expect(await who(labs('week 3/ann', 'week 3/bo'))).toEqual([
      expect.stringMatching(/ann$/),
      expect.stringMatching(/bo$/),
    ]);
    const { submissions } = await open(labs('week 3/project1', 'week 3/project2'));
    expect(submissions.map(({ lookAlikes }) => lookAlikes)).toEqual([['project1', 'project2']]);
  });

  it('loose Java files go to the student in their names, or are skipped', async () => {
    const files = ['yan_li_Game.java', 'Game-wu.java', 'zed.java', 'Game (2).java', 'notes.pdf'].map((name) => [
      name,
      GAME,
    ]);
    const download = await open([...files, ['yan_li_RowOfColors.java.txt', ROW]]);
    expect(whoIsIn(download)).toEqual(['wu', 'yan_li', 'zed']);
    expect(await pathsOf(download.submissions[1])).toEqual(['Game.java', 'RowOfColors.java.txt']);
    expect(download.skipped).toEqual([
      { name: 'Game (2).java', reason: expect.stringMatching(/does not say whose/) },
      { name: 'notes.pdf', reason: expect.stringMatching(/not a folder, a zip or a Java file/) },
    ]);
  });

  it('Blackboard’s receipt gives the name and the user name', async () => {
    const prefix = 'Peg_game_alee_attempt_2026-03-01-23-59-00';
    const receipt = [`${prefix}.txt`, 'Name: Ann Lee (alee)\r\nAssignment: Peg_game\r\n'];
    expect(await who([receipt, [`${prefix}_Game.java`, GAME]])).toEqual(['Ann Lee alee']);
  });

  it('a later Brightspace folder replaces only the files that it has again', async () => {
    const earlier = lab('5-7 - Ann - Sep 30, 2026 926 PM');
    const { submissions } = await open([...earlier, ['5-7 - Ann - Oct 1, 2026 1002 AM/Game.java', GAME]]);
    expect(await Promise.all(submissions.map(pathsOf))).toEqual([
      ['Game.java', 'RowOfColors.java', 'Sep 30, 2026 926 PM/Game.java'],
    ]);
  });

  it('what was unpacked beside its archive counts once', async () => {
    const download = await zipOf(zips('ann_101_9001_a.zip'));
    const files = [['submissions.zip', download], ...zips('submissions/ann_101_9001_a.zip', 'bo.rar'), ...lab('bo')];
    const { submissions } = await open(files);
    expect(await Promise.all(submissions.map(pathsOf))).toEqual([['a.zip'], ['Game.java', 'RowOfColors.java']]);
  });

  it('our own outputs and a system’s litter change nothing', async () => {
    const work = [...labs('ann', 'Section A/bo', 'feedback-9'), ['notes.pdf', '']];
    const outputs = async (folder) =>
      [
        ...['results.json', 'results-2.csv', 'canvas.csv', 'gradebook-3.csv', 'report.html', 'decisions.csv'],
        ...['history.csv', 'kept/2026-03-01 10.00.00/feedback/ann.html'],
        ...['points.csv', 'mastermind.json', '.marking/class.json', '.marking-2/a', 'feedback/ann.html'],
        ...['.DS_Store', '__MACOSX/._ann', 'Thumbs.db', '~$marks.xlsx'],
      ]
        .map((name) => [name, ''])
        .concat([['feedback.zip', await zipOf([...zips('cy_1_10_lab.zip'), ['di_2_11_Game.java', '// Well done']])]])
        .map(([name, contents]) => [folder + name, contents]);
    const left = (await Promise.all(['', 'out/', 'Section A/'].map(outputs))).flat();
    const download = await open([...work, ...left]);
    expect(whoIsIn(download)).toEqual(['ann', 'bo', 'feedback-9']);
    expect(download.skipped.map(({ name }) => name)).toEqual(['notes.pdf']);
  });

  it('the fingerprint follows names and contents, but not a new download', async () => {
    const of = async (files) => (await open(files)).submissions[0].fingerprint();
    const versions = [[['Game.java', 'a']], [['Game.java', 'b']], [['Gone.java', 'a']], lab(''), [['a.zip', 'PK']]];
    const inMoodle = (files) => files.map(([name, text]) => [`Ann_1_assignsubmission_file/${name}`, text]);
    const prints = await Promise.all(versions.map(inMoodle).map(of));
    expect(new Set(prints).size).toBe(versions.length);
    expect(await of(inMoodle(lab('')).reverse())).toBe(prints[3]);
  });
});

it('a zipped folder of students stands for them', async () => {
  const files = [
    ['week 3/Lab_2_701_Li/x', ''],
    ['week 3/Lab_2_702_Wu/x', ''],
    ['read.txt', ''],
  ];
  expect(whoIsIn(await asZip(files))).toEqual(['Lab_2_701_Li', 'Lab_2_702_Wu']);
  expect(whoIsIn(await asZip(lab('ann/mastermind')))).toEqual(['ann']);
});

it('the teacher’s own entries need no line', async () => {
  const download = await asFolder([...lab('ann'), ['out/', ''], ['marks.csv', '']], ['out', 'marks.csv']);
  expect([whoIsIn(download), download.skipped]).toEqual([['ann'], []]);
});

it.skipIf(process.platform === 'win32')('a link that leads nowhere and a hidden folder are listed', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'mastermind-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  symlinkSync(join(folder, 'gone'), join(folder, 'ann'));
  mkdirSync(join(folder, '.bo'));
  expect((await openFolderDownload(diskTree(folder))).skipped).toEqual([
    { name: '.bo', reason: expect.stringMatching(/hidden/) },
    { name: 'ann', reason: expect.stringMatching(/link/) },
  ]);
});

it('a Canvas student’s plain data has the newest file', async () => {
  const { submissions } = await asZip(zips('ann_LATE_1_999_a.zip', 'ann_LATE_1_1000_b.zip'));
  expect(submissions.map(studentOf)).toEqual([
    { system: 'canvas', student: 'ann', id: '1', late: true, fileId: '1000', fileName: 'b.zip' },
  ]);
});

it('feedback answers a Canvas student’s zip, though a screenshot came after it', async () => {
  const { submissions } = await asZip(zips('ann_1_999_a.zip', 'ann_LATE_1_1000_screenshot.png'));
  expect(submissions.map(studentOf)).toMatchObject([{ late: true, fileId: '999', fileName: 'a.zip' }]);
});

it.each([
  [
    'at the top',
    (one, other) =>
      zipOf([
        ['ann.zip', one],
        ['ann.zip', other],
      ]),
    'ann.zip',
  ],
  [
    'in a folder',
    (one, other) =>
      zipOf([
        ['all/ann/Game.java', one],
        ['all/ann/Game.java', other],
      ]),
    'Game.java',
  ],
  [
    'in a student’s zip',
    async (one, other) =>
      zipOf([
        [
          'ann.zip',
          await zipOf([
            ['Game.java', one],
            ['Game.java', other],
          ]),
        ],
      ]),
    'Game.java',
  ],
])('two entries with one name %s are flagged, unless they are the same', async (_, pack, name) => {
  const opened = async (other) => {
    const { submissions } = await openZippedDownload(await pack(ZIP, other), 'class.zip');
    return unzipAll(await submissions[0].files(), 'ann');
  };
  expect(await opened(await zipOf(lab('', ' ')))).toMatchObject({
    hasNamesakes: true,
    problems: [expect.stringContaining(name)],
  });
  expect(await opened(ZIP)).toMatchObject({ hasNamesakes: false, problems: [] });
});

it('the hash of the code leaves out comments, spacing and folders, but not strings', () => {
  const hash = (sources, status = 'passed') =>
    codeHashOf({ sources: new Map(Object.entries(sources)) }, { results: [{ status }], notes: [] });
  const first = { 'A.java': `class A { char c = '"'; String s = "a // b"; }`, 'B.java': 'class B {}' };
  const respaced = {
    'x/B.java': '/** "B" */ class B{\n}',
    'A.java': `class A{char c='"';// it's\nString s="a // b";}`,
  };
  expect(hash(respaced)).toBe(hash(first));
  for (const other of ['a // c', 'a  // b'])
    expect(hash({ ...first, 'A.java': first['A.java'].replace('a // b', other) })).not.toBe(hash(first));
  expect(hash(first, 'notStarted')).toBeUndefined();
});
