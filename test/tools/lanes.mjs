import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { inRoot } from './shell.mjs';

/** Runs the lanes side by side and each lane's tasks in turn. A task's output is printed in one piece when it ends. */
export async function runInLanes(lanes) {
  const failed = [];
  const runTask = async (task) => {
    const began = Date.now();
    const output = [];
    console.log(`Starting: ${task}`);
    const child = spawn(process.execPath, [inRoot('test/run.mjs'), task], {
      env: { ...process.env, MASTERMIND_PACKAGED: '1' },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => output.push(chunk));
    const [status] = await once(child, 'close');
    if (status !== 0) failed.push(task);
    const outcome = `${status === 0 ? 'passed' : 'FAILED'} in ${Math.round((Date.now() - began) / 1000)} s`;
    console.log(`\n==== ${task} ${outcome} ====\n${Buffer.concat(output)}`);
  };
  await Promise.all(
    lanes.map((tasks) => tasks.reduce((before, task) => before.then(() => runTask(task)), Promise.resolve())),
  );
  if (failed.length > 0) throw Object.assign(new Error(`Failed: ${failed.join(', ')}`), { expected: true });
}
