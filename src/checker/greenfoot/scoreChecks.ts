import type { Cause, Finding } from '../result';
import { HIGHSCORE_FILE } from './edition';
import { allJudged, scoreOf } from './effects';
import { edit, markItems, ROWS, sceneWith, type Scene } from './scene';
import { rowSevenCause, runTrials, type Check, type Trial } from './trials';

/** Against wde, these score 0, 1, 2, 3, 3, 4, 5, 6 and 9. */
const GUESSES = ['ppp', 'eep', 'dwp', 'dew', 'ppe', 'pdw', 'dwe', 'ede', 'wde'];

const board = (guesses: Record<number, string>): Scene => allJudged(sceneWith('wde', guesses), 'friend');

export const checkRowScore: Check = (target) => {
  const trial = (scene: Scene, argument: number, cause?: Cause): Trial => ({ scene, argument, cause });
  return runTrials(target, [
    ...ROWS.flatMap((row) => GUESSES.map((guess) => trial(board({ [row]: guess }), row, rowSevenCause(row)))),
    trial(board({ 1: 'wde', 3: 'wde' }), 2),
    trial(sceneWith('wde', { 1: 'wde' }), 1, 'score-from-pegs'),
    ...[0, 8, -1, 100].map((row) => trial(board({ 1: 'wde', 7: 'wde' }), row, 'row-out-of-range')),
  ]);
};

export const checkMaxScore: Check = (target) => {
  const adds = (finding: Finding): Cause | undefined =>
    finding.kind === 'returned' && Number(finding.actual) === 7 ? 'rows-added-up' : undefined;
  return runTrials(target, [
    { scene: board({}) },
    ...ROWS.map((row) => ({ scene: board({ [row]: 'eep' }), cause: rowSevenCause(row) })),
    { scene: board({ 1: 'eep', 2: 'ede' }), cause: adds },
    { scene: board({ 1: 'ede', 2: 'eep' }), cause: adds },
    { scene: board({ 1: 'dwe', 2: 'eep', 3: 'wde', 4: 'dwp' }) },
    { scene: board({}) },
  ]);
};

export const checkShowScore: Check = (target) => {
  // No judge awards 7, but a save file can hold it.
  const seven = edit(sceneWith('wde', { 1: 'ede' }), () => false, markItems(1, ['exact', 'exact', 'misplaced']));
  const trial = (scene: Scene): Trial => ({
    scene,
    cause(finding) {
      if (finding.kind !== 'shown' || scoreOf(scene) === 0) return undefined;
      const { expected, actual } = finding;
      const isOnlyComment = actual.startsWith(expected.replace(/! .*/, '! ')) && /(good|excellent)!$/i.test(actual);
      return isOnlyComment && actual.toLowerCase() !== expected.toLowerCase() ? 'comment-boundary' : undefined;
    },
  });
  return runTrials(target, [...GUESSES.map((guess) => board({ 1: guess })), seven].map(trial));
};

export const checkHighscores: Check = (target) => {
  const trial = (found: number[], scene: Scene): Trial => ({
    scene,
    file: { name: HIGHSCORE_FILE, text: found.join(' ') },
    cause(finding) {
      if (finding.kind !== 'highscores') return undefined;
      const beaten = found.findIndex((other) => other < scoreOf(scene));
      const isOverwritten = beaten >= 0 && finding.actual === found.with(beaten, scoreOf(scene)).join(' ');
      return finding.actual === '' ? 'file-not-closed' : isOverwritten ? 'score-overwritten' : undefined;
    },
  });
  const files = [
    [6, 3, 2],
    [0, 0, 0],
    [9, 5, 5],
  ];
  return runTrials(
    target,
    files.flatMap((found) => GUESSES.toReversed().map((guess) => trial(found, board({ 1: guess })))),
  );
};
