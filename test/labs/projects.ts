import { Checker, findLabs, readProject } from '../../src/checker';
import { javaSources } from '../tools/javaSources.mjs';

/** Its cache is also that of the command line's tests. */
export const openChecker = (options?) =>
  Checker.open({ javaSources, cache: `${process.cwd()}/.vscode-test/cache/mastermind`, ...options });

/** From a map of paths to text or bytes. */
export const filesOf = (contents) =>
  [...contents].map(([path, text]) => ({
    path,
    read: async (most) => (text.length > most ? undefined : Buffer.from(text)),
  }));

export async function projectOf(contents) {
  const files = filesOf(contents);
  const labs = await findLabs(files, { trustsOwnFile: true });
  return readProject(labs[0], files, labs);
}
