import { gradeClass, withDecisions, writeOutputs } from '../../src/marking';
import { warmChecker } from './sharedChecker';

export const NO_ASSETS = { style: '', script: '' };

/** A class's folder, as a map from paths to texts or bytes. */
export function folderInMemory(contents = {}) {
  const files = new Map(Object.entries(contents).map(([path, text]) => [path, Buffer.from(text)]));
  const under = (path) => [...files.keys()].filter((file) => file.startsWith(path && `${path}/`));
  return {
    files,
    text: (path) => files.get(path)?.toString(),
    list: async (path) => [...new Set(under(path).map((file) => file.slice(path && path.length + 1).split('/')[0]))],
    read: async (path) => files.get(path),
    write: async (path, bytes) => void files.set(path, Buffer.from(bytes)),
    remove: async (path) => void files.delete(path),
  };
}

/** Marks a download as the editor and the command line do. */
export async function markInto(
  folder,
  download,
  { part, points = new Map(), edition, gradebook, checker = warmChecker(), ...options } = {},
) {
  const answers = { name: 'class', part, points, edition, gradebook, places: {} };
  const graded = await gradeClass(checker, await download, {
    folder,
    answers,
    checkerVersion: '1',
    ...options,
  });
  const final = await withDecisions(folder, graded.marked);
  const written = await writeOutputs(folder, final, NO_ASSETS);
  const { students, skipped } = JSON.parse(folder.text(written.find((name) => name.endsWith('.json'))));
  return { graded, final, written, students, skipped, of: (name) => students.find(({ student }) => student === name) };
}
