/** Runs a method on one scene after another, smallest first, and reports the first that goes wrong. */
import type { Step, Trouble } from '../java/steps';
import { outcomeOfCrash, type Subject } from '../labDefinition';
import { PASSED, type Cause, type Finding, type Outcome, type WorldCall } from '../result';
import { isTransposed } from './comparing';
import { CLASS_LETTERS, HIGHSCORE_FILE, WORLD } from './edition';
import type { Expectation, Seen } from './expectations';
import { decodeScene, encodeScene, type Scene } from './scene';

export const MAKE_WORLD: Step = ['world', WORLD, ...Object.entries(CLASS_LETTERS).flat()];

/** A project folder holds this file from the start, and some students' worlds read it at once. */
export const SET_UP: readonly Step[] = [['write', HIGHSCORE_FILE, '6 3 2'], MAKE_WORLD];

/** One method of one project, and what it should do. */
export interface Target {
  readonly subject: Subject;
  readonly owner: string;
  readonly name: string;
  readonly expectation: Expectation;
}

export type Check = (target: Target) => Promise<Outcome>;

export interface Trial extends Pick<WorldCall, 'scene' | 'argument' | 'file' | 'saved'> {
  /** The misconception that a wrong answer to this trial shows. */
  readonly cause?: Cause | undefined | ((finding: Finding) => Cause | undefined);
}

export const callOf = ({ owner, name }: Target, { scene, argument, file, saved }: Trial): WorldCall => ({
  kind: 'world',
  owner,
  name,
  scene,
  argument,
  file,
  saved,
});

/** The call is the last of them. */
export const stepsFor = ({ scene, file, owner, name, argument }: WorldCall): Step[] => [
  ['scene', encodeScene(scene)],
  ...(file ? [['write', file.name, file.text] as const] : []),
  ['call', owner, name, ...(argument === undefined ? [] : [argument])],
];

/** A world that cannot be built says nothing about a method that its constructor never entered. */
export function outcomeOfBrokenWorld(trouble: Trouble, isEntered: boolean): Outcome {
  const outcome = outcomeOfCrash({ kind: 'construction', owner: WORLD }, trouble);
  return isEntered ? outcome : { ...outcome, status: 'notChecked', cause: undefined };
}

/** What each trial left, up to the first trouble. */
export async function observe(
  target: Target,
  trials: readonly Trial[],
  seed?: number,
): Promise<{ seen: Seen[]; stopped?: Outcome }> {
  const { subject, expectation } = target;
  const steps = [...SET_UP];
  const calls = trials.map((trial) => {
    steps.push(...stepsFor(callOf(target, trial)));
    const at = steps.length - 1;
    steps.push(['look'], ...(expectation.read ? [expectation.read] : []));
    return { at, last: steps.length - 1 };
  });
  const { results, trouble } = await subject.run(steps, { seed });
  if (trouble && results.length < SET_UP.length)
    return { seen: [], stopped: outcomeOfBrokenWorld(trouble, trouble.methods.includes(target.name)) };

  const seen: Seen[] = [];
  for (const { at, last } of calls) {
    const [call, look, read] = [results[at], results[at + 1], results[last]];
    if (!call || !look || !read) break;
    seen.push({ returned: call.value, printed: call.printed, read: read.value, after: decodeScene(look.value) });
  }
  const unfinished = trials[seen.length];
  return { seen, stopped: trouble && unfinished && outcomeOfCrash(callOf(target, unfinished), trouble) };
}

export function failure(target: Target, trial: Trial, finding: Finding, printed: string): Outcome {
  const isSwapped = finding.kind === 'board' && isTransposed(finding.expected, finding.actual);
  const cause = typeof trial.cause === 'function' ? trial.cause(finding) : trial.cause;
  return { status: 'failed', input: callOf(target, trial), finding, printed, cause: isSwapped ? 'x-y-swapped' : cause };
}

export async function runTrials(target: Target, trials: readonly Trial[]): Promise<Outcome> {
  const { seen, stopped } = await observe(target, trials);
  for (const [index, left] of seen.entries()) {
    const trial = trials[index];
    const finding = trial && target.expectation.assess(callOf(target, trial), left);
    if (!finding) continue;
    const outcome = failure(target, trial, finding, left.printed);
    const isRightAlone = index > 0 && (await runTrials(target, [trial])).status === 'passed';
    return isRightAlone ? { ...outcome, cause: 'leftover-state' } : outcome;
  }
  return stopped ?? PASSED;
}

/** For a cause that shows in the board that the call left. */
export const onBoard =
  (explain: (actual: Scene, expected: Scene) => Cause | undefined) =>
  (finding: Finding): Cause | undefined =>
    finding.kind === 'board' ? explain(finding.actual, finding.expected) : undefined;

export const rowSevenCause = (row: number): Cause | undefined => (row === 7 ? 'row-seven' : undefined);
