/** What each of the Greenfoot lab's methods has to do, in the words of the task sheet. */
import { times } from '../../core/values';
import { scoreMessage, scoreOfMarks } from '../../core/score';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { className, type GreenfootAssignment } from '../assignment';
import { firstHighscores, pegLetters, worldSize } from '../greenfootRules';
import { code, paragraph, plain } from './markdown';
import type { WorkedExample } from './workedExample';

/** With a score that a row can have, and if possible one that changes the list without a tie. */
function highscoreTask(assignment: GreenfootAssignment, example: WorkedExample): string {
  const before = firstHighscores(assignment);
  const ofExample = scoreOfMarks(assignment, example);
  const allExact = times(assignment.length, (count) => scoreOfMarks(assignment, { exact: count + 1, misplaced: 0 }));
  const score =
    [ofExample, ...allExact].find((points) => points > Math.min(...before) && !before.includes(points)) ?? ofExample;
  const after = [...before, score].sort((a, b) => b - a).slice(0, before.length);
  return paragraph(
    before.length === 1
      ? t('Keeps the best score in highscore.txt.')
      : t('Keeps the best {0} scores in highscore.txt, highest first.', before.length),
    t('If the best row scores {0}, {1} becomes {2}.', score, code(before.join(' ')), code(after.join(' '))),
  );
}

function showScoreTask(assignment: GreenfootAssignment, example: WorkedExample): string {
  const { message, comments } = assignment.score;
  const score = scoreOfMarks(assignment, example);
  const steps = comments.map(({ from, text }) => t('{0} from {1}', text ? code(text) : t('nothing'), from));
  return paragraph(
    t('Shows a message for the best row’s score. For {0} it is {1}.', score, code(scoreMessage(assignment, score))),
    message.includes('{comment}') && t('The comment goes by the score: {0}.', listOf(steps)),
  );
}

/** By the methods' ids. */
export function greenfootTasks(assignment: GreenfootAssignment, example: WorkedExample): Record<string, string> {
  const { length, rows, score } = assignment;
  const { width, height } = worldSize(assignment);
  const letters = pegLetters(assignment);
  const named = (inHandout: string): string => plain(className(assignment, inHandout));
  const characters = listOf(['Judge', 'NiceJudge', 'FriendJudge', 'NaughtyGuy'].map(named));
  return {
    'MastermindWorld.initialize': t(
      'Fills row 0 and column {0} with blocks, and puts these at x 0-3 of row 0: {1}.',
      length,
      characters,
    ),
    'MastermindWorld.generateSecret': t(
      'Sets `secret` to {0} random letters from {1}, repeats allowed, and prints it.',
      length,
      code(letters.join(' ')),
    ),
    'MastermindWorld.clearBalloons': t('Removes the balloons of one row.'),
    'MastermindWorld.clearAllBalloons': t('Removes every balloon.'),
    'Judge.judgeRow': t(
      'Replaces a full row’s balloons with one orange for each exact peg, starting at x {0}.',
      length + 1,
    ),
    'Judge.judgeCurrentRow': t('Judges the row beside which he stands.'),
    'Judge.judgeAllRows': t('Judges every row. Each is full or empty.'),
    'NiceJudge.judgeRow': t('Like {0}, then one yellow for each misplaced peg, with no gaps.', named('Judge')),
    'FriendJudge.judgeRow': t(
      'Like {0}, but an exact peg at x gets its orange at x + {1}. Each misplaced peg gets a yellow, in any free balloon cell.',
      named('Judge'),
      length + 1,
    ),
    'NaughtyGuy.cheat': t('Puts the secret’s peg in the empty cell where he stands, then returns to (3, 0).'),
    'NaughtyGuy.superCheat': t('Puts the whole secret in the empty row where he stands, then returns to (3, 0).'),
    'MastermindWorld.calculateRowScore': t(
      'Returns {0} for each orange balloon in the row and {1} for each yellow. Returns 0 if the row is not 1 to {2}.',
      score.exact,
      score.misplaced,
      rows,
    ),
    'MastermindWorld.calculateMaxScore': t('Returns the best row’s score.'),
    'MastermindWorld.showScore': showScoreTask(assignment, example),
    'MastermindWorld.saveGame': t(
      'Writes save.txt: the secret, then a line of letter, x and y, such as {0}, for each of the {1} cells. A bare block is written as `x`.',
      code(`${letters[example.guess[0] ?? 0] ?? ''} 0 1`),
      width * height,
    ),
    'MastermindWorld.loadGame': t(
      'Replaces the secret and all but the blocks with what save.txt says. That file has the secret, then a line of letter, x and y for each cell.',
    ),
    'MastermindWorld.updateHighscores': highscoreTask(assignment, example),
  };
}
