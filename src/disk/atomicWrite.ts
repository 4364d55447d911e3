import { randomUUID } from 'node:crypto';
import * as nodeFs from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

export type FileSystem = Pick<
  typeof nodeFs,
  'access' | 'open' | 'readdir' | 'readFile' | 'readlink' | 'realpath' | 'rename' | 'rm' | 'stat'
>;

/** What Windows says of a rename over a file that another program has open. */
const HELD_OPEN = ['EPERM', 'EACCES', 'EBUSY'];
/** Antivirus and sync programs let go within moments; an unclosed Scanner never does. */
const RETRY_MILLISECONDS = [20, 60, 150];

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';
const ignore = (): void => undefined;

const siblingOf = (target: string): string =>
  join(dirname(target), `.${basename(target)}.${randomUUID().slice(0, 8)}.tmp`);

/** Replaces a file in one step, and clears what earlier writes of it have left behind. */
export async function writeAtomically(path: string, bytes: Uint8Array, fs: FileSystem = nodeFs): Promise<void> {
  await replaceFile(path, bytes, fs);
  await clearSiblings(await followLinks(path, fs), fs).catch(ignore);
}

/** The name of the file that a killed write was for, if this is what it has left. */
export const targetOfLeftover = (name: string): string | undefined => /^\.(.+)\.[\da-f]{8}\.tmp$/.exec(name)?.[1];

/**
 * Writes a sibling file and renames it over the target, so that a crash or a full disk leaves the old
 * contents whole. VS Code's own writeFile truncates first, and its rename deletes first.
 */
export async function replaceFile(path: string, bytes: Uint8Array, fs: FileSystem = nodeFs): Promise<void> {
  const target = await followLinks(path, fs);
  const existing = await fs.stat(target).catch((error: unknown) => {
    if (codeOf(error) !== 'ENOENT') throw error;
  });
  if (existing) {
    // A rename would replace a read-only file without complaint.
    if ((existing.mode & 0o222) === 0) throw Object.assign(new Error('read-only file'), { code: 'EACCES' });
    await fs.access(target, nodeFs.constants.W_OK);
  }
  const temporary = siblingOf(target);
  try {
    await writeThrough(await fs.open(temporary, 'wx'), bytes, existing?.mode);
    await renamePatiently(temporary, target, fs).catch((error: unknown) => {
      if (!existing || !HELD_OPEN.includes(codeOf(error))) throw error;
      return writeInPlace(target, bytes, fs);
    });
  } catch (error) {
    await fs.rm(temporary, { force: true }).catch(ignore);
    throw error;
  }
}

async function writeThrough(file: nodeFs.FileHandle, bytes: Uint8Array, mode?: number): Promise<void> {
  try {
    await file.writeFile(bytes);
    await file.truncate(bytes.length);
    // Memory sticks and some network shares have no modes to keep.
    if (mode !== undefined) await file.chmod(mode).catch(ignore);
    await file.sync();
  } finally {
    await file.close();
  }
}

async function renamePatiently(from: string, to: string, fs: FileSystem): Promise<void> {
  for (const wait of RETRY_MILLISECONDS) {
    try {
      await fs.rename(from, to);
      return;
    } catch (error) {
      if (!HELD_OPEN.includes(codeOf(error))) throw error;
      await pause(wait);
    }
  }
  await fs.rename(from, to);
}

/** The old bytes wait in a sibling file, which stays if they cannot be put back after a failure. */
async function writeInPlace(target: string, bytes: Uint8Array, fs: FileSystem): Promise<void> {
  await (await fs.open(target, 'r+')).close();
  const [old, spare] = [await fs.readFile(target), siblingOf(target)];
  await writeThrough(await fs.open(spare, 'wx'), old);
  try {
    await writeThrough(await fs.open(target, 'r+'), bytes);
  } catch (error) {
    await writeThrough(await fs.open(target, 'r+'), old);
    await fs.rm(spare).catch(ignore);
    throw error;
  }
}

/** Also those that a killed write left. The caller keeps other windows from writing this file meanwhile. */
async function clearSiblings(target: string, fs: FileSystem): Promise<void> {
  for (const name of await fs.readdir(dirname(target)))
    if (targetOfLeftover(name)?.toLowerCase() === basename(target).toLowerCase())
      await fs.rm(join(dirname(target), name)).catch(ignore);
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
