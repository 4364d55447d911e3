/** What an edition calls the things that the checker has to find. */
import { className, type GreenfootAssignment } from '../../assignment';
import { FIGURES, type Figure } from '../../core/figures';
import { JUDGES, type Judge } from '../../core/judges';

export const SAVE_FILE = 'save.txt';
export const HIGHSCORE_FILE = 'highscore.txt';

export const INITIALIZE = 'MastermindWorld.initialize';
export const GENERATE_SECRET = 'MastermindWorld.generateSecret';
export const SAVE_GAME = 'MastermindWorld.saveGame';
export const LOAD_GAME = 'MastermindWorld.loadGame';

export const worldClass = (edition: GreenfootAssignment): string => className(edition, 'MastermindWorld');

const FIGURE_CLASSES = { judge: 'Judge', nice: 'NiceJudge', friend: 'FriendJudge', naughty: 'NaughtyGuy' };

export const figureClass = (edition: GreenfootAssignment, figure: Figure): string =>
  className(edition, FIGURE_CLASSES[figure]);

/** Undefined for a class of the handout that is no character. */
export const figureOf = (inClass: string): Figure | undefined =>
  FIGURES.find((figure) => FIGURE_CLASSES[figure] === inClass);

export const judgeOf = (edition: GreenfootAssignment, owner: string): Judge =>
  JUDGES.find((judge) => figureClass(edition, judge) === owner) ?? 'judge';
