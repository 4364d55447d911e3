import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const inRoot = (...parts) => join(fileURLToPath(new URL('../..', import.meta.url)), ...parts);

/** Downloaded editors, scratch folders and screenshots. Git ignores it. */
export const inCache = (...parts) => join(process.env.MASTERMIND_CACHE ?? inRoot('.vscode-test'), ...parts);

/** How long any one step may take. It is spent only on a failure, or on a very busy machine. */
export const PATIENCE = Number(process.env.MASTERMIND_PATIENCE ?? 90_000);

/** A program that could not be obtained, with the one line that gets it. */
export class Missing extends Error {
  constructor(what, line) {
    super(`Could not obtain ${what}. Run this, then try again:\n  ${line}`);
  }
}

export function which(...names) {
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))))
    .find(existsSync);
}

export const succeeds = (program, args, options) =>
  spawnSync(program, args, { cwd: inRoot(), stdio: 'inherit', ...options }).status === 0;

export function run(program, args, options) {
  if (succeeds(program, args, options)) return;
  throw Object.assign(new Error(`Failed: ${[program, ...args].join(' ')}`), { expected: true });
}

/** With these, Node spends less time collecting garbage and optimising code. That counts when every core is busy. */
export const THRIFTY_NODE = [
  '--min-semi-space-size=64',
  '--max-semi-space-size=64',
  '--initial-old-space-size=1024',
  '--single-threaded-gc',
  '--no-turbo-inlining',
];

/** Runs a package's own script with this Node, which needs no shell on any platform. */
export function runTool(name, args, bin = name) {
  const folder = inRoot('node_modules', name);
  const scripts = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).bin;
  const script = join(folder, typeof scripts === 'string' ? scripts : scripts[bin]);
  run(process.execPath, [...THRIFTY_NODE, script, ...args]);
}
