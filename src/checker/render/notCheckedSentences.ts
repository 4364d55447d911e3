/** Why a call in the live world was not checked. */
import { t } from '../../l10n';
import type { ReasonNotChecked } from '../live/engineVerdict';

export function notCheckedSentence(whyNotChecked: ReasonNotChecked): string {
  switch (whyNotChecked.because) {
    case 'notAssigned':
      return t('The assignment sets no task for this method.');
    case 'badSecret':
      return t('The secret is not a valid one.');
    case 'nothingToDo':
      return t('An empty method would have done the same here. Try a board where it has work to do.');
    case 'unfinished':
      return t('The call did not finish.');
    case 'stacked':
      return t('Two things share the cell ({0}, {1}).', whyNotChecked.cell.x, whyNotChecked.cell.y);
    case 'twoOfAKind':
      return t('The character at ({0}, {1}) is on the board twice.', whyNotChecked.cell.x, whyNotChecked.cell.y);
    case 'notCovered':
      return whyNotChecked.sentence;
  }
}
