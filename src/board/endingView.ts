import { statusOf, triesOf, type Game } from '../core/game';
import type { GameNotes } from '../formats/gameNotes';
import { countedAs } from '../formats/gameResult';
import { t } from '../l10n';
import type { EndingAction, EndingView } from '../protocol';
import { practiceSentence } from '../wording/endings';
import { helpSentence, timeTaken } from '../wording/results';
import { endingHeadline } from '../wording/verdicts';

/** Null while the game goes on. */
export function endingView(game: Game, notes: GameNotes, canRecord: boolean): EndingView | null {
  const [ended, order] = countedAs(game, notes);
  const headline = endingHeadline(ended, order);
  if (headline === null) return null;
  const status = statusOf(ended);
  const isReplayed = headline !== endingHeadline(game, order);
  const remarks = [helpSentence(notes), practiceSentence(notes), isReplayed && t('That is how this game first ended.')];
  const isRace = (notes.challenge ?? notes.given) !== undefined;
  const outcome = { isWon: status === 'won', hasTries: triesOf(ended, order).length > 0, canRecord };
  return {
    status,
    headline,
    secret: game.secret,
    help: remarks.filter(Boolean).join(' '),
    time: isRace && outcome.isWon ? timeTaken(notes) : '',
    ...actionsAfter(notes, outcome),
  };
}

/** What most players want next comes first. An action that would have nothing to work on is left out. */
function actionsAfter(
  { daily, challenge, level, isPractice }: GameNotes,
  { isWon, hasTries, canRecord }: Record<'isWon' | 'hasTries' | 'canRecord', boolean>,
): Pick<EndingView, 'mainAction' | 'otherActions'> {
  const share: EndingAction = { command: 'copyResult', label: t('Copy Result to Share') };
  const record: EndingAction[] = canRecord ? [{ command: 'updateHighscores', label: t('Record Score') }] : [];
  const review: EndingAction[] = hasTries ? [{ command: 'reviewGame', label: t('Review') }] : [];
  const copy: EndingAction[] = hasTries ? [{ command: 'copyResult', label: t('Copy Result') }] : [];
  if (daily && isPractice)
    return { mainAction: { command: 'dailyGame', label: t('Today’s Game') }, otherActions: [...review, ...copy] };
  if (daily)
    return { mainAction: share, otherActions: [...review, { command: 'showStatistics', label: t('Statistics') }] };

  const isChallenge = challenge !== undefined;
  const label = isChallenge ? t('New Challenge') : level ? t('Next Puzzle') : t('Play Again');
  const another: EndingAction = { command: 'newGame', label };
  return isChallenge && isWon && !isPractice
    ? { mainAction: share, otherActions: [...record, another, ...review] }
    : { mainAction: another, otherActions: [...record, ...review, ...copy] };
}
