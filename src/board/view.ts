import type { Cell } from '../core/cells';
import { pegSymbols } from '../core/code';
import { isUsed, type Game } from '../core/game';
import { JUDGE_TRAITS, JUDGES } from '../core/judges';
import { hasBalloons, isEdition, kindsIn, withoutPictures, type Rules } from '../core/rules';
import { gameScore, scoreMessage } from '../core/score';
import type { GameNotes } from '../formats/gameNotes';
import { countedAs } from '../formats/gameResult';
import { t } from '../l10n';
import type { BoardView, PegSet } from '../protocol';
import { shownPegs } from '../wording/shownPegs';
import { triesSentence } from '../wording/verdicts';

const ALWAYS_SHOWN_UP_TO = 12;
const FEWEST_SHOWN = 9;
const PLACE_TELLERS = JUDGES.filter((judge) => JUDGE_TRAITS[judge].tellsPlaces);

const pegSets = new WeakMap<Rules, PegSet>();

/** The very same object for the same rules, so that an edition's pictures travel to the board only once. */
export function pegSetOf(rules: Rules): PegSet {
  const known = pegSets.get(rules);
  if (known) return known;
  const hasOwnPegs = isEdition(rules) || rules.kinds.some(({ pictureUrl }) => pictureUrl);
  const set = {
    rules: withoutPictures(rules),
    symbols: pegSymbols(rules),
    ...(hasOwnPegs && { editionPegs: shownPegs(kindsIn(rules)) }),
  };
  pegSets.set(rules, set);
  return set;
}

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
  placeTellers: PLACE_TELLERS,
  cursor,
  message,
});

/** What Show Score says. */
export const scoreText = (game: Game, notes: GameNotes = {}): string =>
  hasBalloons(game.rules) ? scoreMessage(game.rules, gameScore(game)) : triesSentence(...countedAs(game, notes));

/** What stands at the top right until Show Score is asked for. */
export const runningScore = (game: Game, notes: GameNotes = {}): string =>
  hasBalloons(game.rules) ? t('Score: {0}', gameScore(game)) : triesSentence(...countedAs(game, notes));
