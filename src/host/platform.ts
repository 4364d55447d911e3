import type { ExtensionContext, Uri, WebviewPanel, WebviewView } from 'vscode';
import type { Edition } from '../assignment';
import type { RecordedChecks } from '../assignment/starter';
import type { StartThread } from './coach/solverThreads';
import type { CommandLock } from './commands/commandQueue';
import type { Commands } from './commands/run';
import type { Backups } from './files/backups';
import type { Editions } from './files/editions';
import type { FilePlatform } from './files/filePlatform';
import type { Storage } from './files/storage';

/** What it takes to read a user's file, and to replace it safely. */
export interface FileServices {
  readonly platform: FilePlatform;
  readonly storage: Storage;
  readonly backups: Backups;
  readonly editions: Editions;
}

export interface LabViews {
  readonly fillSideBar: (view: WebviewView) => void;
  readonly reviveReport: (panel: WebviewPanel, state: unknown) => Promise<void> | void;
  readonly reviveLiveWorld: (panel: WebviewPanel) => Promise<void> | void;
}

export interface LabFeatures extends LabViews {
  /** Gives the side bar to the lab that has just been made in this folder. */
  readonly showLab: (folder: Uri) => Promise<void>;
  /** Records the checks of an edition's own methods from its solution, which is in that folder. */
  readonly starterChecks: (edition: Edition, folder: Uri, lock: CommandLock) => Promise<RecordedChecks>;
  readonly commands: Commands<
    'checkCode' | 'handIn' | 'showOnBoard' | 'checkSubmissions' | 'openReport' | 'runMyCode' | 'callMyMethod'
  >;
}

/** What differs between the Node extension host and the browser's. */
export interface Platform extends FilePlatform {
  readonly startSolver: StartThread;
  readonly cores: number;
  /** Those that run Java, or that say why they cannot. */
  labFeatures(context: ExtensionContext, services: FileServices): LabFeatures;
}
