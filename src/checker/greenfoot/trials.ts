/** Runs a method on one board after another, and notes what each call left. */
import { firstHighscores, methodOf, type GreenfootAssignment } from '../../assignment';
import { outcomeOfCrash, type Subject } from '../labDefinition';
import type { Finding, Outcome, WorldCall } from '../result';
import type { Ending, World } from '../studentCode';
import type { Trouble } from '../trouble';
import { HIGHSCORE_FILE, SAVE_FILE, worldClass, type Job } from './edition';
import { saveText } from './effects';
import { EXPECTATIONS, type Expectation, type Seen } from './expectations';
import { standIn } from './standIns';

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

/** Builds the student's world and goes on with the script. `isBuilt` is false if the trouble came before that. */
export async function inNewWorld<Seen>(
  {
    subject,
    edition,
    drawsWith,
    isRecorded,
  }: Pick<Target, 'subject' | 'edition' | 'drawsWith'> & { isRecorded?: boolean },
  script: (world: World) => Seen,
  seed = 0,
): Promise<Ending & { readonly seen: Seen; readonly isBuilt: boolean }> {
  const { seen, ...ending } = await subject.inWorld({
    edition,
    seed,
    standIn,
    script(world) {
      // A project folder holds the high scores from the start, and some students' worlds read them at once.
      world.write(HIGHSCORE_FILE, firstHighscores(edition).join(' '));
      if (isRecorded) world.record();
      const constructed = world.construct();
      const built = drawsWith ? world.drawSecretsWith(drawsWith) : constructed;
      return { built, rest: script(world) };
    },
  });
  return { ...ending, seen: seen.rest, isBuilt: seen.built() !== undefined };
}

/** Sets up the board and the file that a call starts from. */
export function prepare(world: World, { scene, file }: WorldCall): void {
  world.arrange(scene);
  if (file) world.write(file.name, file.text);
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
  const { job } = target;
  const expectation: Expectation = EXPECTATIONS[job];
  const trials = job === 'loadGame' ? await withSaveFiles(target, given) : given;
  const {
    seen: calls,
    trouble,
    isBuilt,
  } = await inNewWorld(target, (world) =>
    trials.map((trial) => {
      const call = callOf(target, trial);
      prepare(world, call);
      const made = world.call(call.owner, call.name, call.argument);
      return { call, made, look: world.look(), readBack: expectation.read?.(world) };
    }),
  );
  if (trouble && !isBuilt) return { observations: [], crash: outcomeOfBrokenWorld(target, trouble) };

  const observations: Observation[] = [];
  for (const { call, made, look, readBack } of calls) {
    const [result, after, read] = [made(), look(), readBack ? readBack() : ''];
    if (!result || !after || read === undefined)
      return { observations, crash: trouble && outcomeOfCrash(call, trouble) };
    const seen = { ...result, read, after };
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
