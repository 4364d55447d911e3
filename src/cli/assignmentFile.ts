import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { CannotCheck, loadEdition, type Assignment, type Edition } from '../assignment';
import { t } from '../l10n';
import { fileErrorCause } from '../wording/fileErrors';

/** Undefined if it is not there. */
async function ifThere<T>(path: string, read: () => Promise<T>): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw new CannotCheck(t('Cannot read {0}: {1}.', path, fileErrorCause(error)));
  }
}

const readIfSmall = (path: string, mostBytes: number): Promise<Uint8Array | undefined> =>
  ifThere(path, async () => {
    const found = await stat(path);
    return found.isFile() && found.size <= mostBytes ? readFile(path) : undefined;
  });

/** Reads a teacher's file, with the pictures and the solution beside it. Throws CannotCheck with the first problem. */
export function readEdition(path: string): Promise<Edition> {
  const beside = (name: string): string => join(dirname(path), name);
  const list = async (folder: string): Promise<string[]> =>
    (await ifThere(beside(folder), () => readdir(beside(folder)))) ?? [];
  return loadEdition(basename(path), (name, mostBytes) => readIfSmall(beside(name), mostBytes), path, list);
}

export const readAssignment = async (path: string): Promise<Assignment> => (await readEdition(path)).assignment;
