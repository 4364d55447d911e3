/** What the board says about the kind of game that it shows. */
import type { GameNotes } from '../formats/gameNotes';
import { languageTag, t } from '../l10n';
import { modeTitle } from './results';

/** Such as “31 December 2026”, with spaces at which no line breaks. */
const longDate = (date: string): string =>
  new Date(date)
    .toLocaleDateString(languageTag() === 'en' ? 'en-GB' : languageTag(), { dateStyle: 'long', timeZone: 'UTC' })
    .replaceAll(' ', '\u00a0');

/** Empty for free play. */
export const boardTitle = (notes: GameNotes): string =>
  modeTitle({ ...notes, daily: notes.daily && longDate(notes.daily) });

/** Empty unless the game was practice. */
export function practiceSentence({ isPractice, daily }: GameNotes): string {
  if (!isPractice) return '';
  return daily
    ? t('This was practice, so it does not count for your streak or statistics.')
    : t('This was practice, so it does not count for your statistics.');
}
