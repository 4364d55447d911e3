/**
 * Plays the handout's demo through the student's own code: judge, save, start anew, load, judge, score. The checker
 * never sets the secret here, so it finds what methods that pass alone get wrong together.
 */
import { markedMethods, type GreenfootAssignment } from '../../assignment';
import { JUDGES } from '../../core/judges';
import { outcomeOfCrash, type Subject, type Together } from '../labDefinition';
import type { GameStep, Outcome, WorldCall } from '../result';
import type { Later, Returned, World } from '../studentCode';
import { sameScene } from './comparing';
import { figureClass, GENERATE_SECRET, INITIALIZE, LOAD_GAME, SAVE_FILE, SAVE_GAME } from './edition';
import { saveText } from './effects';
import { onRow, readBack, type MethodRecord } from './methodRecord';
import { HANDOUT_RECORDS } from './methods/handoutRecords';
import { isSecret, pegItems, sceneOfSave, sceneWith, withItems, type Scene } from './scene';
import { inNewWorld } from './trials';

/** Enough for a second secret that differs from the first. */
const MOST_SEEDS = 8;
const SCORING = ['MastermindWorld.calculateMaxScore', 'MastermindWorld.showScore'];

export function perform(world: World, step: GameStep): Later<Returned> | undefined {
  if (step.does === 'start') return world.construct();
  if (step.does === 'call') return world.call(step);
  if (step.does === 'writeSave') world.write(SAVE_FILE, step.text);
  else for (const peg of step.pegs) world.add(peg.letter, peg);
  return undefined;
}

/** Undefined unless each new world starts as it should. A constructor that leaves something out costs no marks. */
async function opening(
  edition: GreenfootAssignment,
  subject: Subject,
): Promise<{ seed: number; secret: string } | undefined> {
  const isRight = (scene: Scene | undefined): scene is Scene =>
    scene !== undefined && isSecret(edition, scene.secret) && sameScene(scene, sceneWith(edition, scene.secret));
  for (let seed = 0; ; seed++) {
    const { seen } = await inNewWorld(
      { subject, edition },
      (world) => [world.look(), (world.construct(), world.look())],
      seed,
    );
    const [first, second] = seen.map((look) => look());
    if (!isRight(first) || !isRight(second)) return undefined;
    if (first.secret !== second.secret || seed === MOST_SEEDS) return { seed, secret: first.secret };
  }
}

/** Only with the methods that pass alone. `passed` gives their names, as the student spells them. */
function stepsOf(edition: GreenfootAssignment, secret: string, passed: ReadonlyMap<string, string>): GameStep[] {
  const call = (id: string | undefined, row?: number): GameStep[] => {
    const [method, name] = [edition.methods.find((other) => other.id === id), passed.get(id ?? '')];
    return method && name
      ? [{ does: 'call', id: method.id, owner: method.owner, name, args: row ? onRow(row) : [] }]
      : [];
  };
  const judgeRows = JUDGES.map(
    (judge) =>
      markedMethods(edition).find(({ id, owner }) => id.endsWith('.judgeRow') && owner === figureClass(edition, judge))
        ?.id,
  );
  const pegs = [...pegItems(1, secret), ...pegItems(2, secret.slice(1) + secret.charAt(0))];
  const judgeAndScore = [
    ...judgeRows.flatMap((id) => [...call(id, 1), ...call(id, 2)]),
    ...SCORING.flatMap((id) => call(id)),
  ];
  const game: GameStep[] = [{ does: 'place', pegs }, ...judgeAndScore];
  const save: GameStep[] = passed.has(SAVE_GAME)
    ? [...call(SAVE_GAME), ...judgeAndScore]
    : [{ does: 'writeSave', text: saveText(withItems(sceneWith(edition, secret), pegs)) }];
  const load = passed.has(LOAD_GAME) ? [...call(LOAD_GAME), ...judgeAndScore] : [];
  return [...game, ...save, { does: 'start' }, ...game, ...load];
}

/** The methods that change the game. One of them is to blame if another, which was right before it, goes wrong. */
const turningMethod = (step: GameStep): string | undefined =>
  step.does === 'start'
    ? GENERATE_SECRET
    : step.does === 'call' && [SAVE_GAME, LOAD_GAME].includes(step.id)
      ? step.id
      : undefined;

const recordFor = (step: GameStep): MethodRecord | undefined =>
  step.does === 'call' ? HANDOUT_RECORDS[step.id] : undefined;

export async function playWholeGame(
  edition: GreenfootAssignment,
  subject: Subject,
  passed: ReadonlyMap<string, string>,
): Promise<Together | undefined> {
  // A stand-in sets the field secret alone, which is just what this is to avoid.
  if (subject.isReplaced(INITIALIZE) || subject.isReplaced(GENERATE_SECRET)) return undefined;
  const start = await opening(edition, subject);
  if (!start) return undefined;
  const steps = stepsOf(edition, start.secret, passed);
  const { seen, trouble, called } = await inNewWorld(
    { subject, edition },
    (world) =>
      steps.map((step) => {
        const record = recordFor(step);
        const [before, file] = [world.look(), world.read(SAVE_FILE)];
        return {
          step,
          record,
          before,
          file,
          made: perform(world, step),
          look: world.look(),
          left: record && readBack(world, record),
        };
      }),
    start.seed,
  );

  const secrets = new Set<string>();
  for (const [index, { step, record, before, file, made, look, left }] of seen.entries()) {
    const [scene, result, after, read = ''] = [before(), made?.(), look(), left?.()];
    if (!scene) return undefined;
    secrets.add(scene.secret);
    if (step.does !== 'call' || !record) continue;
    const turning = steps.slice(0, index + 1).findLastIndex(turningMethod);
    const blamed = turning < 0 ? index : turning;
    const input: WorldCall = {
      kind: 'world',
      ...step,
      scene,
      saved: step.id === LOAD_GAME ? sceneOfSave(edition, file() ?? '') : undefined,
      game: { seed: start.seed, steps: steps.slice(0, index + 1), blamed },
    };
    let outcome: Outcome | undefined = trouble && outcomeOfCrash(input, trouble);
    if (result && after) {
      const isRightFor = (secret: string): boolean =>
        !record.assess({ ...input, scene: { ...scene, secret } }, { ...result, read, after: { ...after, secret } });
      const finding = record.assess(input, { ...result, read, after });
      if (!finding) continue;
      outcome = {
        status: 'failed',
        input,
        finding,
        cause: [...secrets].some(isRightFor) ? 'old-secret-used' : undefined,
      };
    }
    // Before the first turn nothing shows that it was right with a stand-in, which sets none of the student's fields.
    if (turning < 0 && called.some((other) => subject.isReplaced(other))) return undefined;
    const id = turningMethod(steps[blamed] ?? step) ?? step.id;
    return outcome?.status === 'failed' && passed.has(id) ? { id, outcome } : undefined;
  }
  return undefined;
}
