// A class's folder and a teacher's files in memory, marked as the editor and the command line mark them.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { editionFrom } from '../../src/assignment';
import { editionsSought, parsePoints } from '../../src/checker';
import { gradeClass, refreshClass } from '../../src/marking';

export const NO_ASSETS = { style: '', script: '' };

const HOME = 'file:///term/';
export const urlOf = (path) => new URL(path, HOME);

/** `contents` are the class's files, by path. `disk.beforeWrite` may throw, to stand for a kill or a full disk. */
export function folderInMemory(contents = {}) {
  const files = new Map(Object.entries(contents).map(([path, text]) => [path, Buffer.from(text)]));
  const disk = { files, turns: new Map(), beforeWrite: () => undefined };
  const at = (start) => {
    const full = (path) => [start, path].filter(Boolean).join('/');
    const below = (path) => {
      const prefix = full(path) && `${full(path)}/`;
      return [...files.keys()].flatMap((file) => (file.startsWith(prefix) ? file.slice(prefix.length) : []));
    };
    return {
      disk,
      files,
      url: urlOf(['class', start].filter(Boolean).join('/')),
      text: (path) => files.get(full(path))?.toString(),
      put: (path, text) => files.set(full(path), Buffer.from(text)),
      list: async (path) => [...new Set(below(path).map((file) => file.split('/')[0]))],
      isFolder: async (path) => below(path).length > 0,
      read: async (path) => files.get(full(path)),
      async write(path, bytes) {
        disk.beforeWrite(full(path));
        files.set(full(path), Buffer.from(bytes));
      },
      async remove(path) {
        disk.beforeWrite(full(path));
        for (const file of [full(path), ...below(path).map((rest) => `${full(path)}/${rest}`)]) files.delete(file);
      },
      inside: (name) => at(full(name)),
      exclusively(work) {
        const turn = (disk.turns.get(start) ?? Promise.resolve()).then(work);
        disk.turns.set(
          start,
          turn.catch(() => undefined),
        );
        return turn;
      },
    };
  };
  return at('');
}

export const copyOf = (folder, more = {}) => folderInMemory({ ...Object.fromEntries(folder.files), ...more });

export function fixtureInMemory(name) {
  const root = join('test/fixtures/classes', name);
  const paths = readdirSync(root, { recursive: true }).filter((path) => statSync(join(root, path)).isFile());
  return folderInMemory(
    Object.fromEntries(paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(join(root, path))])),
  );
}

/** `beside` are the files beside the class's folder, by name. */
export function teacherFiles(folder, beside = {}) {
  const find = (url) => {
    const path = decodeURIComponent(url.href.slice(HOME.length));
    return path.startsWith('class/') ? folder.files.get(path.slice('class/'.length)) : beside[path];
  };
  const bytes = async (url) => Buffer.from(find(url) ?? (await Promise.reject(new Error(`There is no ${url}.`))));
  return {
    exists: async (url) => find(url) !== undefined,
    bytes,
    async edition(url) {
      const solution = Object.entries(beside).filter(([path]) => path.startsWith('solution/'));
      const files = solution.map(([path, text]) => [path, Buffer.from(text)]);
      return editionFrom(new Map([['mastermind.json', await bytes(url)], ...files]));
    },
    points: async (url, assignment) => parsePoints(String(await bytes(url)), 'points.csv', editionsSought(assignment)),
  };
}

/** `edition` is what mastermind.json adds to the Greenfoot lab. `points` and `gradebook` are the files' contents. */
export async function markWith(checker, folder, download, options = {}) {
  const { edition, points, gradebook, source = urlOf('class.zip'), ...rest } = options;
  const { part, column, columnPart, isOnTime, beside, ...running } = rest;
  const given = {
    'mastermind.json': edition && JSON.stringify({ version: 1, lab: 'greenfoot', ...edition }),
    'points.csv': points,
    'export.csv': gradebook,
  };
  const [assignment, pointsFile, exported] = Object.entries(given).map(([name, text]) => text && urlOf(name));
  const choices = { source, part, column, columnPart, isOnTime, assignment, points: pointsFile, gradebook: exported };
  const files = teacherFiles(folder, { ...given, ...beside });
  const graded = await gradeClass(checker, await download, {
    ...{ folder, choices, files, assets: NO_ASSETS, checkerVersion: '1' },
    ...running,
  });
  if (graded.failure) throw graded.failure;
  const { students, skipped } = JSON.parse(folder.text('results.json'));
  return { ...graded, students, skipped, of: (name) => students.find(({ student }) => student === name) };
}

export async function look(folder, action?) {
  const { final, failure } = await refreshClass(folder, teacherFiles(folder), NO_ASSETS, action);
  if (failure) throw failure;
  return final;
}

export const rowOf = ({ rows }, name) => rows.find(({ submission }) => submission.student === name);
export const marksIn = ({ rows }) => Object.fromEntries(rows.map(({ submission, mark }) => [submission.student, mark]));

/** Types into one box of the report. */
export async function type(folder, name, field, text) {
  const { key, version, cells } = rowOf(await look(folder), name);
  return look(folder, { kind: 'decide', key, version, field, before: [cells.get(field) ?? ''], text });
}

export async function keep(folder, name) {
  const { key, version } = rowOf(await look(folder), name);
  return look(folder, { kind: 'keep', key, version });
}
