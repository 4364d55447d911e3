import { rmSync } from 'node:fs';
import { temporaryFolder } from '../tools/codeServer.mjs';
import { bundle, median, ms, report, timeProcess } from './measure.mjs';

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
}
