import { Uri, workspace } from 'vscode';
import { encode } from './disk';
import type { FilePlatform } from './filePlatform';

export async function digestOf(text: string): Promise<string> {
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', encode(text)));
  return Array.from(hash.slice(0, 10), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/**
 * The extension's own folder, which all windows share. A Memento would not do: each window caches it and writes it
 * back whole. A shelf's name holds its format's version, so no release overwrites what a later one has stored.
 */
export class Storage {
  constructor(
    private readonly root: Uri,
    private readonly platform: FilePlatform,
  ) {}

  async place(shelf: string, key: string): Promise<Uri> {
    return Uri.joinPath(this.root, shelf, await digestOf(key));
  }

  /** Undefined if nothing readable is there. */
  async read(shelf: string, key: string): Promise<unknown> {
    try {
      return JSON.parse(new TextDecoder().decode(await workspace.fs.readFile(await this.place(shelf, key))));
    } catch {
      return undefined;
    }
  }

  async write(shelf: string, key: string, value: unknown): Promise<void> {
    await workspace.fs.writeFile(await this.place(shelf, key), encode(JSON.stringify(value)));
  }

  /** No other window does work under the same key at the same time. */
  async exclusively<T>(key: string, work: () => Promise<T>): Promise<T> {
    return this.platform.withLock((await this.place('locks', key)).fsPath, work);
  }
}
