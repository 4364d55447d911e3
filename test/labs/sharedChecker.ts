// One checker serves all of a worker's test files, as it does a whole class. Its JVMs end with the worker.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { openChecker } from './projects';

const MOST_IDLE = 4;

let checker = await openChecker();
/** JVMs that have run a project, each with its assignment. The most recent comes last. */
let idle = [];
const assignments = new WeakMap();

export const sharedChecker = () => checker;

/** Ends all its JVMs, for a test that counts processes. */
export async function renewSharedChecker() {
  await checker.close();
  checker = await openChecker();
  idle = [];
}

async function openRunner(project) {
  const at = idle.findLastIndex((runner) => isDeepStrictEqual(assignments.get(runner), project.assignment));
  const runner = at < 0 ? await checker.openRunner(project) : idle.splice(at, 1)[0];
  assignments.set(runner, project.assignment);
  return runner;
}

async function closeRunner(runner) {
  try {
    for (const name of readdirSync(runner.folder)) rmSync(join(runner.folder, name), { recursive: true });
  } catch {
    // Windows keeps a file that the student's code has left open.
    return checker.closeRunner(runner);
  }
  if (idle.push(runner) > MOST_IDLE) await checker.closeRunner(idle.shift());
}

/**
 * The same checker, except that a project gets an earlier project's JVM with an emptied folder. That halves the cost
 * of a check. A test of cancelling, or of keeping projects apart, needs `sharedChecker`.
 */
export const warmChecker = () => Object.assign(Object.create(checker), { openRunner, closeRunner });
