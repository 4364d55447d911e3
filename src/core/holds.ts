/** A held peg goes on from a judged row to the same place in the next. `held` has a peg or null for each place. */
import type { Peg, Pegs } from './code';
import { endsBoard, isUsed, pegAt, rowAt, rowsWhere, type Game, type Row } from './game';
import { play, type Move } from './moves';

/** Where the held pegs of a row go: the first unjudged row below it. */
export const rowToCarryTo = (game: Game, from: number): number | undefined =>
  rowsWhere(game, ({ verdict }) => !verdict).find((row) => row > from);

/** Whether the player has put nothing of their own in this row. */
export const hasOnlyHeldPegs = ({ pegs, verdict }: Row, held: Pegs = []): boolean =>
  pegs.every((peg, x) => peg === null || (!verdict && peg === held[x]));

/** A held peg that the player has replaced or removed is let go for good. */
function stillHeld(held: Pegs, moves: readonly Move[], after: Game): Pegs {
  const lastUsed = rowsWhere(after, isUsed).at(-1) ?? 0;
  const replaces = (move: Move, peg: Peg | null, x: number): boolean =>
    move.type === 'judge'
      ? move.row >= lastUsed && pegAt(after, { x, y: move.row }) !== peg
      : move.type === 'place' && move.cell.y >= lastUsed && move.cell.x === x && move.peg !== peg;
  return held.map((peg, x) => (moves.some((move) => replaces(move, peg, x)) ? null : peg));
}

/** Held pegs only fill gaps. */
function carryFrom(row: number, game: Game, held: Pegs): Game {
  const to = rowToCarryTo(game, row);
  if (to === undefined) return game;
  const carried = rowAt(game, row).pegs.map((peg, x) => (peg === held[x] ? peg : null));
  const pegs = rowAt(game, to).pegs.map((peg, x) => peg ?? carried[x] ?? null);
  const outcome = play(game, [{ type: 'fill', row: to, pegs }]);
  return outcome.ok ? outcome.value : game;
}

/** The board and the holds once these moves have led from `before` to `after`. */
export function followHolds(
  wasHeld: Pegs,
  before: Game,
  moves: readonly Move[],
  after: Game,
): { game: Game; held: Pegs } {
  const held = stillHeld(wasHeld, moves, after);
  const judged = endsBoard(before, after) ? [] : moves.filter((move) => move.type === 'judge');
  return { game: judged.reduce((game, { row }) => carryFrom(row, game, held), after), held };
}
