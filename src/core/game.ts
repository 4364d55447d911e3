import { markColumn, type Cell } from './cells';
import { isFull, type Code, type Peg, type Pegs } from './code';
import { AT_HOME, type Stands } from './figures';
import type { Mark, Verdict } from './judges';
import type { Rules } from './rules';
import { sameItems, times } from './values';

export interface Row {
  readonly pegs: Pegs;
  /** Null until judged. A row that earned nothing has a verdict without marks. */
  readonly verdict: Verdict | null;
}

export interface Game {
  readonly rules: Rules;
  readonly secret: Code;
  /** Row 1 is at index 0. */
  readonly rows: readonly Row[];
  readonly stands: Stands;
  readonly gaveUp: boolean;
}

/** A full, judged row and its number. */
export interface Clue {
  readonly row: number;
  readonly guess: Code;
  readonly verdict: Verdict;
}

export type Status = 'playing' | 'won' | 'outOfRows' | 'gaveUp';

export const emptyRow = (rules: Rules): Row => ({ pegs: times(rules.pegs, () => null), verdict: null });

export function newGame(rules: Rules, secret: Code): Game {
  const empty = emptyRow(rules);
  return { rules, secret, rows: times(rules.rows, () => empty), stands: AT_HOME, gaveUp: false };
}

export function restarted(game: Game, keep = 0): Game {
  const fresh = newGame(game.rules, game.secret);
  return { ...fresh, rows: [...game.rows.slice(0, keep), ...fresh.rows.slice(keep)] };
}

/** A puzzle's clues are its first rows, since all up to the last of them are locked. */
export const withCluesFirst = (game: Game): Game => ({
  ...game,
  rows: [isClue, (row: Row) => isUsed(row) && !isClue(row), (row: Row) => !isUsed(row)].flatMap((test) =>
    game.rows.filter(test),
  ),
});

export const rowAt = (game: Game, row: number): Row => game.rows[row - 1] ?? emptyRow(game.rules);

export const pegAt = (game: Game, { x, y }: Cell): Peg | null => game.rows[y - 1]?.pegs[x] ?? null;

export const markAt = (game: Game, { x, y }: Cell): Mark | null =>
  game.rows[y - 1]?.verdict?.marks[x - markColumn(game.rules, 0)] ?? null;

export const hasPegs = (row: Row): boolean => row.pegs.some((peg) => peg !== null);

export const isUsed = (row: Row): boolean => row.verdict !== null || hasPegs(row);

export const isClue = (row: Row): boolean => row.verdict !== null && isFull(row.pegs);

/** The numbers of the rows that pass a test. */
export const rowsWhere = (game: Game, test: (row: Row) => boolean): number[] =>
  game.rows.map((row, index) => (test(row) ? index + 1 : 0)).filter(Boolean);

export const firstRowWhere = (game: Game, test: (row: Row) => boolean): number | undefined =>
  game.rows.findIndex(test) + 1 || undefined;

/** The first row that is still to be played. */
export const openRow = (game: Game): number | undefined => firstRowWhere(game, (row) => !isClue(row));

export const cluesOf = (game: Game): Clue[] =>
  game.rows.flatMap(({ pegs, verdict }, index) =>
    verdict && isFull(pegs) ? [{ row: index + 1, guess: pegs, verdict }] : [],
  );

export const winningRow = (game: Game): number | undefined =>
  firstRowWhere(game, (row) => row.verdict !== null && sameItems(row.pegs, game.secret));

/** What a board cannot say: which rows below the winning one came before it, and how many a puzzle was given. */
export interface Order {
  readonly early?: readonly number[];
  readonly given?: number;
}

/** The rows that the player had judged up to the winning one: playing on after a win costs nothing. */
export function triesOf(game: Game, { early = [], given = 0 }: Order = {}): Clue[] {
  const last = winningRow(game) ?? Infinity;
  const tries = cluesOf(game).filter(({ row }) => row === last || (row > given && (row < last || early.includes(row))));
  return tries.sort((a, b) => Number(a.row === last) - Number(b.row === last));
}

/** What the board alone shows. Whether a game is over is for its result to say, which Undo and Restart leave alone. */
export function statusOf(game: Game): Status {
  if (game.gaveUp) return 'gaveUp';
  if (winningRow(game) !== undefined) return 'won';
  return openRow(game) === undefined ? 'outOfRows' : 'playing';
}

export const endsBoard = (before: Game, after: Game): boolean =>
  statusOf(before) === 'playing' && statusOf(after) !== 'playing';
