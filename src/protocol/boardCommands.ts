import type { CommandId } from '../commandIds';

/** The commands that a button on the board may run. */
export const BOARD_COMMANDS = [
  'newGame',
  'save',
  'load',
  'showScore',
  'updateHighscores',
  'undo',
  'redo',
  'more',
  'toggleCoach',
  'hint',
  'reviewGame',
  'copyResult',
  'dailyGame',
  'showStatistics',
  'compareStrategies',
] as const satisfies CommandId[];

export type BoardCommand = (typeof BOARD_COMMANDS)[number];
