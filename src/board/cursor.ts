import { boardWidth, type Cell } from '../core/cells';
import { openRow, rowAt, rowsWhere, type Game } from '../core/game';
import { shownRows } from './view';

const clamp = (value: number, max: number): number => Math.max(0, Math.min(max, value));

export const stepCursor = (game: Game, { x, y }: Cell, dx: number, dy: number): Cell => ({
  x: clamp(x + dx, boardWidth(game.rules) - 1),
  y: clamp(y + dy, shownRows(game)),
});

/** The row's first empty cell, or its last cell if it is full. */
export function cursorInRow(game: Game, y: number): Cell {
  const x = rowAt(game, y).pegs.indexOf(null);
  return { x: x < 0 ? game.rules.pegs - 1 : x, y };
}

/** Where play goes on: the first unjudged row below `after`, else any open row, else the last. */
export function nextCursor(game: Game, after = 0): Cell {
  const below = after > 0 ? rowsWhere(game, (row) => !row.verdict).find((row) => row > after) : undefined;
  return cursorInRow(game, below ?? openRow(game) ?? (after || game.rules.rows));
}

/** After a peg is placed: the row's next gap, or the next cell of a row that has none. */
export function cursorAfter(game: Game, { x, y }: Cell): Cell {
  const { pegs } = rowAt(game, y);
  const gap = [pegs.indexOf(null, x), pegs.indexOf(null)].find((index) => index >= 0);
  return { x: gap ?? Math.min(x + 1, pegs.length - 1), y };
}
