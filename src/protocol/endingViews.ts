/** What stands beside a finished board. */
import type { Code } from '../core/code';
import type { Status } from '../core/game';
import type { BoardCommand } from './boardCommands';

export interface EndingAction {
  readonly command: BoardCommand;
  readonly label: string;
}

export interface EndingView {
  readonly status: Status;
  readonly headline: string;
  readonly secret: Code;
  /** The help that the game had, and whatever else qualifies its result. */
  readonly help: string;
  /** Empty unless the game is one that people race on. */
  readonly time: string;
  readonly mainAction: EndingAction;
  readonly otherActions: readonly EndingAction[];
}

export interface SpreadColumn {
  /** 0 stands for the games that were not solved. */
  readonly tries: number;
  readonly games: number;
  readonly holdsThisGame: boolean;
}

/** What a daily game that counts adds to its ending. */
export interface DailyView {
  readonly streak: number;
  readonly bestStreak: number;
  readonly daysWon: number;
  readonly spread: readonly SpreadColumn[];
  /** When the next day's game comes out, in milliseconds. The page may be in another time zone than the host. */
  readonly nextAt: number;
}
