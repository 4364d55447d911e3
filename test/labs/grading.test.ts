import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { diskTree } from '../../src/checker';
import { gradedSentence, openFolderDownload, openZippedDownload, ranSentence, safeName } from '../../src/marking';
import { uploadNamed } from '../../src/marking/intake/uploadNames';
import { folderInMemory } from '../tools/classInMemory';
import { canvasClass, inside, ROW_SEVEN, zipOf } from './downloads.mjs';
import { markInto } from './marking';
import { sharedChecker } from './sharedChecker';
import { solution, starter, writeFiles } from './solutions.mjs';

const home = mkdtempSync(join(tmpdir(), 'mastermind-'));
afterAll(() => rmSync(home, { recursive: true }));

async function grade(download, options = {}) {
  const folder = folderInMemory();
  const marked = await markInto(folder, download, options);
  const outputs = [...folder.files].filter(([path]) => !/^(\.|history|kept)/.test(path));
  return { ...marked, files: Object.fromEntries(outputs.map(([path, bytes]) => [path, bytes.toString()])) };
}

const zipped = async (entries) => openZippedDownload(await zipOf(entries), 'class.zip');

function inFolder(name, entries) {
  writeFiles(join(home, name), entries);
  return openFolderDownload(diskTree(join(home, name)));
}

describe('a Canvas download, marked for part 1', () => {
  let marked;
  beforeAll(async () => {
    marked = await grade(zipped(await canvasClass()), { part: 1, points: 'Judge.judgeRow,2.5' });
  });

  it('marks the best upload and the best project, however they are packed', () => {
    const rows = marked.students.filter(({ needsReview }) => !needsReview);
    expect(
      rows.map(({ student, id, late, project, points, outOf }) => [student, id, late, project, points, outOf]),
    ).toEqual([
      ['=1+1<b>', '114', false, 'a.zip', 0, 8.5],
      ['loose', '103', false, '.', 2, 3],
      ['nested', '106', false, 'a.zip/inner.zip/inner.zip', 8.5, 8.5],
      ['perfect', '101', false, 'lab.zip/mastermind', 8.5, 8.5],
      ['several', '105', false, 'all.zip/work/final', 6, 8.5],
      ['several', '105', false, 'all.zip/console', 3, 3],
      ['twice', '104', false, 'new.zip', 7.5, 8.5],
      ['windows', '102', true, '作业.zip/作业/a/b', 7.5, 8.5],
    ]);
    expect(marked.of('several').note).toBe('Marked the best of 2 projects: all.zip/work. Not marked: all.zip/backup.');
    expect(marked.of('twice').note).toBe('Marked the best of 2 projects: new.zip. Not marked: old.zip.');
  });

  it('flags the rest, each with its cause', () => {
    const flagged = marked.students
      .filter(({ needsReview }) => needsReview)
      .map(({ student, note }) => [student, note]);
    const causes = {
      broken: /does not compile/,
      damaged: /damaged/,
      edition: /another edition/,
      locked: /encrypted/,
      rar: /not a zip/,
      toodeep: /three zips/,
      typed: /No lab/,
    };
    expect(flagged).toEqual(Object.entries(causes).map(([student, cause]) => [student, expect.stringMatching(cause)]));
  });

  it('gives Canvas no blank, which would erase a mark', () => {
    expect(marked.files['canvas.csv'].split('\r\n')).toEqual([
      '"Student","ID","Section","Greenfoot lab Part 1"',
      '"Points Possible","","",8.5',
      `"'=1+1<b>",114,"",0`,
      '"nested",106,"",8.5',
      '"perfect",101,"",8.5',
      '"several",105,"",6',
      '"twice",104,"",7.5',
      '"windows",102,"",7.5',
      '',
    ]);
    expect(marked.files['canvas-console.csv']).toContain('"loose",103,"",2\r\n"several",105,"",3\r\n');
  });

  it('keeps the released columns of results.csv in their places', () => {
    const [header, ...rows] = marked.files['results.csv'].split('\r\n');
    expect(header).toMatch(
      /^\ufeff"Student","Lab","Passed","Required","MastermindWorld.initialize",.*"Notes","ID","Late","Points","Out of","Part 1","Needs review","Mark","Minutes late","Demo","Comment"$/,
    );
    expect(rows.at(-2)).toMatch(
      /^"windows","Greenfoot lab",6,7,1,1,1,1,1,1,0,"","","","Judge.judgeAllRows: .*","102",1,7.5,8.5,7.5,0,7.5,"",0,""$/,
    );
  });

  it('leads the report with the commonest misconception, and keeps names and output text', () => {
    const { files } = marked;
    expect(/class="count"[^>]*>(\d+)<\/b> (.*?)</.exec(files['report.html']).slice(1)).toEqual([
      '2',
      expect.stringMatching(/Row 7/i),
    ]);
    expect(files['report.html']).toContain('=1+1&#60;b&#62;');
    const feedback = files['feedback/windows_102_9002_feedback.html'];
    expect(feedback).toContain('&#60;script&#62;alert(1)');
    expect(feedback).not.toMatch(/<script|twice|perfect|row &#60;= 7/);
    expect(Object.keys(files).filter((name) => name.includes('114'))).toEqual([
      'feedback/1-1-b-_114_9016_feedback.html',
    ]);
  });
});

describe('other downloads', () => {
  const [right, wrong] = [solution('greenfoot'), solution('greenfoot', ROW_SEVEN)];

  it('are Moodle’s, whose ids are not Canvas’s', async () => {
    const { students, files } = await grade(
      zipped([
        ...inside('all/A B_31_assignsubmission_file', right),
        ['all/A B_31_assignsubmission_onlinetext/onlinetext.html', ''],
        ['all/A B_32_assignsubmission_file_/lab.zip', await zipOf(wrong)],
      ]),
    );
    expect(students.map(({ student, id, points, outOf }) => [student, id, points, outOf])).toEqual([
      ['A B', '31', 17, 16],
      ['A B', '32', 16, 16],
    ]);
    expect(files['canvas.csv']).toContain('"A B","","",17');
  });

  it('are folders and zips, beside results that are not marked', async () => {
    const download = inFolder('mixed', [
      ...inside('one/deep/down', right),
      ['one.zip', await zipOf(wrong)],
      ['two.zip', await zipOf(wrong)],
      ['feedback/one.html', ''],
      ['results.csv', ''],
    ]);
    const { students, files } = await grade(download, { part: 1 });
    expect(students.map(({ student, id, project, points }) => [student, id, project, points])).toEqual([
      ['one', null, 'deep/down', 7],
      ['two', null, 'two.zip', 6],
    ]);
    expect(Object.keys(files).sort().join(' ')).toBe(
      'canvas.csv feedback/one.html feedback/two.html report.html results.csv results.json',
    );
  });

  it('are never marked down for a better project or upload that could not be checked', async () => {
    const unfinished = solution('greenfoot', ['MastermindWorld.showScore', '() {', '( {']);
    const { students } = await grade(
      zipped([
        ['a_1_10_all.zip', await zipOf([...inside('backup', wrong), ...inside('final', unfinished)])],
        ['b_2_11_lab.zip', await zipOf(wrong)],
        ['b_2_12_Judge.java', right.get('Judge.java')],
      ]),
    );
    expect(students.map(({ needsReview, note }) => needsReview && note)).toEqual([
      expect.stringMatching(/may be better, but could not be checked in full: all.zip\/final\.$/),
      'Not checked, because it is outside the project: Judge.java.',
    ]);
  });

  it('keep a teacher’s own numbered names, and are found one level down', async () => {
    const names = async (download) => (await download).submissions.map(({ student, id }) => `${student} ${id}`);
    const own = ['Lab_2_701_Li', 'Lab_2_702_Wu'];
    expect(await names(zipped([...own.map((name) => [`class/${name}/x`, '']), ['read.txt', '']]))).toEqual(
      own.map((name) => `${name} null`),
    );
    const download = await zipOf([
      ['a_1_10_x.zip', ''],
      ['b_2_11_x.zip', ''],
    ]);
    expect(
      await names(
        inFolder('down', [
          ['submissions.zip', download],
          ['points.csv', ''],
        ]),
      ),
    ).toEqual(['a 1', 'b 2']);
  });

  it('past a limit are flagged, and the rest go on', async () => {
    const { students } = await grade(
      zipped([
        ['big.zip', await zipOf([...right, ['film', Buffer.alloc(100_000_001)]])],
        ['many.zip', await zipOf(Array.from({ length: 10_001 }, (_, index) => [`${index}`, '']))],
        ['small.zip', await zipOf(starter('console'))],
      ]),
    );
    expect(students.map(({ note }) => note)).toEqual([
      expect.stringMatching(/100 MB/),
      expect.stringMatching(/10,000/),
      '',
    ]);
  });

  it('get the same marks one at a time, whatever the one before has left behind', async () => {
    const litters = [
      'MastermindWorld.initialize',
      'for',
      'System.setProperty("seen", "1"); new File("litter").mkdir(); for',
    ];
    const minds = [
      'MastermindWorld.initialize',
      'for',
      'if (System.getProperty("seen") != null || new File("litter").exists()) return; for',
    ];
    const entries = [litters, minds, ROW_SEVEN].flatMap((change, index) =>
      inside(`s${index}`, solution('greenfoot', change)),
    );
    const alone = await grade(zipped(entries), { jobs: 1 });
    const together = await grade(zipped(entries), { jobs: 3 });
    expect(alone.students.map(({ points }) => points)).toEqual([17, 17, 16]);
    expect(together.files).toEqual(alone.files);
  });

  it('keep the students who were finished when cancelled', async () => {
    const stop = new AbortController();
    const entries = ['a', 'b', 'c'].flatMap((name) => inside(name, right));
    const { due, ran, final, files } = await grade(zipped(entries), {
      checker: sharedChecker(),
      jobs: 1,
      signal: stop.signal,
      onProgress: () => stop.abort(),
    });
    expect(gradedSentence(final)).toBe('Checked 1 of 3 submissions. Not marked yet: 2.');
    expect(ranSentence(final, due, ran)).toMatch(/^Cancelled; the 1 /);
    expect(files['report.html']).toContain('Not marked yet (2)');
  });
});

it('reads the names that the learning systems give', () => {
  const read = (name) =>
    Object.values((({ student, id, late, original }) => ({ student, id, late, original }))(uploadNamed(name, false)));
  expect(read('van_der_b_LATE_12_34_part_1_2_x.zip')).toEqual(['van_der_b', '12', true, 'part_1_2_x.zip']);
  expect(read('LATE_anon_x7Kq2_34_lab.zip')).toEqual(['anon_x7Kq2', null, true, 'lab.zip']);
  expect(read('A B_7_assignsubmission_file_Game.java')).toEqual(['A B', '7', false, 'Game.java']);
  expect(uploadNamed('week_1.tar.gz')).toBeUndefined();
});

it('makes a name safe for any file system', () => {
  expect(['../a', 'CON', '-rf', 'a:b?.', '陈 大文', ''].map(safeName)).toEqual([
    '_._a',
    'CON_',
    '_rf',
    'a_b__',
    '陈 大文',
    '_',
  ]);
});
