/** What an edition calls the things that the checker has to find. */
import { className, type AssignedMethod, type GreenfootAssignment } from '../../assignment';
import type { Figure } from '../../core/figures';
import { JUDGES, type Judge } from '../../core/judges';

export const SAVE_FILE = 'save.txt';
export const HIGHSCORE_FILE = 'highscore.txt';

export const INITIALIZE = 'MastermindWorld.initialize';
export const GENERATE_SECRET = 'MastermindWorld.generateSecret';

/** A method's name in the handout, which says what it has to do. The three judges share one. */
export type Job =
  | 'initialize'
  | 'generateSecret'
  | 'clearBalloons'
  | 'clearAllBalloons'
  | 'judgeRow'
  | 'judgeCurrentRow'
  | 'judgeAllRows'
  | 'cheat'
  | 'superCheat'
  | 'calculateRowScore'
  | 'calculateMaxScore'
  | 'showScore'
  | 'saveGame'
  | 'loadGame'
  | 'updateHighscores';

export const jobOf = ({ id }: Pick<AssignedMethod, 'id'>): Job => id.slice(id.indexOf('.') + 1) as Job;

export const worldClass = (edition: GreenfootAssignment): string => className(edition, 'MastermindWorld');

const FIGURE_CLASSES = { judge: 'Judge', nice: 'NiceJudge', friend: 'FriendJudge', naughty: 'NaughtyGuy' };

export const figureClass = (edition: GreenfootAssignment, figure: Figure): string =>
  className(edition, FIGURE_CLASSES[figure]);

export const judgeOf = (edition: GreenfootAssignment, owner: string): Judge =>
  JUDGES.find((judge) => figureClass(edition, judge) === owner) ?? 'judge';
