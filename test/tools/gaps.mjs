// What a test run had to leave out for want of a program. Nothing is left out silently.
import { Missing } from './shell.mjs';

/** @type {{ what: string, why: string }[]} */
export const gaps = [];

/** The result of `work`. If that lacks a program, `what` is noted as not run. */
export async function unlessMissing(what, work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Missing)) throw error;
    gaps.push({ what, why: error.message });
    return undefined;
  }
}

/** Names tests that skip themselves there. */
export function notOnWindows(what) {
  if (process.platform === 'win32') gaps.push({ what, why: 'They need Linux or macOS, or WSL.' });
}

export function reportGaps() {
  if (gaps.length === 0) return;
  const lines = gaps.map(({ what, why }) => `!!!! NOT RUN: ${what}\n${why.replace(/^/gm, '     ')}`);
  console.error(
    ['', ...lines, process.env.CI ? 'This fails the run.' : 'With CI set, this would fail the run.'].join('\n'),
  );
  if (process.env.CI) process.exitCode = 1;
}
