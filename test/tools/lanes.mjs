import { fork } from 'node:child_process';
import { once } from 'node:events';
import { gaps } from './gaps.mjs';
import { inRoot } from './shell.mjs';

/** A task's output is printed in one piece when it ends. */
async function runTask(task) {
  const began = Date.now();
  const output = [];
  let left = [];
  console.log(`Starting: ${task}`);
  const child = fork(inRoot('test/run.mjs'), [task], { stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => output.push(chunk));
  child.on('message', (message) => (left = message));
  const [status] = await once(child, 'close');
  gaps.push(...left);
  const outcome = status !== 0 ? 'FAILED' : left.length > 0 ? 'INCOMPLETE' : 'passed';
  const line = `${task} ${outcome} in ${Math.round((Date.now() - began) / 1000)} s`;
  console.log(`\n==== ${line} ====\n${Buffer.concat(output)}`);
  return { line, failed: status !== 0 };
}

/** One lane. Several may run side by side. */
export async function runInTurn(...tasks) {
  const results = [];
  for (const task of tasks) results.push(await runTask(task));
  return results;
}
