/** Runs a method on one board after another, and notes what each call left. */
import { classLetters, firstHighscores, methodOf, type GreenfootAssignment } from '../../assignment';
import type { Step, Trouble } from '../java/steps';
import { outcomeOfCrash, type Subject } from '../labDefinition';
import type { Finding, Outcome, WorldCall } from '../result';
import { HIGHSCORE_FILE, SAVE_FILE, worldClass, type Job } from './edition';
import { saveText } from './effects';
import { EXPECTATIONS, type Expectation, type Seen } from './expectations';
import { decodeScene, encodeScene } from './scene';

export const makeWorld = (edition: GreenfootAssignment): Step => [
  'world',
  worldClass(edition),
  ...classLetters(edition).flat(),
];

/** A project folder holds the high scores from the start, and some students' worlds read them at once. */
export const setUpSteps = (edition: GreenfootAssignment, drawsWith?: string): Step[] => [
  ['write', HIGHSCORE_FILE, firstHighscores(edition).join(' ')],
  makeWorld(edition),
  ...(drawsWith ? [['drawSecrets', drawsWith, edition.pegs.length ** edition.length] as const] : []),
];

/** One method of one project. */
export interface Target extends Pick<WorldCall, 'owner' | 'name' | 'drawsWith'> {
  readonly subject: Subject;
  readonly edition: GreenfootAssignment;
  readonly job: Job;
}

export type Trial = Pick<WorldCall, 'scene' | 'argument' | 'file' | 'saved'>;

export const callOf = ({ owner, name, drawsWith }: Target, { scene, argument, file, saved }: Trial): WorldCall => ({
  kind: 'world',
  owner,
  name,
  drawsWith,
  scene,
  argument,
  file,
  saved,
});

/** The call is the last of them. */
export function stepsFor({ scene, file, owner, name, argument }: WorldCall): Step[] {
  const steps: Step[] = [['scene', encodeScene(scene)]];
  if (file) steps.push(file.text === undefined ? ['erase', file.name] : ['write', file.name, file.text]);
  return [...steps, ['call', owner, name, ...(argument === undefined ? [] : [argument])]];
}

/** A world that cannot be built says nothing about a method that its constructor never entered. */
export function outcomeOfBrokenWorld({ edition, name }: Target, trouble: Trouble): Outcome {
  const outcome = outcomeOfCrash({ kind: 'construction', owner: worldClass(edition) }, trouble);
  return trouble.methods.includes(name) ? outcome : { ...outcome, status: 'notChecked', cause: undefined };
}

export interface Observation {
  readonly call: WorldCall;
  readonly seen: Seen;
  /** Null if the call did right. */
  readonly finding: Finding | null;
}

export interface Observed {
  /** One for each trial, up to a crash. */
  readonly observations: readonly Observation[];
  readonly crash?: Outcome;
}

/** loadGame gets the student's own save where that is right, since its order of lines is the student's choice. */
async function withSaveFiles(target: Target, trials: readonly Trial[]): Promise<Trial[]> {
  const { subject, edition } = target;
  const { id, name, isMarked } = methodOf(edition, 'MastermindWorld.saveGame');
  const scenes = trials.map(({ saved, scene }) => saved ?? scene);
  const saving = { ...target, job: 'saveGame', name } as const;
  const isUsable = isMarked && !subject.isReplaced(id);
  const own = isUsable
    ? (
        await observe(
          saving,
          scenes.map((scene) => ({ scene })),
        )
      ).observations
    : [];
  return trials.map((trial, index) => {
    const text = own[index]?.finding === null ? own[index].seen.read : saveText(scenes[index] ?? trial.scene);
    return { ...trial, file: { name: SAVE_FILE, text } };
  });
}

export async function observe(target: Target, given: readonly Trial[]): Promise<Observed> {
  const { subject, edition, job, drawsWith } = target;
  const expectation: Expectation = EXPECTATIONS[job];
  const trials = job === 'loadGame' ? await withSaveFiles(target, given) : given;
  const steps = setUpSteps(edition, drawsWith);
  const setUpCount = steps.length;
  const calls = trials.map((trial) => {
    const call = callOf(target, trial);
    steps.push(...stepsFor(call));
    const at = steps.length - 1;
    steps.push(['look'], ...(expectation.read ? [expectation.read] : []));
    return { call, at, last: steps.length - 1 };
  });
  const { results, trouble } = await subject.run(steps);
  if (trouble && results.length < setUpCount) return { observations: [], crash: outcomeOfBrokenWorld(target, trouble) };

  const observations: Observation[] = [];
  for (const { call, at, last } of calls) {
    const made = results[at];
    const look = results[at + 1];
    const read = results[last];
    if (!made || !look || !read) return { observations, crash: trouble && outcomeOfCrash(call, trouble) };
    const seen = {
      returned: made.value,
      printed: made.printed,
      read: read.value,
      after: decodeScene(edition, look.value),
    };
    observations.push({ call, seen, finding: expectation.assess(call, seen) });
  }
  return { observations };
}

/** Undefined if every call did right. */
export function firstFault({ observations, crash }: Observed): Outcome | undefined {
  const wrong = observations.find(({ finding }) => finding);
  return wrong?.finding
    ? { status: 'failed', input: wrong.call, finding: wrong.finding, printed: wrong.seen.printed }
    : crash;
}
