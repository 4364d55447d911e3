import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { classReport, looksLikeSameWork, newsOfTeacherFiles, studentsIn } from '../../src/marking';
import {
  copyOf,
  folderInMemory,
  keep,
  look,
  marksIn,
  markWith,
  NO_ASSETS,
  rowOf,
  teacherFiles,
  type,
  urlOf,
} from '../tools/classInMemory';
import { asFolder } from './downloads';
import {
  downloadOf,
  marked,
  markInto,
  moodle,
  pretendChecker,
  RIGHT,
  UNCHECKED,
  update,
  work,
  WRONG,
} from './pretendClass';

const UPLOADS = { ann_101_9001: RIGHT, bo_LATE_102_9002: WRONG, cy_103_9003: UNCHECKED };
const RULES = { part: 1, edition: { late: { percentPerMinute: 1 }, demoRequired: true } };
const VIEW = { file: '', changes: 0, news: [], kept: [] };

const historyOf = (folder, student) =>
  Papa.parse(folder.text('history.csv'), { header: true, skipEmptyLines: true })
    .data.filter((line) => line.student === student && !['work', 'out of'].includes(line.what))
    .map(({ where, what, old, new: value }) => [where, what, old, value].join('|'));

const keptCopies = (folder, name) =>
  [...folder.files].flatMap(([path, bytes]) =>
    path.startsWith('kept/') && path.endsWith(`/${name}`) ? String(bytes) : [],
  );

describe('a folder holds one marking', () => {
  it('is refused without an update, and for another part with one', async () => {
    const { folder } = await marked(UPLOADS, { part: 1 });
    const before = new Map(folder.files);
    await expect(markInto(folder, UPLOADS, { part: 2 })).rejects.toThrow(/already holds a class/);
    await expect(update(folder, UPLOADS, { part: 2 })).rejects.toThrow(/folder of its own/);
    expect(folder.files).toEqual(before);
  });

  it('knows the same work from the same files handed in for the next part', async () => {
    const { final } = await marked(UPLOADS);
    const looksAlike = async (uploads) =>
      looksLikeSameWork(final, await studentsIn(await downloadOf(uploads)), urlOf('submissions (1).zip'));
    expect(await looksAlike({ ann_101_9001: RIGHT, bo_102_9010: RIGHT, di_104_9011: RIGHT })).toBe(true);
    expect(await looksAlike({ ann_101_9101: RIGHT, bo_102_9102: WRONG })).toBe(false);
    expect(await looksAlike({ di_104_9011: RIGHT })).toBe(false);
  });

  it('loses nobody to two updates at once', async () => {
    const { folder } = await marked(UPLOADS);
    await Promise.all([update(folder, { di_104_9004: RIGHT }), update(folder, { ed_105_9005: WRONG })]);
    expect(marksIn(await look(folder))).toEqual({ ann: 17, bo: 16, cy: null, di: 17, ed: 16 });
  });

  it('stops if another computer writes the class meanwhile', async () => {
    const { folder } = await marked(UPLOADS);
    const other = copyOf(folder);
    await update(other, { ed_105_9005: WRONG });
    const onProgress = () => folder.put('.marking/class.json', other.text('.marking/class.json'));
    await expect(update(folder, { di_104_9004: RIGHT }, { onProgress })).rejects.toThrow(/Someone else/);
    expect(folder.text('.marking/class.json')).toBe(other.text('.marking/class.json'));
  });

  it('has its answers before its first result', async () => {
    const folder = folderInMemory();
    folder.disk.beforeWrite = (path) => path.endsWith('class.json') || expect.fail('killed');
    await expect(markInto(folder, UPLOADS, { part: 1, points: 'Judge.judgeRow,4' })).rejects.toThrow('killed');
    folder.disk.beforeWrite = () => undefined;
    expect(marksIn((await update(folder, UPLOADS)).final)).toEqual({ ann: 10, bo: 9, cy: null });
  });

  it('says in its report that a cancelled update has to be taken up again', async () => {
    const { folder } = await marked(UPLOADS);
    await update(folder, UPLOADS, { checkerVersion: '2', signal: AbortSignal.abort() });
    expect(classReport(await look(folder), NO_ASSETS, VIEW)).toMatch(/not finished.*data-action="update"/);
    expect((await update(folder, UPLOADS, { checkerVersion: '2' })).final.isFinished).toBe(true);
  });

  it('notices a changed assignment, changed points and an added assignment', async () => {
    const news = ({ final, folder }, beside) => newsOfTeacherFiles(final.answers, teacherFiles(folder, beside));
    const file = JSON.stringify({ version: 1, lab: 'greenfoot', ...RULES.edition });
    const own = await marked(UPLOADS, { ...RULES, points: 'Judge.judgeRow,4' });
    expect(await news(own, { 'mastermind.json': file })).toEqual([]);
    expect(
      await news(own, { 'mastermind.json': file.replace('true', 'false'), 'points.csv': 'Judge.judgeRow,5' }),
    ).toEqual([
      expect.stringMatching(/^mastermind.json has changed/),
      expect.stringMatching(/^points.csv has changed/),
    ]);
    const beside = { 'mastermind.json': file };
    expect(await news(await marked(UPLOADS), beside)).toEqual([
      expect.stringMatching(/There is now a mastermind.json/),
    ]);
    expect(await news(await marked(UPLOADS, { beside }), beside)).toEqual([]);
  });
});

describe('with a file not yet synced', async () => {
  const { folder: first } = await marked(UPLOADS, RULES);
  await type(first, 'ann', 'demo', 'yes');
  await type(first, 'ann', 'points', '5');
  const older = copyOf(first);
  await update(first, { ...UPLOADS, ann_101_9001: WRONG, di_104_9004: RIGHT });

  it.each([
    ['no .marking', (folder) => folder.remove('.marking'), 'class.json'],
    ['no class.json', (folder) => folder.remove('.marking/class.json'), 'class.json'],
    ['half a class.json', (folder) => folder.put('.marking/class.json', '{"version":2,"na'), 'class.json'],
    [
      'an older class.json',
      (folder) => folder.put('.marking/class.json', older.text('.marking/class.json')),
      'class.json',
    ],
    ['no decisions.csv', (folder) => folder.remove('decisions.csv'), 'decisions.csv'],
    ['an empty decisions.csv', (folder) => folder.put('decisions.csv', ''), 'decisions.csv'],
    [
      'nothing but decisions.csv',
      (folder) => [...folder.files.keys()].map((path) => path === 'decisions.csv' || folder.files.delete(path)),
      'class.json',
    ],
  ])('%s stops a look and an update, and changes nothing', async (_, damage, name) => {
    const folder = copyOf(first);
    await damage(folder);
    const before = new Map(folder.files);
    await expect(look(folder)).rejects.toThrow(`${name} is missing`);
    await expect(update(folder, { ed_105_9005: RIGHT })).rejects.toThrow(`${name} is missing`);
    expect(folder.files).toEqual(before);
  });

  it('sheets alone stop an update', async () => {
    const folder = folderInMemory({ 'canvas.csv': first.text('canvas.csv') });
    await expect(update(folder, UPLOADS)).rejects.toThrow('class.json is missing');
  });

  it('a student without their result needs review, and is whole again when it comes', async () => {
    const folder = copyOf(first);
    await folder.remove('.marking/results');
    const { final } = await update(folder, { ed_105_9005: RIGHT });
    expect(rowOf(final, 'di')).toMatchObject({ needsReview: true, note: expect.stringMatching(/missing or damaged/) });
    for (const [path, bytes] of first.files) if (path.startsWith('.marking/results')) folder.put(path, bytes);
    expect(rowOf(await type(folder, 'di', 'demo', 'yes'), 'di').mark).toBe(7);
    expect(rowOf(await look(folder), 'ann')).toMatchObject({ mark: null, isDecisionOld: true });
  });

  it('an older decisions.csv does not bring back a mark for older work', async () => {
    const folder = copyOf(first);
    expect(rowOf(await type(folder, 'ann', 'points', '6.5'), 'ann').mark).toBe(6.5);
    folder.put('decisions.csv', older.text('decisions.csv'));
    expect(rowOf(await look(folder), 'ann')).toMatchObject({ mark: null, isDecisionOld: true });
  });
});

describe('a person’s file', () => {
  const EXPORT = 'Student,ID,Section,Lab (7)\nPoints Possible,,,16\nAnn,101,L,\n';

  it('is kept before it is replaced, and only once', async () => {
    const { folder, newlyKept } = await marked(UPLOADS, { gradebook: EXPORT }, { 'gradebook.csv': EXPORT });
    expect(newlyKept).toEqual([{ folder: expect.stringMatching(/^kept\/\d{4}/), names: ['gradebook.csv'] }]);
    folder.put('results.csv', 'typed marks');
    await look(folder);
    expect(folder.text('results.csv')).toBe('typed marks');
    await type(folder, 'cy', 'points', '3');
    expect((await update(folder, UPLOADS)).newlyKept).toEqual([]);
    expect([keptCopies(folder, 'gradebook.csv'), keptCopies(folder, 'results.csv')]).toEqual([
      [EXPORT],
      ['typed marks'],
    ]);
    expect(folder.text('results.csv')).toContain('"cy"');
  });

  it('is kept before a page goes, and a stranger’s page stays', async () => {
    const { folder } = await marked(UPLOADS, {}, { 'feedback/notes.html': 'mine' });
    folder.put('feedback/ann_101_9001_feedback.html', 'edited');
    await update(folder, { ann_101_9010: WRONG, bo_102_9011: RIGHT });
    expect((await folder.list('feedback')).sort().map((name) => name.replace('_feedback.html', ''))).toEqual([
      'ann_101_9010',
      'bo_102_9011',
      'cy_103_9003',
      'notes.html',
    ]);
    expect(keptCopies(folder, 'ann_101_9001_feedback.html')).toEqual(['edited']);
    expect(keptCopies(folder, 'bo_102_9002_feedback.html')).toEqual([]);
  });
});

it('the history has the report’s changes, a spreadsheet’s and an update’s', async () => {
  const { folder } = await marked(UPLOADS, { part: 1 });
  await type(folder, 'bo', 'points', '6.5');
  folder.put('decisions.csv', 'id;student;points;comment\n102;bo;6,50;=Well done\n');
  await update(folder, { bo_102_9010: RIGHT });
  const final = await keep(folder, 'bo');
  expect(historyOf(folder, 'bo')).toEqual([
    'marking|mark||6',
    'report|points||6.5',
    'report|mark|6|6.5',
    "spreadsheet|comment||'=Well done",
    'marking|mark|6.5|',
    'report|decision kept||yes',
    'report|mark||6.5',
  ]);
  const page = classReport(final, NO_ASSETS, { ...VIEW, opened: rowOf(final, 'bo').key });
  expect(/<dialog[^]*<\/dialog>/.exec(page)[0]).toMatch(
    /In a spreadsheet<\/td><td>Comment<\/td><td><\/td><td>=Well done/,
  );
});

it.each([
  ['Canvas', { ann_101_9001: WRONG, bo_102_9002: WRONG }, { ann_101_9010: RIGHT }],
  ['Moodle', { [moodle('ann', 31)]: WRONG, [moodle('bo', 32)]: WRONG }, { [moodle('ann', 31)]: RIGHT }],
])('an older download from %s does not replace newer work', async (_, first, later) => {
  const { folder } = await marked(first);
  await update(folder, later, { source: urlOf('late.zip') });
  const { final, skipped } = await update(folder, first);
  expect([marksIn(final), skipped]).toEqual([
    { ann: 17, bo: 16 },
    [{ name: 'ann', reason: expect.stringMatching(/newer work/) }],
  ]);
});

it.each([
  ['leaves the file and comes back', ['id,points\n', 'id,Judge.judgeRow\n101,0.5']],
  ['has its id mistyped and mended', ['id,Judge.judgeRow\n1011,0.5', 'id,Judge.judgeRow\n101,0.5']],
  ['stands beside points that are refused', ['id,Judge.judgeRow,points\n101,0.5,190', 'id,Judge.judgeRow\n101,0.5']],
])('a decision about older work stays held back when it %s', async (_, files) => {
  const { folder } = await marked(UPLOADS, {}, { 'decisions.csv': 'id,Judge.judgeRow\n101,0.5' });
  await update(folder, { ann_101_9010: WRONG });
  for (const text of files) {
    folder.put('decisions.csv', text);
    await look(folder);
  }
  expect(rowOf(await look(folder), 'ann')).toMatchObject({ mark: null, isDecisionOld: true });
});

it('a decision stays with its lab when a student adds the other, and when their result is lost', async () => {
  const inConsole = ['ann_101_9001_RowOfColors.java', RIGHT];
  const mark = (folder, ...files) =>
    markWith(pretendChecker, folder, asFolder(files), { isUpdate: folder.files.size > 1 });
  const folder = folderInMemory({ 'decisions.csv': 'id,points,lab\n101,2,console' });
  await mark(folder, inConsole);
  const { final } = await mark(folder, inConsole, ['ann_101_9002_MastermindWorld.java', RIGHT]);
  const marks = ({ rows }) => rows.map(({ lab, mark }) => [lab, mark]);
  expect(marks(final)).toEqual([
    ['greenfoot', 17],
    ['console', null],
  ]);
  await look(folder, { ...final.rows[1], kind: 'keep' });
  await folder.remove('.marking/results');
  expect(marks(await look(folder))).toEqual([
    ['greenfoot', null],
    ['console', 2],
  ]);
});

it('a decision typed during an update is about the work from before it', async () => {
  const { folder } = await marked(UPLOADS);
  const onProgress = () => folder.put('decisions.csv', 'id,points\n101,3\n');
  const { final } = await update(folder, { ann_101_9010: work({ salt: 'again' }) }, { onProgress });
  expect(rowOf(final, 'ann')).toMatchObject({ mark: null, isDecisionOld: true });
});
