import { ANIMALS } from '../../core/rules';
import { times } from '../../core/values';
import { coveringPairs, isCheap, numberOfCode } from '../patterns';
import { allJudged, judged } from './effects';
import { judgeOf } from './expectations';
import { sweep, type Batch } from './judgeSweep';
import { ALL_CODES, marksIn, ROWS, sceneWith, withFigureAt, type Scene } from './scene';
import { onBoard, rowSevenCause, runTrials, type Check } from './trials';

const EVERY_CODE = times(ALL_CODES.length, (code) => code);

export const checkJudgeRow: Check = async (target) => {
  const covering = coveringPairs(ANIMALS.pegs, ANIMALS.colors).map(([secret, guess]): Batch => [
    numberOfCode(guess, 4),
    [numberOfCode(secret, 4)],
  ]);
  const { outcome, fuel } = await sweep(target, covering);
  if (outcome.status !== 'passed') return outcome;

  const judge = judgeOf(target.owner);
  const won = judged(sceneWith('ppp', { 1: 'ppp' }), judge, 1);
  const elsewhere = await runTrials(target, [
    ...ROWS.map((row) => ({ scene: sceneWith('wde', { [row]: 'dwe' }), argument: row, cause: rowSevenCause(row) })),
    { scene: judged(sceneWith('wde', { 1: 'wpp' }), judge, 1), argument: 1, cause: 'old-balloons-stay' },
    { scene: { ...won, secret: 'wde' }, argument: 1, cause: 'old-balloons-stay' },
    { scene: judged(sceneWith('wde', { 1: 'wde', 2: 'ede' }), judge, 1), argument: 2, cause: 'spills-into-rows' },
  ]);
  if (elsewhere.status !== 'passed') return elsewhere;
  if (!isCheap(fuel, covering.length, EVERY_CODE.length ** 2)) return { status: 'passed', sampled: covering.length };
  const all = EVERY_CODE.map((guess): Batch => [guess, EVERY_CODE]);
  return (await sweep(target, all)).outcome;
};

const ALL_FULL = sceneWith('dwp', { 1: 'dpp', 2: 'dwp', 3: 'eee', 4: 'ewp', 5: 'pwd', 6: 'ddd', 7: 'dwe' });

export const checkJudgeCurrentRow: Check = (target) =>
  runTrials(
    target,
    [
      ...ROWS.map((row) => [sceneWith('wde', { [row]: 'ede' }), row] as const),
      ...ROWS.map((row) => [ALL_FULL, row] as const),
    ].map(([start, row]) => ({
      scene: withFigureAt(start, 'judge', { x: ANIMALS.pegs, y: row }),
      cause: onBoard((actual) => (row !== 3 && marksIn(actual, 3).some(Boolean) ? 'x-y-swapped' : undefined)),
    })),
  );

export const checkJudgeAllRows: Check = async (target) => {
  const upTo = (last: number): Scene =>
    sceneWith('wde', Object.fromEntries(ROWS.slice(0, last).map((row) => [row, 'ede'])));
  const outcome = await runTrials(target, [
    ...ROWS.map((row) => ({ scene: upTo(row), cause: rowSevenCause(row) })),
    { scene: sceneWith('wde', { 2: 'ede' }), cause: 'stops-at-empty-row' },
    { scene: ALL_FULL },
    { scene: allJudged(upTo(1), 'judge'), cause: 'old-balloons-stay' },
  ]);
  if (outcome.cause !== 'row-seven') return outcome;
  // Only now is it known that a lone row 7 would fail for this reason, and not for the empty rows above it.
  const smaller = await runTrials(target, [{ scene: sceneWith('wde', { 7: 'ede' }), cause: 'row-seven' }]);
  return smaller.status === 'failed' ? smaller : outcome;
};
