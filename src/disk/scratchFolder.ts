import { lstat, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The number is the id of the process that made it. Earlier releases left it out. */
const OURS = /^mastermind-(?:lab|demo)-(?:(\d+)-)?\w{6}$/;
const WEEK_MILLISECONDS = 7 * 24 * 60 * 60 * 1000;

/** `path` has forward slashes. */
export const isInScratchFolder = (path: string): boolean => path.split('/').some((name) => OURS.test(name));

function hasEnded(processId: number): boolean {
  try {
    // Signal 0 only asks.
    process.kill(processId, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

async function removeIfAbandoned(name: string): Promise<void> {
  const [isOurs, owner] = OURS.exec(name) ?? [];
  if (!isOurs) return;
  const path = join(tmpdir(), name);
  const isAbandoned = owner ? hasEnded(Number(owner)) : Date.now() - (await lstat(path)).mtimeMs > WEEK_MILLISECONDS;
  if (isAbandoned) await rm(path, { recursive: true, force: true });
}

/** Makes a temporary folder, and clears those that killed runs have left, since they hold students' work. */
export async function newScratchFolder(purpose: 'lab' | 'demo'): Promise<string> {
  await Promise.allSettled((await readdir(tmpdir()).catch(() => [])).map(removeIfAbandoned));
  return mkdtemp(join(tmpdir(), `mastermind-${purpose}-${process.pid}-`));
}
