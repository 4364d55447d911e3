/** The help that a game notes, and what a challenge refuses. */
import { cluesOf, openRow, rowAt, type Game } from './game';
import type { Move } from './moves';
import { isBetween, sameItems } from './values';

export const HELP_KINDS = ['cheat', 'hint', 'clues', 'secret', 'takeBack'] as const;
export type Help = (typeof HELP_KINDS)[number];

export type Forbidden = Help | 'judge' | 'order' | 'save';

export const CHALLENGE_JUDGE = 'nice';

/** Whether something that the player has been told is no longer on the board. */
export const takesBack = (before: Game, after: Game): boolean =>
  (before.gaveUp && !after.gaveUp) ||
  before.rows.some((row, index) => {
    const now = after.rows[index];
    return row.verdict !== null && now !== row && !(now?.verdict && sameItems(now.pegs, row.pegs));
  });

export function helpIn(before: Game, moves: readonly Move[], after: Game): Help[] {
  const has = (...types: Move['type'][]): boolean => moves.some(({ type }) => types.includes(type));
  const used: [Help, boolean][] = [
    ['cheat', has('cheat', 'superCheat')],
    ['takeBack', has('restart') || takesBack(before, after)],
  ];
  return used.flatMap(([kind, isUsed]) => (isUsed ? kind : []));
}

function forbiddenMove(game: Game, move: Move): Forbidden | undefined {
  const inOrder = (row: number): Forbidden | undefined => (row > (openRow(game) ?? Infinity) ? 'order' : undefined);
  switch (move.type) {
    case 'cheat':
    case 'superCheat':
      return 'cheat';
    case 'restart':
      return 'takeBack';
    case 'stand':
      if (move.cell.y === 0 || move.figure === CHALLENGE_JUDGE) return undefined;
      return move.figure === 'naughty' ? 'cheat' : 'judge';
    case 'judge':
      return move.judge === CHALLENGE_JUDGE ? inOrder(move.row) : 'judge';
    case 'place':
      return move.peg === null ? undefined : inOrder(move.cell.y);
    case 'fill':
      return inOrder(move.row);
    case 'clearMarks':
      return rowAt(game, move.row).verdict ? 'takeBack' : undefined;
    case 'giveUp':
      return undefined;
  }
}

/** Asked before the moves are played, so that no refusal depends on the secret. */
export const forbiddenInChallenge = (game: Game, moves: readonly Move[]): Forbidden | undefined =>
  moves.map((move) => forbiddenMove(game, move)).find(Boolean);

export const hasFewerVerdicts = (game: Game, than: Game): boolean => cluesOf(game).length < cluesOf(than).length;

function rowChangedBy(move: Move): number | undefined {
  if (move.type === 'place' || move.type === 'cheat') return move.cell.y;
  return 'row' in move ? move.row : undefined;
}

/** `given` is how many rows a puzzle came with. */
export const touchesGivenRow = (moves: readonly Move[], given = 0): boolean =>
  moves.some((move) => isBetween(rowChangedBy(move), 1, given));
