/** Why the engine has no opinion of a call in the live world. */
import { t } from '../../l10n';
import type { Job } from '../greenfoot/edition';
import type { Silence } from '../live/engineVerdict';

/** What has to hold before the task says what a method should do. */
function needOf(job: Job): string {
  switch (job) {
    case 'judgeRow':
      return t('The task is about full rows only. Fill the row first.');
    case 'judgeCurrentRow':
      return t('The judge has to stand on the block beside a full row. Drag him there.');
    case 'judgeAllRows':
      return t('Each row has to be full or empty.');
    case 'cheat':
      return t('He has to stand in an empty cell for a peg. Drag him there.');
    case 'superCheat':
      return t('He has to stand in an empty row. Drag him there.');
    case 'loadGame':
      return t('save.txt has to hold the secret, and then one plain line for each cell.');
    case 'updateHighscores':
      return t('highscore.txt has to hold one number for each place, and nothing else.');
    case 'initialize':
      return t('The world has to be empty.');
    default:
      return t('That is not one of the rows that are played.');
  }
}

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
      return needOf(silence.job);
  }
}
