/** Runs a method on one scene after another, smallest first, and reports the first that goes wrong. */
import { t } from '../../l10n';
import type { Bench, Failure } from '../lab';
import type { Step, StepResult } from '../machine';
import { leftoverCause, troubleFailure } from '../trouble';
import { boardsOf, describeDifference, describeScene, sameScene } from './mismatch';
import { decodeScene, encodeScene, type Scene } from './scene';

export const WORLD = 'MastermindWorld';

const CLASS_LETTERS = {
  Wombat: 'w',
  Dolphin: 'd',
  Pig: 'p',
  Elephant: 'e',
  OrangeBalloon: 'o',
  YellowBalloon: 'y',
  Block: 'b',
  Judge: 'j',
  NiceJudge: 'n',
  FriendJudge: 'f',
  NaughtyGuy: 'c',
};

/** A project folder holds these files from the start, and some students' worlds read them at once. */
const SET_UP: readonly Step[] = [
  ['write', 'highscore.txt', '6 3 2'],
  ['world', WORLD, ...Object.entries(CLASS_LETTERS).flat()],
];

export interface Seen {
  readonly after: Scene;
  readonly call: StepResult;
  /** What the `read` step gave. */
  readonly read: string;
}

export interface Trial {
  readonly scene: Scene;
  readonly argument?: number;
  readonly before?: Step;
  readonly read?: Step;
  /** What else the sentence has to say about the input. */
  readonly given?: string;
  /** `attempt` puts the input and the call into words. */
  assess(seen: Seen, attempt: () => string): Failure | null;
}

/** `diagnose` sees every trial that ran, to tell a misconception from a slip. */
export async function runTrials(
  bench: Bench,
  owner: string,
  name: string,
  trials: readonly Trial[],
  diagnose?: (seen: readonly Seen[]) => string | undefined,
): Promise<Failure | null> {
  const steps = [...SET_UP];
  const calls = trials.map(({ scene, argument, before, read }) => {
    steps.push(['scene', encodeScene(scene)]);
    if (before) steps.push(before);
    const at = steps.length;
    steps.push(argument === undefined ? ['call', owner, name] : ['call', owner, name, argument], ['look']);
    if (read) steps.push(read);
    return { at, last: steps.length - 1 };
  });
  const { results, trouble } = await bench.run(steps);
  if (trouble && results.length < SET_UP.length) return troubleFailure(`new ${WORLD}()`, trouble);

  const seen: Seen[] = [];
  for (const { at, last } of calls) {
    const [call, look, read] = [results[at], results[at + 1], results[last]];
    if (!call || !look || !read) break;
    seen.push({ call, read: read.value, after: decodeScene(look.value) });
  }
  for (const [index, trial] of trials.entries()) {
    const attempt = (): string =>
      t('With {0}, {1}', trial.given ?? describeScene(trial.scene), `${name}(${trial.argument ?? ''})`);
    const outcome = seen[index];
    if (!outcome) return trouble && troubleFailure(attempt(), trouble);
    const failure = trial.assess(outcome, attempt);
    if (!failure) continue;
    const isRightAlone = trial !== trials[0] && !(await runTrials(bench, owner, name, [trial]));
    return { ...failure, likelyCause: isRightAlone ? leftoverCause() : (diagnose?.(seen) ?? failure.likelyCause) };
  }
  return null;
}

export const sceneFailure = (attempt: string, expected: Scene, actual: Scene, likelyCause?: string): Failure => ({
  message: t('{0} is wrong: {1}.', attempt, describeDifference(expected, actual)),
  likelyCause,
  boards: boardsOf(expected, actual),
});

/** For a method that should turn the trial's scene into this one. */
export const leaves =
  (expected: Scene, explain?: (actual: Scene) => string | undefined): Trial['assess'] =>
  ({ after }, attempt) =>
    sameScene(expected, after) ? null : sceneFailure(attempt(), expected, after, explain?.(after));

export const rowSevenCause = (row: number): string | undefined =>
  row === 7 ? t('Row 7 is left out. The play rows are 1 to 7, both included.') : undefined;
