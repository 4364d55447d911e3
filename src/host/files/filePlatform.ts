import type { Uri } from 'vscode';

/** What the editor's file API cannot do, and each extension host does in its own way. */
export interface FilePlatform {
  /** Replaces a file in one step, or is undefined for a file that only the editor can reach. */
  atomicWriter(uri: Uri): ((bytes: Uint8Array) => Promise<void>) | undefined;
  /** Keeps other windows out while `work` runs. The name is a path in the extension's storage. */
  withLock<T>(name: string, work: () => Promise<T>): Promise<T>;
}
