import {
  FilePermission,
  FileSystemError,
  FileType,
  workspace,
  type FileStat,
  type TextDocument,
  type Uri,
} from 'vscode';
import { decodeText, MAX_FILE_BYTES } from '../../formats/decode';
import { t } from '../../l10n';
import { fileErrorCause } from '../../wording/fileErrors';
import type { Action } from '../notify';
import { Refusal } from '../refusal';
import { fileKey } from './fileKey';
import type { FilePlatform } from './filePlatform';

export const nameOf = (uri: Uri): string => uri.path.slice(uri.path.lastIndexOf('/') + 1);

export const hasSeveralFolders = (): boolean => (workspace.workspaceFolders?.length ?? 0) > 1;

/** How a message names a file. Each of several folders may have a save.txt. */
export const fileTitle = (uri: Uri): string =>
  hasSeveralFolders() && workspace.getWorkspaceFolder(uri) ? workspace.asRelativePath(uri, true) : nameOf(uri);

export const sameUri = (a: Uri, b: Uri): boolean => fileKey(a) === fileKey(b);

export const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

export const sameBytes = (a: Uint8Array, b: Uint8Array): boolean =>
  a.length === b.length && a.every((byte, index) => byte === b[index]);

/** The open document, if it holds text that the disk does not. */
export const unsavedDocument = (uri: Uri): TextDocument | undefined =>
  workspace.textDocuments.find((document) => (document.isDirty || document.isUntitled) && sameUri(document.uri, uri));

const cannotRead = (uri: Uri, error: unknown): Refusal =>
  new Refusal(t('Cannot read {0}: {1}.', fileTitle(uri), fileErrorCause(error)));

const tooLarge = (uri: Uri): Refusal =>
  new Refusal(
    t('{0} is over 1 MiB, far too large for a Mastermind file; check that it is the right one.', fileTitle(uri)),
  );

/** Undefined if nothing is there. */
export async function statOf(uri: Uri): Promise<FileStat | undefined> {
  try {
    const stat = await workspace.fs.stat(uri);
    // A link to nowhere has this bit alone.
    return stat.type === FileType.SymbolicLink ? undefined : stat;
  } catch (error) {
    if (error instanceof FileSystemError && error.code === 'FileNotFound') return undefined;
    throw cannotRead(uri, error);
  }
}

export async function readBytes(uri: Uri, limit = MAX_FILE_BYTES): Promise<Uint8Array | undefined> {
  const stat = await statOf(uri);
  if (!stat) return undefined;
  if (stat.type & FileType.Directory)
    throw new Refusal(t('{0} is a folder, not a file; rename that folder.', fileTitle(uri)));
  if (stat.size > limit) throw tooLarge(uri);
  try {
    return await workspace.fs.readFile(uri);
  } catch (error) {
    throw cannotRead(uri, error);
  }
}

/** What the user sees: the editor's text if it is unsaved, else the disk's, since an open document can be stale. */
export async function readText(uri: Uri): Promise<string | undefined> {
  const unsaved = unsavedDocument(uri)?.getText();
  if (unsaved !== undefined && unsaved.length > MAX_FILE_BYTES) throw tooLarge(uri);
  if (unsaved !== undefined) return unsaved;
  const bytes = await readBytes(uri);
  return bytes && decodeText(bytes);
}

/** `waysOut` are offered if the write fails. */
export async function writeBytes(
  platform: Pick<FilePlatform, 'atomicWriter'>,
  uri: Uri,
  bytes: Uint8Array,
  ...waysOut: Action[]
): Promise<void> {
  try {
    const readOnly = workspace.fs.isWritableFileSystem(uri.scheme) === false;
    if (readOnly || ((await statOf(uri))?.permissions ?? 0) & FilePermission.Readonly)
      throw FileSystemError.NoPermissions(uri);
    await (platform.atomicWriter(uri)?.(bytes) ?? writeThroughEditor(uri, bytes));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(t('Cannot write {0}: {1}.', fileTitle(uri), fileErrorCause(error)), ...waysOut);
  }
}

/** A virtual file system has no atomic replace, so the old contents are put back if the write fails. */
async function writeThroughEditor(uri: Uri, bytes: Uint8Array): Promise<void> {
  const old = await readBytes(uri, Infinity);
  try {
    await workspace.fs.writeFile(uri, bytes);
  } catch (error) {
    if (old) await workspace.fs.writeFile(uri, old).then(undefined, () => undefined);
    throw error;
  }
}

export async function requireText(uri: Uri): Promise<string> {
  const text = await readText(uri);
  if (text === undefined)
    throw new Refusal(t('There is no {0} to load; run Save first, or check the folder.', fileTitle(uri)));
  return text;
}
