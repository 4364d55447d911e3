import pLimit from 'p-limit';
import { FileType, RelativePattern, Uri, workspace } from 'vscode';
import { t } from '../../l10n';
import { fileErrorCause } from '../../wording/fileErrors';
import { Refusal } from '../refusal';
import { fileTitle, readBytes, sameBytes, statOf } from './disk';
import { fileKey } from './fileKey';
import { afterRename, type Rename } from './renames';
import type { Storage } from './storage';

const SHELF = 'previous';
/** Of each kind, so that Save's own versions never push out a person's. */
const KEPT_VERSIONS = 20;
const BY_SAVE = '.saved.txt';
/** What Save last wrote to the file, by which it knows its own work. */
const LAST_WRITTEN = 'written.txt';

interface Version {
  readonly number: number;
  readonly isBySave: boolean;
  readonly uri: Uri;
}

const versionIn = (folder: Uri, number: number, isBySave: boolean): Uri =>
  Uri.joinPath(folder, `${number}${isBySave ? BY_SAVE : '.txt'}`);

/** Newest first. */
async function versionsIn(folder: Uri): Promise<Version[]> {
  const entries = (await statOf(folder)) ? await workspace.fs.readDirectory(folder) : [];
  return entries
    .map(([name]) => ({
      number: parseInt(name, 10),
      isBySave: name.endsWith(BY_SAVE),
      uri: Uri.joinPath(folder, name),
    }))
    .filter((version) => !Number.isNaN(version.number))
    .sort((a, b) => b.number - a.number);
}

async function lastWrittenIn(folder: Uri): Promise<Uint8Array | undefined> {
  const written = await readBytes(Uri.joinPath(folder, LAST_WRITTEN), Infinity);
  return written?.length ? written : undefined;
}

async function isBySave(folder: Uri, bytes: Uint8Array): Promise<boolean> {
  const written = await lastWrittenIn(folder);
  return written !== undefined && sameBytes(written, bytes);
}

/** By age, not by number: what a restore has just set aside has the lowest number. */
async function makeRoomAmong(versions: readonly Version[]): Promise<void> {
  if (versions.length < KEPT_VERSIONS) return;
  const dated = await Promise.all(
    versions.map(async ({ uri }) => ({ uri, time: (await workspace.fs.stat(uri)).mtime })),
  );
  for (const { uri } of dated.sort((a, b) => b.time - a.time).slice(KEPT_VERSIONS - 1)) await workspace.fs.delete(uri);
}

/** What `from` holds becomes the newest part of `to`. */
async function merge(from: Uri, to: Uri): Promise<void> {
  if (from.path === to.path || !(await statOf(from))) return;
  let number = (await versionsIn(to))[0]?.number ?? 0;
  await workspace.fs.createDirectory(to);
  for (const version of (await versionsIn(from)).reverse())
    await workspace.fs.rename(version.uri, versionIn(to, ++number, version.isBySave));
  const written = Uri.joinPath(from, LAST_WRITTEN);
  if (await statOf(written)) await workspace.fs.rename(written, Uri.joinPath(to, LAST_WRITTEN), { overwrite: true });
  await workspace.fs.delete(from, { recursive: true });
}

/** What Save replaced, in the extension's own storage: a folder for each file, and a numbered copy for each version. */
export class Backups {
  /** In this window, by Save or by a student's code. */
  lastWritten: Uri | undefined;
  private readonly afterMoves = pLimit(1);

  constructor(private readonly storage: Storage) {}

  async keep(file: Uri, bytes: Uint8Array): Promise<void> {
    try {
      const folder = await this.folderOf(file);
      const versions = await versionsIn(folder);
      const bySave = await isBySave(folder, bytes);
      const [newest] = versions;
      if (newest?.isBySave === bySave && sameBytes(await workspace.fs.readFile(newest.uri), bytes)) return;
      await workspace.fs.writeFile(versionIn(folder, (newest?.number ?? 0) + 1, bySave), bytes);
      await makeRoomAmong(versions.filter((version) => version.isBySave === bySave));
    } catch (error) {
      throw new Refusal(
        t('{0} is left as it is, because no backup of it can be written: {1}.', fileTitle(file), fileErrorCause(error)),
      );
    }
  }

  async noteWritten(file: Uri, bytes: Uint8Array): Promise<void> {
    this.lastWritten = file;
    await workspace.fs.writeFile(Uri.joinPath(await this.folderOf(file), LAST_WRITTEN), bytes);
  }

  /** Whether the file is just as Save last wrote it. */
  async isSavesOwn(file: Uri, bytes: Uint8Array): Promise<boolean> {
    return isBySave(await this.folderOf(file), bytes);
  }

  /** The first of these files that has a backup, or has been deleted since it was saved. */
  async firstKept(files: readonly (Uri | undefined)[]): Promise<Uri | undefined> {
    for (const file of files.filter((known) => known !== undefined)) {
      const folder = await this.folderOf(file);
      if ((await versionsIn(folder)).length > 0 || (!(await statOf(file)) && (await lastWrittenIn(folder))))
        return file;
    }
    return undefined;
  }

  /**
   * Hands the newest version that differs from `current` to `write`. `current` joins the old end of the list,
   * so restoring again walks further back and finally comes round. A deleted file gets its last Save.
   * False if there is no such version.
   */
  async restore(
    file: Uri,
    current: Uint8Array | undefined,
    write: (bytes: Uint8Array) => Promise<void>,
  ): Promise<boolean> {
    const folder = await this.folderOf(file);
    const deleted = !current && (await lastWrittenIn(folder));
    if (deleted) return write(deleted).then(() => true);
    const versions = await versionsIn(folder);
    for (const [index, version] of versions.entries()) {
      const bytes = await workspace.fs.readFile(version.uri);
      if (current && sameBytes(bytes, current)) continue;
      if (current) {
        const bySave = (await isBySave(folder, current)) && versions.slice(0, index).every((same) => same.isBySave);
        await workspace.fs.writeFile(versionIn(folder, (versions.at(-1)?.number ?? 0) - 1, bySave), current);
      }
      await write(bytes);
      await this.noteWritten(file, version.isBySave ? bytes : new Uint8Array());
      for (const passed of versions.slice(0, index + 1)) await workspace.fs.delete(passed.uri);
      return true;
    }
    return false;
  }

  follow(rename: Rename): void {
    const { oldUri, newUri } = rename;
    const move = async (): Promise<void> => {
      const isFolder = ((await statOf(newUri))?.type ?? 0) & FileType.Directory;
      for (const file of isFolder ? await workspace.findFiles(new RelativePattern(newUri, '**/*.txt')) : [newUri]) {
        const before = afterRename(file, { oldUri: newUri, newUri: oldUri }) ?? file;
        await merge(await this.locate(before), await this.locate(file));
      }
    };
    // Backups that cannot be moved stay where they were, and come back with the old name.
    this.afterMoves(move).catch(() => undefined);
  }

  private async folderOf(file: Uri): Promise<Uri> {
    await this.afterMoves(() => undefined);
    return this.locate(file);
  }

  /** Backups that were filed under one spelling of the name join those for all its spellings. */
  private async locate(file: Uri): Promise<Uri> {
    const folder = await this.storage.place(SHELF, fileKey(file));
    await merge(await this.storage.place(SHELF, file.toString()), folder);
    return folder;
  }
}
