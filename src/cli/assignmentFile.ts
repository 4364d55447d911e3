import { readFile, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { CannotCheck, loadEdition, type Assignment, type Edition } from '../assignment';
import { t } from '../l10n';
import { fileErrorCause } from '../wording/fileErrors';

async function readIfSmall(path: string, mostBytes: number): Promise<Uint8Array | undefined> {
  try {
    const found = await stat(path);
    return found.isFile() && found.size <= mostBytes ? await readFile(path) : undefined;
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw new CannotCheck(t('Cannot read {0}: {1}.', path, fileErrorCause(error)));
  }
}

export const readEdition = (path: string): Promise<Edition> =>
  loadEdition(basename(path), (beside, mostBytes) => readIfSmall(join(dirname(path), beside), mostBytes), path);

/** Reads an assignment's file and the pictures beside it. Throws CannotCheck with the first problem. */
export const readAssignment = async (path: string): Promise<Assignment> => (await readEdition(path)).assignment;
