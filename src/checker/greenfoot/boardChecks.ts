/** Setting up, clearing and cheating. */
import { homeOf } from '../../core/figures';
import { ANIMALS } from '../../core/rules';
import { times } from '../../core/values';
import { PASSED, type Outcome } from '../result';
import { sameScene } from './comparing';
import { allCleared, allJudged } from './effects';
import { ALL_CODES, isBalloon, ROWS, sceneWith, withFigureAt, type Scene } from './scene';
import { callOf, failure, observe, onBoard, rowSevenCause, runTrials, type Check, type Trial } from './trials';

/** Enough that a fair generator misses one of the 64 secrets less than once in a billion checks. */
const MOST_DRAWS = 3000;
const DRAWS_IN_A_RUN = 375;

export const checkInitialize: Check = (target) => runTrials(target, [{ scene: { secret: 'wde', items: [] } }]);

export const checkGenerateSecret: Check = async (target) => {
  const trial: Trial = { scene: { secret: 'wde', items: [] } };
  const drawn = new Set<string>();
  for (let draws = 0; draws < MOST_DRAWS && drawn.size < ALL_CODES.length; draws += DRAWS_IN_A_RUN) {
    const trials = times(DRAWS_IN_A_RUN, () => trial);
    const { seen, stopped } = await observe(target, trials, draws);
    for (const { after } of seen) drawn.add(after.secret);
    for (const left of seen) {
      const finding = target.expectation.assess(callOf(target, trial), left);
      if (finding?.kind !== 'secret') continue;
      // The old secret may simply have been drawn again.
      const fault = finding.fault === 'unchanged' && drawn.size > 1 ? 'unprinted' : finding.fault;
      const isHidden = fault === 'unchanged' && /\b[wdpe]{3}\b/.test(left.printed);
      const isAppended = fault === 'malformed' && finding.actual.length > 3 && finding.actual.startsWith('wde');
      const cause = isHidden ? 'hidden-field' : isAppended ? 'secret-appended' : undefined;
      return failure(target, { ...trial, cause }, { ...finding, fault }, left.printed);
    }
    if (stopped) return stopped;
  }
  const never = ALL_CODES.find((code) => !drawn.has(code));
  return never ? { ...unevenDraws(drawn, never), input: callOf(target, trial) } : PASSED;
};

function unevenDraws(drawn: ReadonlySet<string>, never: string): Outcome {
  const lacksAnAnimal = new Set([...drawn].join('')).size < ANIMALS.colors;
  const neverRepeats = [...drawn].every((secret) => new Set(secret).size === secret.length);
  return {
    status: 'failed',
    finding: { kind: 'secrets', draws: MOST_DRAWS, distinct: drawn.size, never },
    cause: drawn.size === 1 ? undefined : lacksAnAnimal ? 'random-range' : neverRepeats ? 'no-repeats' : undefined,
  };
}

const withBalloons = (...rows: number[]): Scene =>
  allJudged(sceneWith('wde', Object.fromEntries(rows.map((row) => [row, 'dwe']))), 'nice');

export const checkClearBalloons: Check = (target) => {
  const trial = (row: number, scene: Scene): Trial => ({
    scene,
    argument: row,
    cause: onBoard((actual) => (sameScene(actual, allCleared(scene)) ? 'clears-every-row' : rowSevenCause(row))),
  });
  return runTrials(target, [
    ...ROWS.map((row) => trial(row, withBalloons(row))),
    ...ROWS.map((row) => trial(row, withBalloons(row, (row % 7) + 1))),
    ...ROWS.map((row) => trial(row, withBalloons(...ROWS))),
    // FriendJudge leaves gaps.
    trial(1, allJudged(sceneWith('wde', { 1: 'ppe' }), 'friend')),
  ]);
};

export const checkClearAllBalloons: Check = (target) =>
  runTrials(
    target,
    [...ROWS.map((row) => withBalloons(row)), withBalloons(...ROWS)].map((scene) => ({
      scene,
      cause: onBoard(({ items }) => rowSevenCause(items.find(isBalloon)?.y ?? 0)),
    })),
  );

export const checkCheat: Check = (target) => {
  const trial = (start: Scene, x: number, y: number): Trial => ({
    scene: withFigureAt(start, 'naughty', { x, y }),
    cause: onBoard((actual, expected) =>
      sameScene(withFigureAt(actual, 'naughty', homeOf('naughty')), expected) ? 'not-going-home' : undefined,
    ),
  });
  const everywhere = ['wde', 'ppw'].flatMap((secret) =>
    ROWS.flatMap((y) => times(ANIMALS.pegs, (x) => trial(sceneWith(secret), x, y))),
  );
  return runTrials(target, [...everywhere, trial(withBalloons(1, 3), 1, 2)]);
};
