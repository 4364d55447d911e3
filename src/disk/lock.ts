import { mkdir, rmdir, stat, utimes } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

/** A holder touches its lock each second, so one that has been still for this long was left by a killed window. */
const STALE_MILLISECONDS = 5000;
const RETRY_MILLISECONDS = 15;

const ignore = (): undefined => undefined;

/** Another process has held the lock for longer than the caller would wait. */
export class Locked extends Error {}

async function acquire(path: string, mostMilliseconds: number): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  for (const began = Date.now(); ;) {
    try {
      await mkdir(path);
      return;
    } catch (error) {
      // Windows says EPERM of a folder that is just being removed.
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'EEXIST' && (code !== 'EPERM' || Date.now() - began > STALE_MILLISECONDS)) throw error;
    }
    const touched = await stat(path).then(({ mtimeMs }) => mtimeMs, Date.now);
    if (Math.abs(Date.now() - touched) > STALE_MILLISECONDS) await rmdir(path).catch(ignore);
    else if (Date.now() - began > mostMilliseconds) throw new Locked();
    await pause(RETRY_MILLISECONDS);
  }
}

/**
 * Keeps other processes out of `work`. The lock is a folder, since only one of them can make it. Where none can be
 * made, as on a full disk, the work goes ahead and reports its own trouble.
 */
export async function withLock<T>(path: string, work: () => Promise<T>, mostMilliseconds = Infinity): Promise<T> {
  try {
    await acquire(path, mostMilliseconds);
  } catch (error) {
    if (error instanceof Locked) throw error;
    return work();
  }
  const alive = setInterval(() => void utimes(path, new Date(), new Date()).catch(ignore), 1000);
  try {
    return await work();
  } finally {
    clearInterval(alive);
    await rmdir(path).catch(ignore);
  }
}
