import { execFileSync } from 'node:child_process';
import { bundle as bundleTest } from '../tools/bundle.mjs';
import { inRoot } from '../tools/shell.mjs';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const ms = (value) => `${value.toFixed(value < 10 ? 1 : 0)} ms`;

/** Prints a figure and, given one, whether it meets its target. A miss is reported, never thrown. */
export function report(name, figure, target, met) {
  console.log(`  ${name.padEnd(46)} ${figure}${target ? `   [${met ? 'met' : 'MISSED'}: ${target}]` : ''}`);
}

export const bundle = (name) => bundleTest(`bench/${name}`);

/** Given extra certificates, Node reads them at every start, which has nothing to do with what is measured. */
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** Wall time of a whole process, start-up included. */
export function timeProcess(program, args) {
  const start = performance.now();
  const output = execFileSync(program, args.map(String), { encoding: 'utf8', cwd: inRoot(), env });
  return { time: performance.now() - start, output };
}

/** Resident megabytes of a process and its children. */
export function memoryOf(pid) {
  const rows = execFileSync('ps', ['-eo', 'pid=,ppid=,rss='], { encoding: 'utf8' }).trim().split('\n');
  const own = rows
    .map((row) => row.trim().split(/\s+/).map(Number))
    .filter(([id, parent]) => id === pid || parent === pid);
  return own.reduce((sum, [, , kilobytes]) => sum + kilobytes / 1024, 0);
}
