import type { ExtensionContext, WebviewPanel } from 'vscode';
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

export interface Reports {
  readonly reviveReport: (panel: WebviewPanel, state: unknown) => Promise<void> | void;
}

export interface LabFeatures extends Reports {
  readonly commands: Commands<
    'checkCode' | 'showOnBoard' | 'checkSubmissions' | 'openReport' | 'runMyCode' | 'callMyMethod'
  >;
}

/** What differs between the Node extension host and the browser's. */
export interface Platform extends FilePlatform {
  readonly startSolver: StartThread;
  readonly cores: number;
  /** Those that run Java, or that say why they cannot. */
  labFeatures(context: ExtensionContext, services: FileServices): LabFeatures;
}
