/** The names in this year's edition of the assignment, which the course's starter and ours share. */
import type { Judge } from '../../core/judges';
import type { Project } from '../projects/project';

export const WORLD = 'MastermindWorld';
export const SAVE_FILE = 'save.txt';
export const HIGHSCORE_FILE = 'highscore.txt';

export const CLASS_LETTERS = {
  Wombat: 'w',
  Dolphin: 'd',
  Pig: 'p',
  Elephant: 'e',
  OrangeBalloon: 'o',
  YellowBalloon: 'y',
  Block: 'b',
  Judge: 'j',
  NiceJudge: 'n',
  FriendJudge: 'f',
  NaughtyGuy: 'c',
};

export const JUDGE_CLASSES: Record<Judge, string> = { judge: 'Judge', nice: 'NiceJudge', friend: 'FriendJudge' };

/** The course's starter declares the first, and its handout uses the second. */
export const ALIASES: Readonly<Record<string, readonly string[]>> = {
  judgeCurrentRow: ['judgCurrentRow'],
  superCheat: ['supercheat'],
};

/** What the course's starter has in the bodies that are to be written. */
export const PROVIDED_LINES =
  /^(System\.out\.println\("\w+ looks at row " \+ row\)|MastermindWorld\.clearBalloons\(row\)|removeAllObjects\(\));$/;

export const PROVIDED_CLASSES = ['GWorld', 'Message'];

export const PROVIDED_METHODS = [
  'addObject',
  'getObjectChar',
  'getRandomNumber',
  'removeAllNonBlockObjects',
  'removeAllObjects',
  'removeBalloons',
  'showMessage',
  'getNumberOfYellowBalloons',
  'getNumberOfSpecificPegsInAnswer',
  'getNumberOfSpecificPegsInSecret',
];

/** Other years' assignments have a MastermindWorld too, with other pegs and rules. */
export const isOtherEdition = ({ lab, sources }: Project): boolean =>
  lab === 'greenfoot' && ![...sources].some(([name, text]) => name.includes('Wombat') || text.includes('Wombat'));
