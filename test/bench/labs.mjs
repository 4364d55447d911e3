import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { temporaryFolder } from '../tools/codeServer.mjs';
import { bundle, median, memoryOf, ms, report, timeProcess } from './measure.mjs';

const ofFive = (measure) => median(Array.from({ length: 5 }, measure));

export async function benchLabs() {
  const script = await bundle('labRuns');
  for (const lab of ['greenfoot', 'console']) {
    const run = (...args) => timeProcess(process.execPath, [script, lab, ...args]);
    const cache = temporaryFolder();
    report(`${lab}: the first check on a machine`, ms(run(1, cache).time));
    const first = ofFive(() => run(1, cache).time);
    report('  one check', ms(first), 'under 2 s', first < 2000);
    const second = ofFive(() => Number(run(2, cache).output));
    report('  a second one in the same process', ms(second), 'under 1 s', second < 1000);
    rmSync(cache, { recursive: true });
  }
  const cache = temporaryFolder();
  const args = [script, 'largest', '1', cache];
  timeProcess(process.execPath, args);
  const time = ofFive(() => timeProcess(process.execPath, args).time);
  report('6 pegs of 10 kinds on 12 rows', ms(time), 'under 5 s', time < 5000);
  const child = spawn(process.execPath, args, { stdio: 'inherit' });
  let peak = 0;
  const sampling = setInterval(() => (peak = Math.max(peak, memoryOf(child.pid))), 100);
  await once(child, 'close');
  clearInterval(sampling);
  report('  peak memory of all processes', `${peak.toFixed(0)} MB`, 'under 500 MB', peak < 500);
  rmSync(cache, { recursive: true });
}

export async function benchOwnMethods() {
  const { output } = timeProcess(process.execPath, [await bundle('ownMethodRuns')]);
  const [plain, recorded, marked, markedWithSolution] = JSON.parse(output);
  const compare = (title, time, base) =>
    report(title, `${(time / base).toFixed(2)} (${ms(time)} against ${ms(base)})`, 'at most 1.25', time / base <= 1.25);
  compare('six new methods, in a student’s check', recorded, plain);
  compare('  in a class', markedWithSolution, marked);
}
