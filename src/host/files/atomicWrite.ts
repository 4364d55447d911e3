import { randomUUID } from 'node:crypto';
import * as nodeFs from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';

export type FileSystem = Pick<typeof nodeFs, 'access' | 'open' | 'readlink' | 'realpath' | 'rename' | 'rm' | 'stat'>;

const codeOf = (error: unknown): unknown => (error as NodeJS.ErrnoException).code;

/**
 * Writes a sibling file and renames it over the target, so that a crash or a full disk leaves the old
 * contents whole. VS Code's own writeFile truncates first, and its rename deletes first.
 */
export async function writeAtomically(path: string, bytes: Uint8Array, fs: FileSystem = nodeFs): Promise<void> {
  const target = await followLinks(path, fs);
  const existing = await fs.stat(target).catch((error: unknown) => {
    if (codeOf(error) !== 'ENOENT') throw error;
  });
  if (existing) {
    // A rename would replace a read-only file without complaint.
    if ((existing.mode & 0o222) === 0) throw Object.assign(new Error('read-only file'), { code: 'EACCES' });
    await fs.access(target, nodeFs.constants.W_OK);
  }
  const temporary = join(dirname(target), `.${basename(target)}.${randomUUID().slice(0, 8)}.tmp`);
  try {
    const file = await fs.open(temporary, 'wx');
    try {
      await file.writeFile(bytes);
      // Memory sticks and some network shares have no modes to keep.
      if (existing) await file.chmod(existing.mode).catch(() => undefined);
      await file.sync();
    } finally {
      await file.close();
    }
    await fs.rename(temporary, target);
  } catch (error) {
    await fs.rm(temporary, { force: true }).catch(() => undefined);
    throw error;
  }
}

/** Where a chain of links ends, even if no file is there yet. Writing there keeps a link a link. */
async function followLinks(path: string, fs: FileSystem): Promise<string> {
  try {
    return await fs.realpath(path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    const link = await fs.readlink(path).catch(() => undefined);
    return link === undefined ? path : followLinks(resolve(await fs.realpath(dirname(path)), link), fs);
  }
}
