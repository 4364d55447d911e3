import type { Cell } from '../core/cells';
import { pegSymbols } from '../core/code';
import { isUsed, type Game } from '../core/game';
import { isAnimals, type Rules } from '../core/rules';
import { gameScore, scoreMessage } from '../core/score';
import type { GameNotes } from '../formats/gameNotes';
import { countedAs } from '../formats/gameResult';
import { t } from '../l10n';
import type { BoardView, PegSet } from '../protocol';
import { triesSentence } from '../wording/verdicts';

const ALWAYS_SHOWN_UP_TO = 12;
const FEWEST_SHOWN = 9;

export const pegSetOf = (rules: Rules): PegSet => ({ rules, symbols: pegSymbols(rules) });

/** A long board grows: it ends one row after the last one in use. */
export function shownRows({ rules, rows, stands }: Game): number {
  if (rules.rows <= ALWAYS_SHOWN_UP_TO) return rules.rows;
  const lastUsed = Math.max(rows.findLastIndex(isUsed) + 1, ...Object.values(stands).map((cell) => cell.y));
  return Math.min(rules.rows, Math.max(FEWEST_SHOWN, lastUsed + 1));
}

export const boardView = (game: Game, cursor: Cell | null, message: string): BoardView => ({
  ...pegSetOf(game.rules),
  rows: game.rows.slice(0, Math.max(shownRows(game), cursor?.y ?? 0)),
  rowsInSight: game.rules.rows > ALWAYS_SHOWN_UP_TO ? FEWEST_SHOWN : game.rules.rows,
  stands: game.stands,
  cursor,
  message,
});

/** What Show Score says. */
export const scoreText = (game: Game, notes: GameNotes = {}): string =>
  isAnimals(game.rules) ? scoreMessage(gameScore(game)) : triesSentence(...countedAs(game, notes));

/** What stands at the top right until Show Score is asked for. */
export const runningScore = (game: Game, notes: GameNotes = {}): string =>
  isAnimals(game.rules) ? t('Score: {0}', gameScore(game)) : triesSentence(...countedAs(game, notes));
