import type { ExtensionContext } from 'vscode';
import type { StartThread } from './coach/solverThreads';
import type { Commands } from './commands/run';
import type { Backups } from './files/backups';
import type { FilePlatform } from './files/filePlatform';
import type { Storage } from './files/storage';

/** What it takes to replace a user's file safely. */
export interface FileServices {
  readonly platform: FilePlatform;
  readonly storage: Storage;
  readonly backups: Backups;
}

export type JavaCommands = Commands<'checkCode' | 'showOnBoard' | 'checkSubmissions' | 'runMyCode' | 'callMyMethod'>;

/** What differs between the Node extension host and the browser's. */
export interface Platform extends FilePlatform {
  readonly startSolver: StartThread;
  readonly cores: number;
  /** Those that run Java, or that say why they cannot. */
  labCommands(context: ExtensionContext, services: FileServices): JavaCommands;
}
