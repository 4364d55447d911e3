/**
 * The student's code works on copies of the project's text files, and what it changes is handed back. So each change
 * can be backed up first, and a call that had to be stopped changes nothing.
 */
import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { decodeText, MAX_FILE_BYTES } from '../../formats/decode';
import { diskTree } from '../projects/files';
import type { Texts } from './engineVerdict';

export type Files = ReadonlyMap<string, Uint8Array>;

export interface ProjectFiles {
  read(): Promise<Files>;
  write(name: string, bytes: Uint8Array): Promise<void>;
  remove(name: string): Promise<void>;
}

export const isMirrored = (name: string): boolean => /\.txt$/i.test(name);

const same = (a: Uint8Array | undefined, b: Uint8Array): boolean => a !== undefined && Buffer.compare(a, b) === 0;

export const textsOf = (files: Files): Texts =>
  new Map([...files].map(([name, bytes]) => [name.toLowerCase(), decodeText(bytes)]));

export async function filesIn(folder: string): Promise<Files> {
  const files = new Map<string, Uint8Array>();
  for (const name of (await readdir(folder)).filter(isMirrored)) {
    const bytes = await diskTree(folder)
      .read(name, MAX_FILE_BYTES)
      .catch(() => undefined);
    if (bytes) files.set(name, bytes);
  }
  return files;
}

/** Makes the folder hold just these. */
export async function mirrorInto(folder: string, files: Files): Promise<void> {
  const present = await filesIn(folder);
  // Windows cannot delete a file that the student's code has left open.
  for (const name of present.keys()) if (!files.has(name)) await rm(join(folder, name)).catch(() => undefined);
  for (const [name, bytes] of files) if (!same(present.get(name), bytes)) await writeFile(join(folder, name), bytes);
}

export const changesIn = (before: Files, after: Files): [name: string, bytes: Uint8Array][] =>
  [...after].filter(([name, bytes]) => !same(before.get(name), bytes));
