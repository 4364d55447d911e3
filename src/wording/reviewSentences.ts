/** What the review says about one row. */
import { t } from '../l10n';
import type { ReviewedRow } from '../solver/review';
import { grouped } from './names';

export const rowOutcome = ({ before, after }: ReviewedRow, isWin: boolean): string =>
  isWin ? t('Solved') : t('Codes: {0} → {1}', grouped(before), grouped(after));

/** If there was a better guess, it ends in a colon, and that guess is drawn after it. */
export function rowComment({ before, expected, bestExpected }: ReviewedRow, isWin: boolean, wasBest: boolean): string {
  // An average over one code says nothing.
  if (before === 1) return isWin ? t('Only this code was left, and you found it.') : t('Only one code was left:');
  return [
    ...(isWin ? [t('It was one of {0} possible codes.', grouped(before))] : []),
    t('On average it leaves {0}.', grouped(expected, 1)),
    wasBest ? t('The coach found nothing better.') : t('The best guess leaves {0}:', grouped(bestExpected, 1)),
  ].join(' ');
}
