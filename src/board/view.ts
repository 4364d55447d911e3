import type { Cell } from '../core/cells';
import { pegSymbols } from '../core/code';
import { countOf } from '../core/values';
import { isUsed, rowAt, statusOf, type Game, type Order } from '../core/game';
import { isAnimals, type Rules } from '../core/rules';
import { gameScore, scoreMessage } from '../core/score';
import type { GameNotes } from '../formats/gameNotes';
import { t } from '../l10n';
import type { BoardView, PegSet, PlayView } from '../protocol';
import { helpSentence } from '../wording/results';
import { endingHeadline, triesSentence, verdictSentence } from '../wording/verdicts';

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
  stands: game.stands,
  cursor,
  message,
});

/** What Show Score says. */
export const scoreText = (game: Game, order?: Order): string =>
  isAnimals(game.rules) ? scoreMessage(gameScore(game)) : triesSentence(game, order);

/** What stands at the top right until Show Score is asked for. */
export const runningScore = (game: Game, order?: Order): string =>
  isAnimals(game.rules) ? t('Score: {0}', gameScore(game)) : triesSentence(game, order);

export function endingView(game: Game, notes: GameNotes): PlayView['ending'] {
  const headline = endingHeadline(game, notes);
  return headline === null
    ? null
    : { status: statusOf(game), headline, help: helpSentence(notes), secret: game.secret };
}

/** What to do next, for the moments when nothing else has been said. */
export function promptFor(game: Game, row: number): string {
  const { pegs, verdict } = rowAt(game, row);
  const missing = countOf(pegs, null);
  if (row === 0 || statusOf(game) !== 'playing') return '';
  if (verdict) return verdictSentence(game, row);
  if (missing === 0) return t('Row {0} is ready: press Enter or Judge Row.', row);
  return missing === 1 ? t('Row {0}: place 1 more peg.', row) : t('Row {0}: place {1} pegs.', row, missing);
}
