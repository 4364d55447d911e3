/** Why the engine has no opinion of a call in the live world. */
import { t } from '../../l10n';
import type { Silence } from '../live/engineVerdict';

export function silenceSentence(silence: Silence): string {
  switch (silence.because) {
    case 'notAssigned':
      return t('The assignment sets no task for this method.');
    case 'badSecret':
      return t('The secret is not a valid one.');
    case 'nothingToDo':
      return t('An empty method would have done the same here. Try a board where it has work to do.');
    case 'unfinished':
      return t('The call did not finish.');
    case 'stacked':
      return t('Two things share the cell ({0}, {1}).', silence.cell.x, silence.cell.y);
    case 'twoOfAKind':
      return t('The character at ({0}, {1}) is on the board twice.', silence.cell.x, silence.cell.y);
    case 'notCovered':
      return silence.sentence;
  }
}
