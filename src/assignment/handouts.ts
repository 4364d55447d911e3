/** The two handouts' editions. A mastermind.json says only how it differs from one of these. */
import { englishNames } from '../core/code';
import { ANIMALS, CLASSIC } from '../core/rules';
import type { AssignedMethod, Assignment, ConsoleAssignment, GreenfootAssignment, Part } from './assignment';
import type { LabId } from './markers';

function method(part: Part, id: string, more: Partial<AssignedMethod> = {}): AssignedMethod {
  const [owner = '', name = ''] = id.split('.');
  const usual = { aliases: [], parameters: 0, bonus: false, isMarked: true, buildsOn: [] };
  return { id, inClass: owner, owner, name, part, ...usual, ...more };
}

const CLEARING = ['MastermindWorld.clearBalloons', 'MastermindWorld.clearAllBalloons'];

export const GREENFOOT_HANDOUT: GreenfootAssignment = {
  lab: 'greenfoot',
  length: ANIMALS.pegs,
  rows: ANIMALS.rows,
  pegs: ANIMALS.kinds.map(({ name, letter }) => ({ name: name.charAt(0).toUpperCase() + name.slice(1), letter })),
  score: ANIMALS.score,
  highscores: ANIMALS.highscores,
  solutionFolder: 'solution',
  classes: {},
  demoRequired: false,
  byHand: [],
  givesHints: true,
  methods: [
    method(1, 'MastermindWorld.initialize'),
    method(1, 'MastermindWorld.generateSecret'),
    method(1, 'MastermindWorld.clearBalloons', { parameters: 1 }),
    method(1, 'MastermindWorld.clearAllBalloons', { buildsOn: ['MastermindWorld.clearBalloons'] }),
    method(1, 'Judge.judgeRow', { parameters: 1, buildsOn: ['MastermindWorld.clearBalloons'] }),
    method(1, 'Judge.judgeCurrentRow', { aliases: ['judgCurrentRow'], buildsOn: ['Judge.judgeRow'] }),
    method(1, 'Judge.judgeAllRows', { buildsOn: ['Judge.judgeRow', 'Judge.judgeCurrentRow', ...CLEARING] }),
    method(2, 'NiceJudge.judgeRow', { parameters: 1, buildsOn: ['Judge.judgeRow'] }),
    method(2, 'FriendJudge.judgeRow', { parameters: 1, buildsOn: ['Judge.judgeRow'] }),
    method(2, 'NaughtyGuy.cheat'),
    method(2, 'NaughtyGuy.superCheat', { aliases: ['supercheat'], buildsOn: ['NaughtyGuy.cheat'] }),
    method(2, 'MastermindWorld.calculateRowScore', { parameters: 1 }),
    method(2, 'MastermindWorld.calculateMaxScore', { buildsOn: ['MastermindWorld.calculateRowScore'] }),
    method(2, 'MastermindWorld.showScore', { buildsOn: ['MastermindWorld.calculateMaxScore'] }),
    method(2, 'MastermindWorld.saveGame'),
    method(2, 'MastermindWorld.loadGame', { buildsOn: CLEARING }),
    method(2, 'MastermindWorld.updateHighscores', { bonus: true, buildsOn: ['MastermindWorld.calculateMaxScore'] }),
  ],
};

export const CONSOLE_HANDOUT: ConsoleAssignment = {
  lab: 'console',
  length: CLASSIC.pegs,
  pegs: englishNames(CLASSIC),
  repeats: true,
  classes: {},
  demoRequired: false,
  byHand: [],
  givesHints: true,
  methods: [
    method(1, 'RowOfColors.colorCount', { parameters: 1 }),
    method(1, 'RowOfColors.numCodeBlack', { parameters: 1 }),
    method(1, 'RowOfColors.numCodeWhite', {
      parameters: 1,
      buildsOn: ['RowOfColors.colorCount', 'RowOfColors.numCodeBlack'],
    }),
    method(2, 'Game.main', { parameters: 1, buildsOn: ['RowOfColors.numCodeBlack', 'RowOfColors.numCodeWhite'] }),
  ],
};

export const HANDOUTS: Readonly<Record<LabId, Assignment>> = { greenfoot: GREENFOOT_HANDOUT, console: CONSOLE_HANDOUT };

/** The Greenfoot classes that stand on the board and are no pegs, with their letters. Every edition has these. */
export const BOARD_LETTERS = {
  OrangeBalloon: 'o',
  YellowBalloon: 'y',
  Block: 'b',
  Judge: 'j',
  NiceJudge: 'n',
  FriendJudge: 'f',
  NaughtyGuy: 'c',
} as const;

/** The letter of an empty cell. */
export const NOTHING_LETTER = 'x';

/** The classes that an edition can rename. */
export const HANDOUT_CLASSES: Readonly<Record<LabId, readonly string[]>> = {
  greenfoot: [
    'MastermindWorld',
    ...Object.keys(BOARD_LETTERS),
    'GWorld',
    'Message',
    'Peg',
    'Balloon',
    'SpecialCharacter',
  ],
  console: ['RowOfColors', 'Game'],
};

/** The methods that come finished with the Greenfoot starter, ours or the course's. */
export const GREENFOOT_HELPERS = [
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
