/** What the live world draws. */
import type { Cell } from '../core/cells';
import type { BoardView, Piece } from './boardViews';

export interface LogEntry {
  readonly id: number;
  /** A call as it would be written, or a sentence. */
  readonly title: string;
  readonly printed?: string;
  readonly returned?: string | null;
  readonly error?: string;
  /** The line that the error leads to, such as `Judge.java:12`. */
  readonly line?: string;
  readonly agrees?: boolean | null;
  /** Why the engine disagrees. */
  readonly objection?: string;
  /** Why the call was not checked. */
  readonly whyNotChecked?: string;
  readonly note?: string;
  readonly canRestore?: boolean;
  readonly canPutBack?: boolean;
  readonly hasBoard?: boolean;
  readonly written?: readonly string[];
}

export interface LiveView {
  readonly folder: string;
  readonly board: BoardView;
  readonly secret: string;
  /** What can be placed, and the key for each. */
  readonly tray: readonly { readonly piece: Piece; readonly letter: string }[];
  /** Each judge's `Class.method` for one row, and the key for it. */
  readonly judges: readonly { readonly name: string; readonly letter: string }[];
  /** The world's methods that have a button, as `Class.method`. */
  readonly worldCalls: readonly string[];
  /** Why the world is not that of the latest code. */
  readonly staleBecause: string | null;
  /** Set while the board follows the debugger. */
  readonly step: string | null;
  /** Set if the code has changed since that recording. */
  readonly stepWarning: string | null;
  /** The engine's board, for the entry with this id. */
  readonly engine: { readonly id: number; readonly board: BoardView } | null;
  readonly marked: readonly Cell[];
  readonly log: readonly LogEntry[];
  readonly running: string | null;
  readonly lastCall: string | null;
}
