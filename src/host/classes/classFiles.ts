/** A class's folder, its download and a teacher's files, through the editor's file API. */
import { FileType, Uri, workspace } from 'vscode';
import { editionsSought, parsePoints } from '../../checker';
import { t } from '../../l10n';
import {
  MOST_GRADEBOOK_BYTES,
  openFolderDownload,
  openZippedDownload,
  requireGradebookSize,
  urlOf,
  type Answers,
  type ClassFolder,
  type Download,
  type TeacherFiles,
} from '../../marking';
import { fileErrorCause } from '../../wording/fileErrors';
import { nameOf, readBytes, readText, sameUri, statOf, writeBytes } from '../files/disk';
import type { FilePlatform } from '../files/filePlatform';
import { readEdition } from '../labs/assignmentFile';
import { treeAt } from '../labs/folders';
import { Refusal } from '../refusal';

export const toUrl = (uri: Uri): URL => new URL(uri.toString());
export const toUri = (url: URL): Uri => Uri.parse(url.href);

export function refuseAbsent(uri: Uri): never {
  throw new Refusal(t('There is no {0}.', nameOf(uri)));
}

export function classFolderAt(root: Uri, platform: FilePlatform): ClassFolder {
  const at = (path: string): Uri => Uri.joinPath(root, path);
  const cannotWrite =
    (path: string) =>
    (error: unknown): never => {
      throw new Refusal(t('Cannot write {0}: {1}.', path, fileErrorCause(error)));
    };
  return {
    list: async (path) =>
      (await statOf(at(path))) ? (await workspace.fs.readDirectory(at(path))).map(([name]) => name) : [],
    read: (path) => readBytes(at(path), Infinity),
    async write(path, bytes) {
      await workspace.fs.createDirectory(Uri.joinPath(at(path), '..')).then(undefined, cannotWrite(path));
      await writeBytes(platform, at(path), bytes);
    },
    remove: async (path) => workspace.fs.delete(at(path)).then(undefined, cannotWrite(path)),
  };
}

export async function readGradebookFile(uri: Uri): Promise<Uint8Array> {
  requireGradebookSize((await statOf(uri))?.size ?? 0, nameOf(uri));
  return (await readBytes(uri, MOST_GRADEBOOK_BYTES)) ?? refuseAbsent(uri);
}

export const TEACHER_FILES: TeacherFiles = {
  exists: async (file) => (await statOf(toUri(file))) !== undefined,
  edition: (file) => readEdition(toUri(file)),
  async points(file, assignment) {
    const uri = toUri(file);
    return parsePoints((await readText(uri)) ?? refuseAbsent(uri), nameOf(uri), editionsSought(assignment));
  },
  gradebook: (file) => readGradebookFile(toUri(file)),
};

export interface Source {
  readonly uri: Uri;
  /** Where a new class's results go: the folder itself, or the one that holds the zip. */
  readonly folder: Uri;
  /** `results` is where they are, if that is elsewhere. */
  open(results?: Uri): Promise<Download>;
}

export async function sourceAt(uri: Uri): Promise<Source> {
  const { type } = (await statOf(uri)) ?? refuseAbsent(uri);
  if (type & FileType.Directory) {
    const except = (results?: Uri): string[] =>
      results && sameUri(Uri.joinPath(results, '..'), uri) ? [nameOf(results)] : [];
    return { uri, folder: uri, open: (results) => openFolderDownload(treeAt(uri), except(results)) };
  }
  const open = async (): Promise<Download> =>
    openZippedDownload(uri.scheme === 'file' ? uri.fsPath : await workspace.fs.readFile(uri), nameOf(uri));
  return { uri, folder: Uri.joinPath(uri, '..'), open };
}

/** The download that a class in this folder was marked from, if it is still there. */
export async function sourceOf(folder: Uri, { places }: Answers): Promise<Source | undefined> {
  const uri = places.source === undefined ? undefined : toUri(urlOf(toUrl(folder), places.source));
  return uri && (await statOf(uri)) ? sourceAt(uri) : undefined;
}

export async function withDownload<T>(
  source: Source,
  results: Uri,
  work: (download: Download) => Promise<T>,
): Promise<T> {
  const download = await source.open(results);
  return work(download).finally(download.close);
}
