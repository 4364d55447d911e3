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

/** Only the whole run, on a developer's own machine, is worth something with parts left out. */
export function closingLines(left, task, env) {
  const fails = Boolean(env.CI) || task !== 'test';
  const lines = left.map(({ what, why }) => `!!!! NOT RUN: ${what}\n${why.replace(/^/gm, '     ')}`);
  return { fails, text: ['', ...lines, fails ? 'This fails the run.' : 'With CI set, this fails the run.'].join('\n') };
}
