/** Runs a method on one board after another, and notes what each call left. */
import { firstHighscores } from '../../assignment';
import { outcomeOfCrash } from '../labDefinition';
import type { Outcome, WorldCall } from '../result';
import type { Ending, World, WorldMaker } from '../studentCode';
import type { Trouble } from '../trouble';
import { HIGHSCORE_FILE, worldClass } from './edition';
import { readBack, type Observation, type Observed, type Target, type Trial } from './methodRecord';

export const callOf = ({ owner, name, drawsWith }: Target, trial: Trial): WorldCall => ({
  ...trial,
  kind: 'world',
  owner,
  name,
  drawsWith,
});

/** Builds the student's world and goes on with the script. `isBuilt` is false if the trouble came before that. */
export async function inNewWorld<Seen>(
  {
    subject,
    edition,
    drawsWith,
    isRecorded,
  }: Pick<Target, 'edition' | 'drawsWith'> & { subject: WorldMaker; isRecorded?: boolean },
  script: (world: World) => Seen,
  seed = 0,
): Promise<Ending & { readonly seen: Seen; readonly isBuilt: boolean }> {
  const { seen, ...ending } = await subject.inWorld({
    edition,
    seed,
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

export async function observe(target: Target, given: readonly Trial[]): Promise<Observed> {
  const { record } = target;
  const trials = (await record.complete?.(target, given)) ?? given;
  if (trials.length === 0) return { observations: [] };
  const {
    seen: calls,
    trouble,
    isBuilt,
  } = await inNewWorld(target, (world) =>
    trials.map((trial) => {
      const call = callOf(target, trial);
      prepare(world, call);
      if (record.startsBlank) world.clearTexts();
      return { call, made: world.call(call), look: world.look(), left: readBack(world, record) };
    }),
  );
  if (trouble && !isBuilt) return { observations: [], crash: outcomeOfBrokenWorld(target, trouble) };

  const observations: Observation[] = [];
  for (const { call, made, look, left } of calls) {
    const [result, after, read] = [made(), look(), left()];
    if (!result || !after || read === undefined)
      return { observations, crash: trouble && outcomeOfCrash(call, trouble) };
    const seen = { ...result, read, after };
    observations.push({ call, seen, finding: record.assess(call, seen) });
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
