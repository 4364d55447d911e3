// Items that a person marks, from the assignment's file to the gradebook.
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { markingSection } from '../../src/assignment/starter/markingSection';
import { parsePoints } from '../../src/checker';
import { FORMATS } from '../../src/checker/render';
import { classReport, gradedSentence } from '../../src/marking';
import { COLUMNS } from '../../src/marking/decisions/decisionsFile';
import { WHAT } from '../../src/marking/history/historyLine';
import { keep, look, marksIn, NO_ASSETS, rowOf, type } from '../tools/classInMemory';
import { assignmentOf } from './editions';
import { marked, pretendChecker, RIGHT, UNCHECKED, update, work, WRONG } from './pretendClass';

const [TESTS, STYLE] = [
  { name: 'Tests in main', part: 1, points: 10 },
  { name: 'Style', part: 2, points: 4 },
];
const edition = { byHand: [TESTS, STYLE] };
const UPLOADS = { ann_101_9001: RIGHT, bo_102_9002: WRONG };
const FILLED = 'id,Tests in main,Style\n101,8,4\n102,0,1';

const withDecisions = (text, options?) => marked(UPLOADS, { edition, ...options }, { 'decisions.csv': text });
const csv = (text) => Papa.parse(text.replace(/^\ufeff/, ''), { header: true, skipEmptyLines: true }).data;
const pageOf = (folder) => folder.text('feedback/ann_101_9001_feedback.html');

describe('an item that is marked by hand', () => {
  it('holds the mark back until it is filled in, and 0 fills it in', async () => {
    const { folder, final, of } = await marked(UPLOADS, { edition });
    expect(of('ann')).toMatchObject({ mark: null, notes: ['Still to be marked by hand: Tests in main, Style.'] });
    expect(gradedSentence(final)).toBe('Checked 2 of 2 submissions. Students still to be marked by hand: 2.');
    expect(folder.text('canvas.csv')).not.toContain('ann');
    expect(marksIn(await type(folder, 'ann', TESTS.name, '7.5')).ann).toBe(null);
    expect(marksIn(await type(folder, 'ann', STYLE.name, '0'))).toEqual({ ann: 24.5, bo: null });
    expect(marksIn(await type(folder, 'ann', STYLE.name, '')).ann).toBe(null);
    const lines = csv(folder.text('history.csv')).filter(({ where }) => where === 'report');
    expect(lines.map((line) => [line.what, line.old, line.new].join('|'))).toEqual([
      'Tests in main||7.5',
      'Style||0',
      'mark||24.5',
      'Style|0|',
      'mark|24.5|',
    ]);
  });

  it('is in every file, and in what the mark is out of', async () => {
    const gradebook = 'Student,ID,Section,Lab (2)\nPoints Possible,,,60\nAnn,101,L1,\nBo,102,L1,\n';
    const { folder, of } = await withDecisions(FILLED, { gradebook });
    expect(of('bo')).toMatchObject({
      points: 16,
      mark: 17,
      outOf: 30,
      byHand: [
        { name: 'Tests in main', part: 1, points: 0, outOf: 10 },
        { name: 'Style', part: 2, points: 1, outOf: 4 },
      ],
    });
    expect(csv(folder.text('results.csv'))[0]).toMatchObject({ Mark: '29', 'Out of': '30', 'Style (by hand)': '4' });
    expect(folder.text('canvas.csv')).toMatch(/Points Possible.*,30\r\n"ann",101,"",29/);
    expect(folder.text('gradebook.csv').match(/(?<=L1,).*/g)).toEqual(['58', '34']);
    expect(pageOf(folder)).toMatch(/29 of 30 points[^]*Tests in main<\/th><td>marked by hand<\/td><td>8 \/ 10/);
  });

  it('follows the part of the class, and that of the gradebook’s column', async () => {
    const { of } = await withDecisions('id,Tests in main\n101,8', { part: 1 });
    expect(of('ann')).toMatchObject({ mark: 15, outOf: 17 });
    const gradebook = 'Student,ID,Section,Lab (2)\nPoints Possible,,,17\nAnn,101,L1,\n';
    expect((await withDecisions(FILLED, { gradebook, columnPart: 1 })).folder.text('gradebook.csv')).toContain('L1,15');
  });

  it('can be all that a part has', async () => {
    const methods = Object.fromEntries(assignmentOf({ lab: 'greenfoot' }).methods.map(({ id }) => [id, { part: 1 }]));
    const { of } = await withDecisions('id,Style\n101,3', { edition: { ...edition, methods }, part: 2 });
    expect(of('ann')).toMatchObject({ mark: 3, outOf: 4 });
  });

  it('takes no more than it is worth', async () => {
    const { folder, of } = await withDecisions('id,Tests in main,Style\n101,8,5');
    expect(of('ann')).toMatchObject({ mark: null, note: '5 is more than the 4 that Style is worth.' });
    await expect(type(folder, 'bo', 'Style', '4.5')).rejects.toThrow('4.5 is more than the 4');
  });

  it('is not added to points for the whole, and does not settle a review', async () => {
    const uploads = { ...UPLOADS, cy_103_9003: UNCHECKED };
    const decisions = 'id,points,Tests in main,Style\n101,30,1,1\n102,20,,\n103,,5,4';
    const { final, of } = await marked(uploads, { edition }, { 'decisions.csv': decisions });
    expect(marksIn(final)).toMatchObject({ ann: 30, bo: null, cy: null });
    expect(of('ann').notes.join()).toContain('The points marked by hand are not added to that.');
  });

  it('gives no mark on its own to someone who handed in no lab', async () => {
    const { folder } = await marked({ ...UPLOADS, cy_103_9003_notes: '' }, { edition, part: 1 });
    expect(rowOf(await type(folder, 'cy', TESTS.name, '3'), 'cy')).toMatchObject({ mark: null, needsReview: true });
    expect(rowOf(await type(folder, 'cy', 'points', '3'), 'cy')).toMatchObject({ mark: 3, outOf: 17 });
  });

  it('has to be confirmed for new work, and new points for one do not confirm another', async () => {
    const { folder } = await withDecisions(FILLED);
    const { final } = await update(folder, { ann_101_9101: work({ salt: 'again' }) }, { edition });
    expect(marksIn(final)).toEqual({ ann: null, bo: 17 });
    expect(folder.text('feedback/ann_101_9101_feedback.html')).toContain('? / 10');
    expect(marksIn(await type(folder, 'ann', TESTS.name, '9')).ann).toBe(null);
    expect(marksIn(await keep(folder, 'ann')).ann).toBe(30);
  });

  it.each([
    ['added', [TESTS, STYLE, { name: 'Plan' }], null],
    ['renamed', [TESTS, { ...STYLE, name: 'Layout' }], null],
    ['removed', [TESTS], 25],
    [
      'worth more, at the cost of another',
      [
        { ...TESTS, points: 8 },
        { ...STYLE, points: 6 },
      ],
      29,
    ],
  ])('loses nothing that was typed when one is %s', async (_, byHand, afterKeeping) => {
    const { folder } = await withDecisions(FILLED);
    expect(marksIn((await update(folder, UPLOADS, { edition: { byHand } })).final).ann).toBe(null);
    expect(marksIn(await keep(folder, 'ann')).ann).toBe(afterKeeping);
    expect(folder.text('decisions.csv')).toBe(FILLED);
    await update(folder, UPLOADS, { edition });
    expect(marksIn(await keep(folder, 'ann')).ann).toBe(29);
  });

  it('is reported when its column is left over, and nobody is said to have emptied it', async () => {
    const { folder } = await withDecisions(FILLED);
    const renamed = { byHand: [TESTS, { ...STYLE, name: 'Layout' }] };
    const { final } = await update(folder, UPLOADS, { edition: renamed });
    expect(final.problems).toEqual(['The column “Style” of decisions.csv is not used.']);
    expect(final.history.findLast(({ what }) => what === 'Style')).toMatchObject({ where: 'marking', new: '' });
    folder.put('decisions.csv', FILLED.replace('Style', 'Layout'));
    expect(marksIn(await look(folder))).toEqual({ ann: 29, bo: 17 });
  });

  it.each([
    'Names, "tidy"; short',
    '=1+1',
    '-x',
    "'Tis",
    '<img src=x>',
    'constructor',
    '__proto__',
    'Tests in Game.main',
    '代码 风格',
  ])('may be called %s', async (name) => {
    const { folder } = await marked(UPLOADS, { edition: { byHand: [{ name, points: 5 }] } });
    await type(folder, 'ann', 'comment', 'Good, tidy');
    const final = await type(folder, 'ann', name, '3');
    expect([marksIn(final).ann, rowOf(final, 'ann').decision.comment, final.problems]).toEqual([20, 'Good, tidy', []]);
    for (const file of ['decisions.csv', 'results.csv', 'history.csv'])
      expect(
        Papa.parse(folder.text(file))
          .data.flat()
          .filter((cell) => /^[=-]/.test(cell)),
      ).toEqual([]);
    const view = { file: '', changes: 0, news: [], kept: [], opened: rowOf(final, 'ann').key };
    const report = classReport(final, NO_ASSETS, view);
    expect(report + pageOf(folder)).not.toMatch(/<img src=x|native code|object Object/);
    const ids = report.match(/ id="[^"]*"/g);
    expect(new Set(ids).size).toBe(ids.length);
  });

  it('may head the first column, with a comma in its name', async () => {
    const byHand = [{ name: 'Short, tidy' }];
    expect((await withDecisions('"Short, tidy";id\n0,5;101', { edition: { byHand } })).of('ann').mark).toBe(17.5);
  });

  it.each([
    ...COLUMNS,
    ...Object.values(WHAT),
    'Minutes_Late',
    "'demo",
    'Save game',
    'judge.judgeRow()',
    '-',
    'tests-in-main',
  ])('cannot be called %s', (name) =>
    expect(() => assignmentOf({ lab: 'greenfoot', byHand: [TESTS, { name }] })).toThrow(/name|twice/),
  );

  it('keeps its points beside a points file, which cannot set them', async () => {
    const { of } = await withDecisions(FILLED, { points: 'Judge.judgeRow,5' });
    expect(of('ann')).toMatchObject({ mark: 33, outOf: 34 });
    const assignments = [assignmentOf({ lab: 'greenfoot', ...edition })];
    for (const text of ['Tests in main,5\nJudge.judgeRow,5', 'Judge.judgeRow,5\n"style";2'])
      expect(() => parsePoints(text, 'points.csv', assignments)).toThrow('is marked by hand; set its points in');
  });

  it('is on the task sheet, as text', () => {
    const sheet = markingSection(assignmentOf({ lab: 'console', byHand: [TESTS, { name: '<b> | *a*' }] })).join('\n');
    expect(sheet).toContain('The full marks are 15.');
    expect(sheet).toContain('| Tests in main | Part 1 | 10 |\n| \\<b\\> \\| \\*a\\* | Part 2 | 1 |');
  });

  it.each(['text', 'gradescope', 'junit'])('is named by a check in the format %s', async (format) => {
    const project = { lab: 'greenfoot', assignment: assignmentOf({ lab: 'greenfoot', ...edition }) };
    const report = await pretendChecker.check({ ...project, sources: new Map([['', RIGHT]]) }, { part: 1 });
    const checked = { report, part: 1, folder: '', points: new Map(), remarks: [], seconds: 1 };
    expect(FORMATS[format](checked, (_, text) => text)).toMatch(
      /checks: 7 of 7\. This is not the whole mark, which is out of 17\.\s*(\\n)?Still to be marked by hand: Tests in main \(10\)\./,
    );
  });
});

describe('the task sheet’s cost of a late minute', () => {
  const points = { methods: { 'Judge.judgeRow': { points: 24 } }, byHand: [TESTS, { ...STYLE, points: 51 }] };

  async function deducted(edition, part) {
    const decisions = 'id,Tests in main,Style,minutes late\n101,10,4,1';
    const { points, mark } = rowOf((await withDecisions(decisions, { edition, part })).final, 'ann');
    return points - mark;
  }

  it.each([{ percentPerMinute: 1 }, { percentPerMinute: 0.25 }, { percentPerMinute: 9, mostPercent: 5 }])(
    'is what marking deducts under %j',
    async (late) => {
      const sheet = markingSection(assignmentOf({ lab: 'greenfoot', ...points, late })).join('\n');
      for (const [title, part] of Object.entries({ 'Part 1': 1, 'Part 2': 2, 'Both parts': undefined })) {
        const [, figure] = new RegExp(`^\\| ${title} \\| \\d+ \\| ([\\d.]+) \\|$`, 'm').exec(sheet);
        expect(await deducted({ ...points, late }, part)).toBeCloseTo(Number(figure), 6);
      }
    },
  );

  it('is one figure for an edition of one part', async () => {
    const { methods } = assignmentOf({ lab: 'greenfoot' });
    const onePart = {
      methods: Object.fromEntries(methods.map(({ id }) => [id, { part: 1, points: 2 }])),
      late: { percentPerMinute: 2 },
    };
    const sheet = markingSection(assignmentOf({ lab: 'greenfoot', ...onePart })).join('\n');
    const [, figure] = /one minute: ([\d.]+)\./.exec(sheet);
    const { final } = await withDecisions('id,minutes late\n101,1', { edition: onePart });
    expect(34 - marksIn(final).ann).toBeCloseTo(Number(figure), 6);
  });
});
