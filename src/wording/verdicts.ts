/** What is said about rows and endings. */
import { isFull } from '../core/code';
import { rowAt, statusOf, triesOf, winningRow, type Game, type Order } from '../core/game';
import { JUDGE_TRAITS, tally, type Judge, type Marks } from '../core/judges';
import { hasBalloons, type Rules } from '../core/rules';
import { t } from '../l10n';
import { codeName, figureName, listOf } from './names';

/** "2 orange and 1 yellow", without the noun. For FriendJudge it also says where the exact ones are. */
export function marksPhrase(rules: Rules, marks: Marks, judge: Judge | null): string {
  const { exact, misplaced } = tally(marks);
  const places = marks.flatMap((mark, position) => (mark === 'exact' ? [position + 1] : []));
  const exactCount = hasBalloons(rules) ? t('{0} orange', exact) : t('{0} black', exact);
  const exactPart =
    judge && JUDGE_TRAITS[judge].tellsPlaces ? t('{0} (place {1})', exactCount, listOf(places)) : exactCount;
  const misplacedPart = hasBalloons(rules) ? t('{0} yellow', misplaced) : t('{0} white', misplaced);
  if (exact > 0) return misplaced > 0 ? t('{0} and {1}', exactPart, misplacedPart) : exactPart;
  return misplaced > 0 ? misplacedPart : t('nothing');
}

export function verdictSentence(game: Game, row: number): string {
  const { pegs, verdict } = rowAt(game, row);
  if (!verdict || !isFull(pegs)) return t('Row {0} is not judged.', row);
  const given = marksPhrase(game.rules, verdict.marks, verdict.judge);
  const guess = codeName(game.rules, pegs);
  return verdict.judge
    ? t('Row {0} ({1}): {2} gives {3}.', row, guess, figureName(verdict.judge), given)
    : t('Row {0} ({1}) has {2}.', row, guess, given);
}

export function triesSentence(game: Game, order?: Order): string {
  const tries = triesOf(game, order).length;
  const status = statusOf(game);
  if (status === 'won') return tries === 1 ? t('Solved in 1 try!') : t('Solved in {0} tries!', tries);
  if (status !== 'playing') return tries === 1 ? t('Unsolved after 1 try') : t('Unsolved after {0} tries', tries);
  return tries === 1 ? t('1 try so far') : t('{0} tries so far', tries);
}

/** Null while the game goes on. */
export function endingHeadline(game: Game, order?: Order): string | null {
  switch (statusOf(game)) {
    case 'playing':
      return null;
    case 'won':
      return hasBalloons(game.rules) && !order?.given
        ? t('You win on row {0}!', winningRow(game) ?? 0)
        : triesSentence(game, order);
    case 'outOfRows':
      return t('Out of rows.');
    case 'gaveUp':
      return t('You gave up.');
  }
}

export function endingSentence(game: Game, order?: Order): string | null {
  const headline = endingHeadline(game, order);
  return headline && t('{0} The secret was {1}.', headline, codeName(game.rules, game.secret));
}

/** `place` is null for a Super Cheat. */
export const cheatSentence = ({ rules, secret }: Game, row: number, place: number | null): string =>
  place === null
    ? t('NaughtyGuy fills row {0} with the secret: {1}.', row, codeName(rules, secret))
    : t('NaughtyGuy peeks: place {0} is {1}.', place + 1, codeName(rules, secret.slice(place, place + 1)));
