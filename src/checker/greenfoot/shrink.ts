/** Makes a failing board smaller for as long as it still fails in the same way. */
import { pegLetters } from '../../assignment';
import { sameCell } from '../../core/cells';
import { isFull } from '../../core/code';
import { FIGURES, homeOf } from '../../core/figures';
import { couldAward, JUDGES } from '../../core/judges';
import type { Outcome, WorldCall } from '../result';
import type { Argument } from '../studentCode';
import { judged } from './effects';
import type { Target, Trial } from './methodRecord';
import {
  balloonsIn,
  edit,
  isBalloon,
  isBlock,
  isEmptyRow,
  isPlayed,
  marksIn,
  pegsIn,
  rowsOf,
  secretOf,
  standOf,
  withFigureAt,
  type Item,
  type Scene,
} from './scene';
import { callOf, firstFault, observe } from './trials';

const MOST_ROUNDS = 80;
/** Each endless call takes its whole limit, so only the first and largest cuts are worth the wait. */
const MOST_SLOW_ROUNDS = 2;

const usedRows = (scene: Scene): number[] => rowsOf(scene.edition).filter((y) => !isEmptyRow(scene, y));

const swapped = (y: number, a: number, b: number): number => (y === a ? b : y === b ? a : y);

const withRowsSwapped = (scene: Scene, a: number, b: number): Scene => ({
  ...scene,
  items: scene.items.map((item) => ({ ...item, y: swapped(item.y, a, b) })),
});

/** With balloons on the board, other pegs would make them look wrong. */
function withPlainerPegs(scene: Scene): Scene[] {
  if (scene.items.some(isBalloon)) return [];
  const letters = pegLetters(scene.edition);
  const earlier = (letter: string): string[] => letters.slice(0, Math.max(0, letters.indexOf(letter)));
  const renamed = letters.flatMap((letter) =>
    earlier(letter).flatMap((other) => {
      const items = scene.items.map((item) => (item.letter === letter ? { ...item, letter: other } : item));
      const isUsed = scene.secret.includes(letter) || scene.items.some((item) => item.letter === letter);
      return isUsed ? { ...scene, secret: scene.secret.replaceAll(letter, other), items } : [];
    }),
  );
  const secret = scene.secret.split('');
  return [
    ...renamed,
    ...secret.flatMap((letter, place) =>
      earlier(letter).map((other) => ({ ...scene, secret: secret.with(place, other).join('') })),
    ),
    ...scene.items.flatMap((item, index) =>
      earlier(item.letter).map((letter) => ({ ...scene, items: scene.items.with(index, { ...item, letter }) })),
    ),
  ];
}

/** A row whose balloons no judge would give gets the right ones, or loses one. */
function withPlainerBalloons(scene: Scene, y: number): Scene[] {
  const pegs = pegsIn(scene, y);
  const balloons = balloonsIn(scene, y);
  if (!isFull(pegs) || balloons.length === 0) return [];
  if (JUDGES.some((judge) => couldAward(judge, secretOf(scene), pegs, marksIn(scene, y)))) return [];
  return [
    ...JUDGES.map((judge) => judged(scene, judge, y)).filter(({ items }) => items.length <= scene.items.length),
    ...balloons.map((balloon) => edit(scene, (item) => item === balloon)),
  ];
}

/** The largest cuts come first. */
function smallerScenes(scene: Scene): Scene[] {
  const rows = usedRows(scene);
  const without = (isGone: (item: Item) => boolean): Scene[] =>
    scene.items.some((item) => isPlayed(item) && isGone(item))
      ? [edit(scene, (item) => isPlayed(item) && isGone(item))]
      : [];
  const away = FIGURES.filter((figure) => scene.items.length > 0 && !sameCell(standOf(scene, figure), homeOf(figure)));
  return [
    ...rows.flatMap((y) => without((item) => item.y !== y)),
    ...rows.flatMap((y) => without((item) => item.y === y)),
    ...away.map((figure) => withFigureAt(scene, figure, homeOf(figure))),
    ...rows.flatMap((y) => without((item) => item.y === y && isBalloon(item))),
    ...rows.flatMap((y) => withPlainerBalloons(scene, y)),
    ...rows.flatMap((y) =>
      pegsIn(scene, y).includes(null)
        ? scene.items.flatMap((peg) => without((item) => item === peg && item.y === y))
        : [],
    ),
  ];
}

const namesARow = ({ type, name }: Argument): boolean => type === 'int' && (name === 'row' || name === 'y');

/** Each row that holds anything, moved up to each empty row above it. */
function withRowsMovedUp(trial: Trial): Trial[] {
  const { scene, args } = trial;
  const named = args?.filter(namesARow).map(({ value }) => value) ?? [];
  const isFree = (y: number): boolean =>
    !named.includes(y) && scene.items.every((item) => item.y !== y || isBlock(item));
  const moved = (from: number, to: number): Trial => ({
    ...trial,
    scene: withRowsSwapped(scene, from, to),
    args: args?.map((one) => (namesARow(one) ? { ...one, value: swapped(Number(one.value), from, to) } : one)),
  });
  const rows = scene.items.length > 0 ? rowsOf(scene.edition) : [];
  return rows.flatMap((from) =>
    rows.filter((to) => to < from && isFree(to) && !isFree(from)).map((to) => moved(from, to)),
  );
}

/** Each is smaller in one way and larger in none, so shrinking comes to an end. */
export function smallerTrials(trial: Trial): Trial[] {
  const { scene, saved } = trial;
  const savedRowsUp = saved ? withRowsMovedUp({ scene: saved }).map((moved) => moved.scene) : [];
  return [
    ...smallerScenes(scene).map((smaller) => ({ ...trial, scene: smaller })),
    ...(saved ? [...smallerScenes(saved), ...savedRowsUp] : []).map((smaller) => ({ ...trial, saved: smaller })),
    ...withRowsMovedUp(trial),
    ...(scene.items.length > 0 ? withPlainerPegs(scene) : []).map((plainer) => ({ ...trial, scene: plainer })),
  ];
}

const failsAlike = (a: Outcome | undefined, b: Outcome): a is Outcome & { input: WorldCall } =>
  a?.status === 'failed' && a.input?.kind === 'world' && a.finding?.kind === b.finding?.kind;

export async function shrink(target: Target, failure: Outcome): Promise<Outcome> {
  const { covers } = target.record;
  const { finding, input } = failure;
  if (input?.kind !== 'world') return failure;
  const isSlow = finding?.kind === 'trouble' && finding.trouble.kind !== 'threw';
  const rounds = !isSlow ? MOST_ROUNDS : usedRows(input.scene).length > 1 ? MOST_SLOW_ROUNDS : 0;
  let smallest = input;
  for (let round = 0; round < rounds; round++) {
    const candidates = smallerTrials(smallest).filter((trial) => covers?.test(callOf(target, trial)) ?? true);
    const found = firstFault(await observe(target, candidates));
    if (!failsAlike(found, failure)) break;
    smallest = found.input;
  }
  if (smallest === input) return failure;
  // The candidates of a round share one world, so the last one has to fail by itself too.
  const alone = firstFault(await observe(target, [smallest]));
  return failsAlike(alone, failure) ? alone : failure;
}
