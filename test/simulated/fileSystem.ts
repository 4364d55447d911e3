// `workspace.fs`, on the real disk.
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { FileSystemError, FileType } from './values';
import { noticeChangedFiles } from './watchers';

const CODES = { ENOENT: 'FileNotFound', ENOTDIR: 'FileNotADirectory', EISDIR: 'FileIsADirectory' };

const withItsErrors =
  (work) =>
  (...args) =>
    work(...args).catch((error) => {
      throw Object.assign(new FileSystemError(error.message), { code: CODES[error.code] ?? 'Unknown' });
    });

const changing = (work) => withItsErrors((...args) => work(...args).finally(noticeChangedFiles));

const typeOf = (entry) => (entry.isDirectory() ? FileType.Directory : FileType.File);

export const fileSystem = {
  isWritableFileSystem: () => true,
  stat: withItsErrors(async ({ fsPath }) => {
    const found = await stat(fsPath);
    return { type: typeOf(found), size: found.size, ctime: found.birthtime.getTime(), mtime: found.mtime.getTime() };
  }),
  readFile: withItsErrors(({ fsPath }) => readFile(fsPath)),
  writeFile: changing(async ({ fsPath }, bytes) => {
    await mkdir(dirname(fsPath), { recursive: true });
    await writeFile(fsPath, bytes);
  }),
  readDirectory: withItsErrors(async ({ fsPath }) =>
    (await readdir(fsPath, { withFileTypes: true })).map((entry) => [entry.name, typeOf(entry)]),
  ),
  createDirectory: withItsErrors(({ fsPath }) => mkdir(fsPath, { recursive: true })),
  rename: changing((from, to) => rename(from.fsPath, to.fsPath)),
  delete: changing(({ fsPath }, options) => rm(fsPath, { recursive: options?.recursive ?? false })),
};
