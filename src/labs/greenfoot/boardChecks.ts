/** Setting up, clearing and cheating. */
import { homeOf } from '../../core/figures';
import { ANIMALS } from '../../core/rules';
import { times } from '../../core/values';
import { t } from '../../l10n';
import { quote } from '../../wording/problems';
import type { Bench, Failure, LabMethod } from '../lab';
import { allCleared, allJudged, cheated, cleared } from './effects';
import { sameScene } from './mismatch';
import { ALL_CODES, isBalloon, ROWS, sceneWith, withFigureAt, type Scene } from './scene';
import { leaves, rowSevenCause, runTrials, WORLD, type Trial } from './trials';

/** Enough that a fair generator misses one of the 64 secrets less than once in a billion checks. */
const DRAWS = 3000;

export const checkInitialize: LabMethod['check'] = (bench, name) => {
  const start = sceneWith('wde');
  const expectStart: Trial['assess'] = (seen, attempt) =>
    leaves({ ...start, secret: seen.after.secret })(seen, attempt);
  return runTrials(bench, WORLD, name, [
    { scene: { ...start, items: [] }, given: t('an empty world'), assess: expectStart },
  ]);
};

export async function checkGenerateSecret(bench: Bench, name: string): Promise<Failure | null> {
  const drawn = new Set<string>();
  let unprinted: { secret: string; printed: string; attempt: string } | undefined;
  const trial: Trial = {
    scene: { secret: 'wde', items: [] },
    assess({ after: { secret }, call }, attempt) {
      drawn.add(secret);
      if (ALL_CODES.includes(secret)) {
        if (!call.printed.includes(secret)) unprinted ??= { secret, printed: call.printed, attempt: attempt() };
        return null;
      }
      return {
        message: t(
          '{0} should leave three letters from w, d, p and e in secret, but left {1}.',
          attempt(),
          quote(secret),
        ),
        likelyCause:
          secret.length > 3 && secret.startsWith('wde') ? t('The new letters are added to the old secret.') : undefined,
      };
    },
  };
  const failure = await runTrials(
    bench,
    WORLD,
    name,
    times(DRAWS, () => trial),
  );
  if (failure) return failure;
  if (unprinted && drawn.size === 1 && drawn.has(trial.scene.secret)) {
    const drawsOne = /\b[wdpe]{3}\b/.test(unprinted.printed);
    return {
      message: t('{0} should put a new secret in the field secret, but left it as it was.', unprinted.attempt),
      likelyCause: drawsOne ? t('It prints a new secret, so a local variable may be hiding the field.') : undefined,
    };
  }
  if (unprinted) return { message: t('{0} chose {1} but did not print it.', unprinted.attempt, unprinted.secret) };
  const never = ALL_CODES.find((code) => !drawn.has(code));
  return never ? unevenDraws(drawn, never) : null;
}

function unevenDraws(drawn: ReadonlySet<string>, never: string): Failure {
  const letters = new Set([...drawn].join(''));
  const neverRepeats = [...drawn].every((secret) => new Set(secret).size === secret.length);
  const cause =
    letters.size < ANIMALS.colors
      ? t('One animal is never drawn. Check both ends of the random range.')
      : neverRepeats
        ? t('An animal may occur more than once in a secret.')
        : undefined;
  return {
    message: t(
      'In {0} calls, all 64 secrets should come up, but only {1} did; {2} never did.',
      DRAWS,
      drawn.size,
      never,
    ),
    likelyCause: drawn.size > 1 ? cause : undefined,
  };
}

const withBalloons = (...rows: number[]): Scene =>
  allJudged(sceneWith('wde', Object.fromEntries(rows.map((row) => [row, 'dwe']))), 'nice');

export const checkClearBalloons: LabMethod['check'] = (bench, name) => {
  const trial = (row: number, scene: Scene): Trial => ({
    scene,
    argument: row,
    assess: leaves(cleared(scene, row), (actual) =>
      sameScene(actual, allCleared(scene))
        ? t('It clears every row instead of just the given one.')
        : rowSevenCause(row),
    ),
  });
  return runTrials(bench, WORLD, name, [
    ...ROWS.map((row) => trial(row, withBalloons(row))),
    ...ROWS.map((row) => trial(row, withBalloons(row, (row % 7) + 1))),
    ...ROWS.map((row) => trial(row, withBalloons(...ROWS))),
    // FriendJudge leaves gaps.
    trial(1, allJudged(sceneWith('wde', { 1: 'ppe' }), 'friend')),
  ]);
};

export const checkClearAllBalloons: LabMethod['check'] = (bench, name) =>
  runTrials(
    bench,
    WORLD,
    name,
    [...ROWS.map((row) => withBalloons(row)), withBalloons(...ROWS)].map((scene) => ({
      scene,
      assess: leaves(allCleared(scene), ({ items }) => rowSevenCause(items.find(isBalloon)?.y ?? 0)),
    })),
  );

/** The row is empty for Super Cheat, because the handout leaves open what becomes of pegs that are there. */
export const checkCheat =
  (wholeRow: boolean): LabMethod['check'] =>
  (bench, name) => {
    const trial = (start: Scene, x: number, y: number): Trial => {
      const scene = withFigureAt(start, 'naughty', { x, y });
      const expected = cheated(scene, { x, y }, wholeRow);
      const staysOut = (actual: Scene): string | undefined =>
        sameScene(withFigureAt(actual, 'naughty', homeOf('naughty')), expected)
          ? t('NaughtyGuy does not go home afterwards.')
          : undefined;
      return { scene, assess: leaves(expected, staysOut) };
    };
    const everywhere = ['wde', 'ppw'].flatMap((secret) =>
      ROWS.flatMap((y) => times(ANIMALS.pegs, (x) => trial(sceneWith(secret), x, y))),
    );
    return runTrials(bench, 'NaughtyGuy', name, [...everywhere, trial(withBalloons(1, 3), 1, 2)]);
  };
