/** A class's folder and a teacher's files, on the disk. */
import { access, mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { CannotCheck } from '../assignment';
import { replaceFile } from '../disk/atomicWrite';
import { t } from '../l10n';
import { FILES, MOST_GRADEBOOK_BYTES, withClassLock, type ClassFolder, type TeacherFiles } from '../marking';
import { fileErrorCause } from '../wording/fileErrors';
import { readEdition } from './assignmentFile';
import { pointsIn, readGiven } from './shared';

export const cannotWrite =
  (path: string) =>
  (error: unknown): never => {
    throw new CannotCheck(t('Cannot write {0}: {1}.', path, fileErrorCause(error)));
  };

const unlessAbsent =
  (path: string) =>
  (error: unknown): undefined => {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw new CannotCheck(t('Cannot read {0}: {1}.', path, fileErrorCause(error)));
  };

export function classFolderAt(root: string): ClassFolder {
  const at = (path: string): string => join(root, path);
  const url = pathToFileURL(root);
  return {
    url,
    isFolder: (path) =>
      stat(at(path)).then(
        (found) => found.isDirectory(),
        () => false,
      ),
    list: async (path) => (await readdir(at(path)).catch(unlessAbsent(at(path)))) ?? [],
    read: (path) => readFile(at(path)).catch(unlessAbsent(at(path))),
    write: (path, bytes) =>
      mkdir(dirname(at(path)), { recursive: true })
        .then(() => replaceFile(at(path), bytes))
        .catch(cannotWrite(at(path))),
    remove: (path) => rm(at(path), { force: true, recursive: true }).catch(cannotWrite(at(path))),
    inside: (name) => classFolderAt(at(name)),
    exclusively: (work) => withClassLock(url, at(FILES.lock), work),
  };
}

/** Short for messages, if it lies under the working folder. */
function pathOf(file: URL): string {
  const short = relative('', fileURLToPath(file));
  return short && !short.startsWith('..') ? short : fileURLToPath(file);
}

export const TEACHER_FILES: TeacherFiles = {
  exists: (file) =>
    access(file).then(
      () => true,
      () => false,
    ),
  edition: (file) => readEdition(pathOf(file)),
  points: (file, assignment) => pointsIn({ points: pathOf(file) }, assignment),
  bytes: (file) => readGiven(pathOf(file), MOST_GRADEBOOK_BYTES),
};
