import { beforeAll, describe, expect, it } from 'vitest';
import { CannotCheck } from '../../src/assignment';
import { JavaFailed } from '../../src/checker/javaFailed';
import { openZippedDownload } from '../../src/marking/download';
import { mark, projectOf } from '../../src/marking/markStudent';
import { canvasClass, inside, ROW_SEVEN, zipOf } from './downloads.mjs';
import { sharedChecker } from './sharedChecker';
import { solution, starter } from './solutions.mjs';

const OPTIONS = { part: 1, points: new Map() };
const right = solution('greenfoot');
const wrong = solution('greenfoot', ROW_SEVEN);
const written = solution('console');

const submissionsIn = async (entries) => (await openZippedDownload(await zipOf(entries), 'class.zip')).submissions;

async function rowsOf(entries, options = {}, checker = sharedChecker()) {
  const rows = [];
  for (const submission of await submissionsIn(entries))
    rows.push(...(await mark(checker, submission, { ...OPTIONS, ...options })));
  return rows;
}

const verdicts = (rows) => rows.map(({ marks, needsReview, note }) => [marks?.points, needsReview, note]);

describe('a Canvas download', () => {
  let rows;
  beforeAll(async () => {
    rows = await rowsOf(await canvasClass());
  });
  const notes = (kept) => Object.fromEntries(kept.map(({ submission, note }) => [submission.student, note]));

  it('has the best project marked, however it is packed', () => {
    const settled = rows.filter(({ needsReview }) => !needsReview);
    expect(
      settled.map(({ submission: { student, id, late }, project, marks }) => [
        student,
        id,
        late,
        project,
        marks.points,
      ]),
    ).toEqual([
      ['=1+1<b>', '114', false, 'a.zip', 0],
      ['loose', '103', false, '.', 2],
      ['nested', '106', false, 'a.zip/inner.zip/inner.zip', 7],
      ['perfect', '101', false, 'lab.zip/mastermind', 7],
      ['several', '105', false, 'all.zip/work/final', 6],
      ['several', '105', false, 'all.zip/console', 3],
      ['twice', '104', false, 'new.zip', 6],
      ['windows', '102', true, '作业.zip/作业/a/b', 6],
    ]);
    expect(notes(rows.filter(({ isBestOfSeveral }) => isBestOfSeveral))).toEqual({
      loose: 'Marked the best of 2 projects: the files at the top. Not marked: upload 9003.',
      several: 'Marked the best of 2 projects: all.zip/work. Not marked: all.zip/backup.',
      twice: 'Marked the best of 2 projects: new.zip. Not marked: old.zip.',
    });
  });

  it('has the rest flagged, each with its cause and what to do', () => {
    expect(notes(rows.filter(({ needsReview }) => needsReview))).toEqual({
      broken: expect.stringMatching(/does not compile/),
      damaged: expect.stringMatching(/damaged/),
      edition: expect.stringMatching(/another edition/),
      locked: expect.stringMatching(/encrypted. Zip it again/),
      rar: expect.stringMatching(/^a.rar is not a zip.* Unpack it/),
      toodeep: expect.stringMatching(/three zips/),
      typed:
        'No lab was found. What was handed in: typed text. Hand in a zip of the whole project folder, with MastermindWorld.java or RowOfColors.java in it.',
    });
  });

  it('gives finished rows of plain data, with one hash for the same code', () => {
    expect(JSON.parse(JSON.stringify(rows))).toEqual(rows);
    expect(rows.filter(({ isUnfinished }) => isUnfinished)).toEqual([]);
    const hashOf = (name) => rows.find(({ submission }) => submission.student === name).codeHash;
    const alike = rows.filter(({ codeHash }) => codeHash === hashOf('perfect'));
    expect([Object.keys(notes(alike)), hashOf('=1+1<b>')]).toEqual([['nested', 'perfect'], undefined]);
  });
});

it('marks the best of all files under one id, names the rest, and finds it again', async () => {
  const entries = [
    ['ann_101_10_final.zip', await zipOf(inside('mastermind', wrong))],
    ['ann_101_11_starter.zip', await zipOf(inside('mastermind', starter('greenfoot')))],
    ['ann_101_12_photos.zip', await zipOf([['a.png', '']])],
    ['bo_102_13_m.zip', await zipOf([...inside('m', wrong), ['m/m.zip', await zipOf(inside('m', wrong))]])],
  ];
  const rows = await rowsOf(entries);
  expect(verdicts(rows)).toEqual([
    [6, false, 'Marked the best of 2 projects: final.zip. Not marked: starter.zip. There is no lab in photos.zip.'],
    [6, false, 'Marked the best of 2 projects: m.zip/m. Not marked: the m.zip inside it.'],
  ]);
  const [ann] = await submissionsIn(entries);
  expect((await projectOf(rows[0], ann, undefined)).sources.get('Judge.java')).toBe(wrong.get('Judge.java'));
});

it('never marks down in silence for better work that could not be checked', async () => {
  const unfinished = solution('greenfoot', ['MastermindWorld.showScore', '() {', '( {']);
  const entries = [
    ['a_1_10_all.zip', await zipOf([...inside('backup', wrong), ...inside('final', unfinished)])],
    ['b_2_11_lab.zip', await zipOf(wrong)],
    ['b_2_12_Judge.java', right.get('Judge.java')],
  ];
  expect(verdicts(await rowsOf(entries, { part: undefined }))).toEqual([
    [16, true, expect.stringContaining('may be better, but could not be checked in full: all.zip/final.')],
    [16, true, 'Not checked, because it is outside the project: Judge.java.'],
  ]);
});

it('flags work that may be several students’', async () => {
  const entries = [
    ...inside('L07/di', right),
    ...inside('L07/ed', wrong),
    ...inside('fay', right),
    ['li_2_701_lab.zip', await zipOf(right)],
    ['wu_2_702_lab.zip', await zipOf(right)],
  ];
  expect(verdicts(await rowsOf(entries))).toEqual([
    [7, false, ''],
    [7, true, expect.stringMatching(/^These may be different students: di, ed\./)],
    [7, true, expect.stringMatching(/^The files under this id have different names: wu, li\./)],
  ]);
});

it('reads Game.java.txt and says so, and names a Game that is no Java file', async () => {
  const entries = ['Game.java.txt', 'Game.docx'].flatMap((name, index) => [
    [`s${index}/RowOfColors.java`, written.get('RowOfColors.java')],
    [`s${index}/${name}`, written.get('Game.java')],
  ]);
  expect(verdicts(await rowsOf(entries, { part: undefined }))).toEqual([
    [4, false, 'Game.java.txt was read as Game.java. Java needs that name, so rename it.'],
    [3, true, 'Not checked, because it is not a .java file: Game.docx.'],
  ]);
});

it('flags work past a limit with that limit, unless the lab does not need it', async () => {
  const padding = `/*${' '.repeat(1_100_000)}*/`;
  const entries = [
    ['big.zip', await zipOf([...right, ['film', Buffer.alloc(100_000_001)]])],
    ...inside('long', new Map([...right, ['Judge.java', right.get('Judge.java') + padding]])),
    ['many.zip', await zipOf(Array.from({ length: 10_001 }, (_, index) => [`${index}`, '']))],
    ...inside('spare', [...right, ['Unused.java', padding]]),
  ];
  expect(verdicts(await rowsOf(entries))).toEqual([
    [undefined, true, expect.stringMatching(/100 MB/)],
    [undefined, true, expect.stringMatching(/^Judge.java is too large to check.*1 MB/)],
    [undefined, true, expect.stringMatching(/10,000/)],
    [7, false, ''],
  ]);
});

it('leaves a row unfinished only where the failure is ours or the machine’s', async () => {
  const isUnfinishedAfter = async (check) => (await rowsOf(inside('ann', right), {}, { check }))[0].isUnfinished;
  const lost = { status: 'notChecked', finding: { kind: 'trouble', trouble: { kind: 'lost', detail: '' } } };
  const checks = [
    ...[new Error('ENOSPC'), new JavaFailed('Killed'), new CannotCheck('Another edition')].map(
      (error) => () => Promise.reject(error),
    ),
    async () => ({
      results: [{ name: 'Judge.judgeRow', part: 1, bonus: false, ...lost }],
      notes: [],
      compileErrors: [],
    }),
  ];
  expect(await Promise.all(checks.map(isUnfinishedAfter))).toEqual([true, true, undefined, true]);
});
