/** The tasks about scores, each with an example that fits the edition. */
import { times } from '../../core/values';
import { scoreMessage, scoreOfMarks } from '../../core/score';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import type { GreenfootAssignment } from '../assignment';
import { firstHighscores } from '../greenfootRules';
import { code, paragraph } from './markdown';
import { workedExample } from './workedExample';

/** With a score that a row can have, and if possible one that changes the list without a tie. */
export function highscoreTask(assignment: GreenfootAssignment): string {
  const before = firstHighscores(assignment);
  const ofExample = scoreOfMarks(assignment, workedExample(assignment));
  const allExact = times(assignment.length, (count) => scoreOfMarks(assignment, { exact: count + 1, misplaced: 0 }));
  const score =
    [ofExample, ...allExact].find((points) => points > Math.min(...before) && !before.includes(points)) ?? ofExample;
  const after = [...before, score].sort((a, b) => b - a).slice(0, before.length);
  return paragraph(
    before.length === 1
      ? t('Keeps the best score in highscore.txt.')
      : t(
          'Keeps the best {0} scores in highscore.txt, highest first, on one line with a space between them.',
          before.length,
        ),
    t('If the best row scores {0}, {1} becomes {2}.', score, code(before.join(' ')), code(after.join(' '))),
  );
}

export function showScoreTask(assignment: GreenfootAssignment): string {
  const { message, comments } = assignment.score;
  const score = scoreOfMarks(assignment, workedExample(assignment));
  const steps = comments.map(({ from, text }) => t('{0} from {1}', text ? code(text) : t('nothing'), from));
  return paragraph(
    t('Shows a message for the best row’s score. For {0} it is {1}.', score, code(scoreMessage(assignment, score))),
    message.includes('{comment}') && t('The comment goes by the score: {0}.', listOf(steps)),
  );
}
