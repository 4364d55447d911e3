import type { ExtensionContext, Uri } from 'vscode';
import type { StartThread } from './coach/solverThreads';
import type { Commands } from './commands/run';
import type { Backups } from './files/backups';
import type { Storage } from './files/storage';

/** What it takes to replace a user's file safely. */
export interface FileServices {
  readonly platform: Platform;
  readonly storage: Storage;
  readonly backups: Backups;
}

/** What differs between the Node extension host and the browser's. */
export interface Platform {
  /** Replaces a file in one step, or is undefined for a file that only the editor can reach. */
  atomicWriter(uri: Uri): ((bytes: Uint8Array) => Promise<void>) | undefined;
  /** Keeps other windows out while `work` runs. The name is a path in the extension's storage. */
  withLock<T>(name: string, work: () => Promise<T>): Promise<T>;
  readonly startSolver: StartThread;
  /** Those that run Java, or that say why they cannot. */
  labCommands(context: ExtensionContext, services: FileServices): Commands;
}
