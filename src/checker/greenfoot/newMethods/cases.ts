/** The boards and arguments that a teacher's own method is tried on. */
import { valuesOf, type AddedMethod, type GreenfootAssignment, type Value } from '../../../assignment';
import { seededBy } from '../../../core/chance';
import type { Figure } from '../../../core/figures';
import { times } from '../../../core/values';
import { shuffled } from '../../patterns';
import type { Argument } from '../../studentCode';
import { BoardMaker, type RowKind } from '../boardMaker';
import { figureOf } from '../edition';
import { judged } from '../effects';
import type { Trial } from '../methodRecord';
import {
  edit,
  exampleSecret,
  isEmptyRow,
  isPlayed,
  lettersAt,
  pegItems,
  rowsOf,
  sceneWith,
  withFigureAt,
  withItems,
  type Scene,
} from '../scene';
import type { Answer } from './answers';

/** A starter holds the answers for the seen boards. Marking uses both. */
export type BoardSet = 'seen' | 'unseen';

const KINDS: readonly RowKind[] = ['full', 'judged', 'partlyFilled'];
const MOSTLY_JUDGED: readonly RowKind[] = [...KINDS, 'judged'];
/** By how many rows are in use, how many such boards there are. */
const BOARDS_OF_FEW_ROWS = new Map([
  [2, 20],
  [3, 10],
]);
const CROWDED_BOARDS = 10;
/** The solution is asked about so many lists of arguments on each board, and the most telling are kept. */
const MOST_ASKED_ON_A_BOARD = 12;
const CASES_ON_A_BOARD: Record<BoardSet, number> = { seen: 2, unseen: 3 };

/** Every method gets the same rows, so that one's answers serve where another calls it. */
function playedBoards(edition: GreenfootAssignment, set: BoardSet): Scene[] {
  const maker = new BoardMaker(edition, `${set} boards`);
  const rows = rowsOf(edition);
  const plain = (): Scene => (set === 'seen' ? sceneWith(edition, exampleSecret(edition)) : maker.start());
  const won = (scene: Scene, y: number): Scene => withItems(scene, pegItems(y, scene.secret));
  const someRows = (count: number): number[] => shuffled(rows, () => maker.below(1000) / 1000).slice(0, count);
  const asInAGame = (latest: number): Scene =>
    maker.withRow(maker.withRows(maker.start(), rows.slice(0, latest - 1), 1, ['judged']), latest, maker.oneOf(KINDS));
  return [
    plain(),
    ...rows.flatMap((y) => KINDS.map((kind) => maker.withRow(y === 1 ? plain() : maker.start(), y, kind))),
    won(plain(), 1),
    ...[2, edition.rows].map((y) => judged(won(maker.start(), y), 'nice', y)),
    ...[...BOARDS_OF_FEW_ROWS].flatMap(([used, count]) =>
      times(count, () => maker.withRows(maker.start(), someRows(used), 1, MOSTLY_JUDGED)),
    ),
    ...rows.slice(1).map(asInAGame),
    ...times(CROWDED_BOARDS, () => maker.withJudgesMoved(maker.withRows(maker.start(), rows, 0.7, MOSTLY_JUDGED), 0.3)),
    ...KINDS.map((kind) => maker.withRows(maker.start(), rows, 1, [kind])),
  ];
}

/** A judge is dragged beside a row, and NaughtyGuy to an empty cell, as for the handout's methods. */
function withFigureAtWork(maker: BoardMaker, scene: Scene, figure: Figure): Scene {
  const { length } = maker.edition;
  const rows = rowsOf(maker.edition);
  const used = rows.filter((y) => !isEmptyRow(scene, y));
  const likely = maker.below(3) > 0 ? [...used] : [];
  const cellsIn = (ys: readonly number[]): { x: number; y: number }[] =>
    figure === 'naughty'
      ? ys.flatMap((y) => times(length, (x) => ({ x, y }))).filter((cell) => lettersAt(scene, cell).length === 0)
      : ys.map((y) => ({ x: length, y })).filter((cell) => lettersAt(scene, cell).length === 1);
  const [cells] = [cellsIn(likely), cellsIn(rows)].filter((free) => free.length > 0);
  if (cells) return withFigureAt(scene, figure, maker.oneOf(cells));
  return withFigureAtWork(
    maker,
    edit(scene, (item) => item.y === 1 && isPlayed(item)),
    figure,
  );
}

/** For the methods of one of the handout's classes. */
export function boardsFor(edition: GreenfootAssignment, inClass: string, set: BoardSet): Scene[] {
  const figure = figureOf(inClass);
  const maker = new BoardMaker(edition, `${set} ${inClass}`);
  return playedBoards(edition, set).map((scene) => (figure ? withFigureAtWork(maker, scene, figure) : scene));
}

/** For each parameter, what it is tried with. */
export const valueLists = (edition: GreenfootAssignment, { added }: AddedMethod): Value[][] =>
  added.parameters.map((parameter) => [...(valuesOf(edition, added, parameter) ?? [])]);

/** The last parameter changes fastest. */
export const combinations = (lists: readonly (readonly Value[])[]): Value[][] =>
  lists.reduce<Value[][]>((all, list) => all.flatMap((start) => list.map((value) => [...start, value])), [[]]);

export const argumentsOf = ({ added }: AddedMethod, values: readonly Value[]): Argument[] =>
  added.parameters.map((parameter, at) => ({ ...parameter, value: values[at] ?? '' }));

/** For each board, the calls that the solution is asked about. Half are about rows that are in use. */
export function candidatesFor(edition: GreenfootAssignment, method: AddedMethod, set: BoardSet): Trial[][] {
  const random = seededBy(`${set} ${method.id}`);
  const lists = valueLists(edition, method);
  const all = lists.reduce((count, list) => count * list.length, 1) <= MOST_ASKED_ON_A_BOARD && combinations(lists);
  const rowAt = method.added.parameters.findIndex(({ name }) => name === 'row' || name === 'y');
  const anyOf = (list: readonly Value[]): Value => list[Math.floor(random() * list.length)] ?? '';
  return boardsFor(edition, method.inClass, set).map((scene) => {
    const used = lists[rowAt]?.filter((y) => !isEmptyRow(scene, Number(y))) ?? [];
    const drawn = (index: number): Value[] =>
      lists.map((list, at) => anyOf(at === rowAt && index % 2 === 0 && used.length > 0 ? used : list));
    return (all || times(MOST_ASKED_ON_A_BOARD, drawn)).map((values) => ({ scene, args: argumentsOf(method, values) }));
  });
}

/** What a case can show: its answer, and that answer for each of its values and for a row like its own. */
function lessonsOf({ scene, args = [] }: Trial, answer: Answer): string[] {
  const result = JSON.stringify([answer.returned, answer.removed.length, answer.added.length, answer.shown]);
  const row = args.find(({ name }) => name === 'row' || name === 'y')?.value;
  const inRow = scene.items.filter((item) => item.y === row && isPlayed(item)).map(({ x }) => x);
  return ['', `cells ${String(inRow.sort())}`, ...args.map(({ name, value }) => `${name} ${String(value)}`)].map(
    (lesson) => `${lesson} ${result}`,
  );
}

/** From each board, the few cases that show most of what the earlier ones have not. */
export function mostTelling(
  candidates: readonly (readonly Trial[])[],
  answerTo: (trial: Trial) => Answer | undefined,
  set: BoardSet,
): Trial[] {
  const shown = new Map<string, number>();
  const newness = (lessons: string[]): number =>
    lessons.reduce((sum, one) => sum + 1 / (1 + (shown.get(one) ?? 0)) ** 2, 0);
  return candidates.flatMap((onBoard) => {
    const answered = onBoard.flatMap((trial) => {
      const answer = answerTo(trial);
      return answer ? [[JSON.stringify(trial.args), { trial, lessons: lessonsOf(trial, answer) }] as const] : [];
    });
    const left = [...new Map(answered).values()];
    return times(CASES_ON_A_BOARD[set], () => {
      const best = left.sort((a, b) => newness(b.lessons) - newness(a.lessons)).shift();
      for (const lesson of best?.lessons ?? []) shown.set(lesson, (shown.get(lesson) ?? 0) + 1);
      return best ? [best.trial] : [];
    }).flat();
  });
}

export const smallestFirst = (trials: readonly Trial[]): Trial[] =>
  trials.toSorted((a, b) => a.scene.items.length - b.scene.items.length);
