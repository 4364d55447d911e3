import { Uri, workspace } from 'vscode';
import { t } from '../../l10n';
import { fileErrorCause } from '../../wording/fileErrors';
import { Refusal } from '../refusal';
import { encode, nameOf, sameBytes, statOf } from './disk';

const KEPT_VERSIONS = 20;

interface Version {
  readonly number: number;
  readonly uri: Uri;
}

/** What Save replaced, in the extension's own storage: a folder for each file, and a numbered copy for each version. */
export class Backups {
  constructor(private readonly storage: Uri) {}

  async keep(file: Uri, bytes: Uint8Array): Promise<void> {
    try {
      const versions = await this.versions(file);
      const [newest] = versions;
      if (newest && sameBytes(await workspace.fs.readFile(newest.uri), bytes)) return;
      await this.store(file, (newest?.number ?? 0) + 1, bytes);
      await this.prune(versions);
    } catch (error) {
      throw new Refusal(
        t('{0} is left as it is, because no backup of it can be written: {1}.', nameOf(file), fileErrorCause(error)),
      );
    }
  }

  /** The first of these files that has a backup. */
  async firstKept(files: readonly (Uri | undefined)[]): Promise<Uri | undefined> {
    for (const file of files) if (file && (await this.versions(file)).length > 0) return file;
    return undefined;
  }

  /**
   * Hands the newest version that differs from `current` to `write`. `current` joins the old end of the list,
   * so restoring again walks further back and finally comes round. False if there is no such version.
   */
  async restore(
    file: Uri,
    current: Uint8Array | undefined,
    write: (bytes: Uint8Array) => Promise<void>,
  ): Promise<boolean> {
    const versions = await this.versions(file);
    for (const [index, { uri }] of versions.entries()) {
      const bytes = await workspace.fs.readFile(uri);
      if (current && sameBytes(bytes, current)) continue;
      if (current) await this.store(file, (versions.at(-1)?.number ?? 0) - 1, current);
      await write(bytes);
      for (const passed of versions.slice(0, index + 1)) await workspace.fs.delete(passed.uri);
      return true;
    }
    return false;
  }

  /** By age, not by number: what a restore has just set aside has the lowest number. */
  private async prune(versions: readonly Version[]): Promise<void> {
    if (versions.length < KEPT_VERSIONS) return;
    const dated = await Promise.all(
      versions.map(async ({ uri }) => ({ uri, time: (await workspace.fs.stat(uri)).mtime })),
    );
    for (const { uri } of dated.sort((a, b) => b.time - a.time).slice(KEPT_VERSIONS - 1))
      await workspace.fs.delete(uri);
  }

  /** Newest first. */
  private async versions(file: Uri): Promise<Version[]> {
    const folder = await this.folderOf(file);
    const entries = (await statOf(folder)) ? await workspace.fs.readDirectory(folder) : [];
    return entries
      .map(([name]) => ({ number: parseInt(name, 10), uri: Uri.joinPath(folder, name) }))
      .filter((version) => !Number.isNaN(version.number))
      .sort((a, b) => b.number - a.number);
  }

  private async store(file: Uri, number: number, bytes: Uint8Array): Promise<void> {
    const folder = await this.folderOf(file);
    await workspace.fs.createDirectory(folder);
    await workspace.fs.writeFile(Uri.joinPath(folder, `${number}.txt`), bytes);
  }

  private async folderOf(file: Uri): Promise<Uri> {
    const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', encode(file.toString())));
    const name = Array.from(hash.slice(0, 10), (byte) => byte.toString(16).padStart(2, '0')).join('');
    return Uri.joinPath(this.storage, 'previous', name);
  }
}
