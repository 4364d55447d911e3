import type { Rules } from './rules';
import { isBetween } from './values';

/** Row 0 is the top row of blocks. In the others, pegs come first, then one block, then the marks. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

export type Zone = 'top' | 'play' | 'middle' | 'marks' | 'outside';

export const boardWidth = (rules: Rules): number => 2 * rules.pegs + 1;

export const markColumn = (rules: Rules, position: number): number => rules.pegs + 1 + position;

export function zoneOf(rules: Rules, { x, y }: Cell): Zone {
  if (!isBetween(x, 0, boardWidth(rules) - 1) || !isBetween(y, 0, rules.rows)) return 'outside';
  if (y === 0) return 'top';
  if (x === rules.pegs) return 'middle';
  return x < rules.pegs ? 'play' : 'marks';
}

export const sameCell = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;
