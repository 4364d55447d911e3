import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';

/** A file in a folder or a zip, which is read only if it is needed. */
export interface StudentFile {
  /** Relative, with forward slashes. */
  readonly path: string;
  /** Its size when unpacked, if it is in a zip. */
  readonly zippedSize?: number;
  /** Its checksum, if it is in a zip. */
  readonly crc?: number;
  /** Its zip has another file of the same name, with other contents. */
  readonly hasNamesake?: boolean;
  /** If a link leads to it: how many names of its path start at that link, so 1 for a file that is one itself. */
  readonly namesFromLink?: number | undefined;
  /** Undefined if it is larger than that. */
  read(mostBytes: number): Promise<Uint8Array | undefined>;
}

/** A tree of files: the disk's, or one that only the editor can reach. */
export interface FileTree {
  /** `isBroken` is for what is neither a file nor a folder, such as a link that leads nowhere. */
  list(path: string): Promise<{ name: string; isFolder: boolean; isBroken?: boolean; isLink?: boolean }[]>;
  read(path: string, mostBytes: number): Promise<Uint8Array | undefined>;
}

export const MOST_ENTRIES = 10_000;
/** Deeper than any real project, and the end of a link that leads back to itself. */
const DEEPEST = 24;

export const isIgnored = (name: string): boolean => /^(\.|__MACOSX$|node_modules$)/.test(name);

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));
export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
export const stemOf = (path: string): string => path.replace(/(\.tar)?\.\w+$/i, '');
export const inFolder = (folder: string, path: string): string => [folder, path].filter(Boolean).join('/');
export const isBelow = (folder: string, path: string): boolean => folder === '' || path.startsWith(`${folder}/`);
export const relativeTo = (folder: string, path: string): string => path.slice(folder ? folder.length + 1 : 0);

export const byName = new Intl.Collator('en', { numeric: true }).compare;

/** The nearest files first. It stops at the limit of entries, and says so. */
export async function walk(
  tree: FileTree,
  start = '',
  deepest = DEEPEST,
): Promise<{ files: StudentFile[]; isComplete: boolean }> {
  const files: StudentFile[] = [];
  const folders: { folder: string; depth: number; fromLink?: number | undefined }[] = [{ folder: start, depth: 0 }];
  for (const { folder, depth, fromLink } of folders) {
    const entries = (await tree.list(folder)).filter(({ name, isBroken }) => !isIgnored(name) && !isBroken);
    for (const { name, isFolder, isLink } of entries.sort((a, b) => byName(a.name, b.name))) {
      const path = inFolder(folder, name);
      const namesFromLink = isLink ? 1 : fromLink && fromLink + 1;
      if (!isFolder)
        files.push({ path: relativeTo(start, path), namesFromLink, read: (mostBytes) => tree.read(path, mostBytes) });
      else if (depth < deepest) folders.push({ folder: path, depth: depth + 1, fromLink: namesFromLink });
    }
    if (files.length + folders.length > MOST_ENTRIES + 1)
      return { files: files.slice(0, MOST_ENTRIES), isComplete: false };
  }
  return { files, isComplete: true };
}

export const diskTree = (root: string): FileTree => ({
  async list(path) {
    const entries = await readdir(join(root, path), { withFileTypes: true }).catch(() => []);
    const listed = entries.map(async (entry) => {
      const target = entry.isSymbolicLink() ? await stat(join(root, path, entry.name)).catch(() => undefined) : entry;
      const isFolder = target?.isDirectory() ?? false;
      return { name: entry.name, isFolder, isBroken: !isFolder && !target?.isFile(), isLink: entry.isSymbolicLink() };
    });
    return Promise.all(listed);
  },
  async read(path, mostBytes) {
    return (await stat(join(root, path))).size > mostBytes ? undefined : readFile(join(root, path));
  },
});
