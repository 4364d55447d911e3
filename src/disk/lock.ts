import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { lock } from 'proper-lockfile';

/** A holder touches its lock each second, so one that has been still for this long was left by a killed window. */
const STALE_MILLISECONDS = 5000;
const RETRY_MILLISECONDS = 15;

const ignore = (): undefined => undefined;

/** Another process has held the lock for longer than the caller would wait. */
export class Locked extends Error {}

/** Gives what releases it, or nothing where no lock can be made. */
async function acquire(path: string, mostMilliseconds: number): Promise<(() => Promise<void>) | undefined> {
  await mkdir(dirname(path), { recursive: true }).catch(ignore);
  const options = {
    lockfilePath: path,
    realpath: false,
    stale: STALE_MILLISECONDS,
    update: 1000,
    onCompromised: ignore,
  };
  for (const began = Date.now(); ;) {
    try {
      return await lock(path, options);
    } catch (error) {
      // Windows says EPERM of a folder that is just being removed.
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'ELOCKED' && (code !== 'EPERM' || Date.now() - began > STALE_MILLISECONDS)) return undefined;
      if (Date.now() - began > mostMilliseconds) throw new Locked();
    }
    await pause(RETRY_MILLISECONDS);
  }
}

/** Keeps other processes out of `work`. Where no lock can be made, as on a full disk, it goes ahead and reports its own trouble. */
export async function withLock<T>(path: string, work: () => Promise<T>, mostMilliseconds = Infinity): Promise<T> {
  const release = await acquire(path, mostMilliseconds);
  try {
    return await work();
  } finally {
    await release?.().catch(ignore);
  }
}
