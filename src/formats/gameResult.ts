/** The one record of a game's result, which Copy Result, the review, the ending and the statistics all read. */
import type { Game, Order } from '../core/game';
import type { Rules } from '../core/rules';
import type { GameNotes, GameResult } from './gameNotes';
import { readSave } from './save/readSave';
import { writeSave } from './save/writeSave';

const boards = new WeakMap<GameResult, Game | null>();

export function resultOf(game: Game, parts: GameResult = {}): GameResult {
  const result = { ...parts, board: writeSave(game, 'rows') };
  boards.set(result, game);
  return result;
}

/** The game as it first ended, if it has. */
export function endedGame({ result }: GameNotes, edition?: Rules): Game | undefined {
  if (!result?.board) return undefined;
  if (!boards.has(result)) boards.set(result, readSave(result.board, edition).game);
  return boards.get(result) ?? undefined;
}

export const orderOf = ({ given, result }: GameNotes): Order => ({ given, early: result?.early });

/** What tries and endings are told from: the record, or the board until there is one. */
export const countedAs = (game: Game, notes: GameNotes): [Game, Order] => [
  endedGame(notes, game.rules) ?? game,
  orderOf(notes),
];
