/** The folder that holds one marked class, and the names of the files there. */
import { CannotCheck, type LabId } from '../assignment';
import { Locked, withLock } from '../disk/lock';
import { t } from '../l10n';

/** Paths have forward slashes. A failure is thrown as a sentence that names the file. */
export interface ClassFolder {
  readonly url: URL;
  /** Empty if the folder is not there. */
  list(path: string): Promise<string[]>;
  isFolder(path: string): Promise<boolean>;
  /** Undefined if the file is not there. */
  read(path: string): Promise<Uint8Array | undefined>;
  /** Replaces the file in one step, and makes the folders on the way. */
  write(path: string, bytes: Uint8Array): Promise<void>;
  /** A file, or a folder with all that it holds. It need not be there. */
  remove(path: string): Promise<void>;
  inside(name: string): ClassFolder;
  /** Keeps every other run out while `work` lasts. Throws ClassIsBusy if another does not end soon. */
  exclusively<T>(work: () => Promise<T>): Promise<T>;
}

export const FILES = {
  decisions: 'decisions.csv',
  history: 'history.csv',
  points: 'points.csv',
  csv: 'results.csv',
  json: 'results.json',
  canvas: 'canvas.csv',
  gradebook: 'gradebook.csv',
  report: 'report.html',
  feedback: 'feedback',
  feedbackZip: 'feedback.zip',
  /** Copies of people's files that we had to replace. */
  kept: 'kept',
  store: '.marking',
  lock: '.marking.lock',
} as const;

/** For a lab whose marks cannot go in canvas.csv. */
export const furtherCanvasName = (lab: LabId): string => `canvas-${lab}.csv`;

export const nameIn = ({ pathname }: URL): string => decodeURIComponent(pathname.split('/').findLast(Boolean) ?? '');

/** `path` is relative to the folder, and encoded as in a URL. */
export const urlIn = (folder: URL, path: string): URL =>
  new URL(new URL(path, folder.href.replace(/\/?$/, '/')).href.replace(/(?<!\/)\/$/, ''));

export const readText = async (folder: ClassFolder, path: string): Promise<string | undefined> =>
  folder.read(path).then((bytes) => bytes && new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes));

export class ClassIsBusy extends CannotCheck {}

/** Longer than a report takes to save, and than the lock of a killed run takes to lapse. */
const LONGEST_WAIT_MILLISECONDS = 10_000;

/** `exclusively`, for a folder on a disk. `path` is that of its `FILES.lock`. */
export const withClassLock = <T>(folder: URL, path: string, work: () => Promise<T>): Promise<T> =>
  withLock(path, work, LONGEST_WAIT_MILLISECONDS).catch((error: unknown) => {
    if (!(error instanceof Locked)) throw error;
    throw new ClassIsBusy(t('A class in {0} is being marked already; wait for it, or cancel it.', nameIn(folder)));
  });

/** A mark may depend on the file, so nothing goes on without it. */
export const missingFile = (folder: ClassFolder, path: string): CannotCheck =>
  new CannotCheck(
    t(
      '{0} is missing from {1}, or is damaged or out of date, so nothing was changed. Wait until the folder has synced, or bring the whole folder back from a backup. If it is lost, mark the class anew in another folder.',
      path,
      nameIn(folder.url),
    ),
  );
