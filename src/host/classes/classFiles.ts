/** A class's folder, its download and a teacher's files, through the editor's file API. */
import { FileSystemError, FileType, Uri, workspace } from 'vscode';
import { editionsSought, parsePoints } from '../../checker';
import { replaceFile } from '../../disk/atomicWrite';
import { t } from '../../l10n';
import {
  FILES,
  MOST_GRADEBOOK_BYTES,
  openFolderDownload,
  openZippedDownload,
  requireGradebookSize,
  withClassLock,
  type Answers,
  type ClassFolder,
  type Download,
  type TeacherFiles,
} from '../../marking';
import { fileErrorCause } from '../../wording/fileErrors';
import { nameOf, readBytes, readText, statOf, writeBytes } from '../files/disk';
import type { FilePlatform } from '../files/filePlatform';
import { readEdition } from '../files/assignmentFile';
import { treeAt } from '../labs/folders';
import { Refusal } from '../refusal';

export const toUrl = (uri: Uri): URL => new URL(uri.toString());
export const toUri = (url: URL): Uri => Uri.parse(url.href);

export function refuseAbsent(uri: Uri): never {
  throw new Refusal(t('There is no {0}.', nameOf(uri)));
}

const isFolder = async (uri: Uri): Promise<boolean> => (((await statOf(uri))?.type ?? 0) & FileType.Directory) !== 0;

/** A class tidies its folders once for a run, and not after each of its many files. */
export const CLASS_WRITER: Pick<FilePlatform, 'atomicWriter'> = {
  atomicWriter: (uri) => (uri.scheme === 'file' ? (bytes) => replaceFile(uri.fsPath, bytes) : undefined),
};

export function classFolderAt(root: Uri): ClassFolder {
  const at = (path: string): Uri => Uri.joinPath(root, path);
  const url = toUrl(root);
  const cannotWrite =
    (path: string) =>
    (error: unknown): never => {
      throw new Refusal(t('Cannot write {0}: {1}.', path, fileErrorCause(error)));
    };
  return {
    url,
    list: async (path) =>
      (await isFolder(at(path))) ? (await workspace.fs.readDirectory(at(path))).map(([name]) => name) : [],
    isFolder: (path) => isFolder(at(path)).catch(() => false),
    read: (path) => readBytes(at(path), Infinity),
    async write(path, bytes) {
      await workspace.fs.createDirectory(Uri.joinPath(at(path), '..')).then(undefined, cannotWrite(path));
      await writeBytes(CLASS_WRITER, at(path), bytes);
    },
    remove: async (path) =>
      workspace.fs.delete(at(path), { recursive: true }).then(undefined, (error: unknown) => {
        if (!(error instanceof FileSystemError && error.code === 'FileNotFound')) cannotWrite(path)(error);
      }),
    inside: (name) => classFolderAt(at(name)),
    // Elsewhere there can be no lock, and a class's own look before each write has to do.
    exclusively: (work) => (root.scheme === 'file' ? withClassLock(url, at(FILES.lock).fsPath, work) : work()),
  };
}

export async function readGradebookFile(uri: Uri): Promise<Uint8Array> {
  requireGradebookSize((await statOf(uri))?.size ?? 0, nameOf(uri));
  return (await readBytes(uri, MOST_GRADEBOOK_BYTES)) ?? refuseAbsent(uri);
}

export const TEACHER_FILES: TeacherFiles = {
  exists: async (file) => (await statOf(toUri(file)).catch(() => undefined)) !== undefined,
  edition: (file) => readEdition(toUri(file)),
  async points(file, assignment) {
    const uri = toUri(file);
    return parsePoints((await readText(uri)) ?? refuseAbsent(uri), nameOf(uri), editionsSought(assignment));
  },
  bytes: (file) => readGradebookFile(toUri(file)),
};

export interface Source {
  readonly uri: Uri;
  /** The folder that holds it, in which each of its classes gets a folder. */
  readonly parent: Uri;
  /** Where the teacher's own files are likeliest: in the download if it is a folder, and beside it. */
  readonly nearby: readonly [Uri, ...Uri[]];
  open(): Promise<Download>;
}

export async function sourceAt(uri: Uri): Promise<Source> {
  const { type } = (await statOf(uri)) ?? refuseAbsent(uri);
  const parent = Uri.joinPath(uri, '..');
  if (type & FileType.Directory)
    return { uri, parent, nearby: [uri, parent], open: () => openFolderDownload(treeAt(uri)) };
  const open = async (): Promise<Download> =>
    openZippedDownload(uri.scheme === 'file' ? uri.fsPath : await workspace.fs.readFile(uri), nameOf(uri));
  return { uri, parent, nearby: [parent], open };
}

/** The download that a class was last marked from, if it is still there. */
export async function sourceOf({ places: { source } }: Answers): Promise<Source | undefined> {
  return source && (await TEACHER_FILES.exists(source)) ? sourceAt(toUri(source)) : undefined;
}

export async function withDownload<T>(source: Source, work: (download: Download) => Promise<T>): Promise<T> {
  const download = await source.open();
  return work(download).finally(download.close);
}
