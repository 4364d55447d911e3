/** Sorts a class's work by student: a folder of folders, a folder of zips, or a learning system's download. */
import { createHash } from 'node:crypto';
import {
  byName,
  classNameOf,
  inFolder,
  isIgnored,
  isOtherArchive,
  isSource,
  isZip,
  openZip,
  tooManyEntries,
  walk,
  type FileTree,
  type StudentFile,
} from '../checker';
import type { Skipped, Student } from './student';
import { isArchive, stemOf, uploadsNamed, type Upload } from './uploadNames';

/** What was handed in at one time. */
export interface HandedIn {
  readonly name: string;
  files(): Promise<StudentFile[]>;
}

export interface Submission extends Student {
  /** Changes when any of the work does, and only then. It never throws. */
  fingerprint(): Promise<string>;
  /** The newest first. */
  readonly attempts: readonly HandedIn[];
}

export interface Download {
  readonly submissions: readonly Submission[];
  readonly skipped: readonly Skipped[];
  readonly close: () => void;
}

/** A file or a folder at the top of the download. */
interface Entry {
  readonly name: string;
  readonly isFolder: boolean;
  /** For a file, itself with an empty path. */
  files(): Promise<StudentFile[]>;
}

const MOST_WRAPPED_BYTES = 500_000_000;

type Named = Entry & Upload;

const withPaths = async (entry: Named): Promise<StudentFile[]> =>
  (await entry.files()).map((file) => ({ ...file, path: inFolder(entry.original, file.path) }));

/** Loose files belong together, with the newest of each class. Each archive or folder is an attempt of its own. */
function canvasAttempts(newestFirst: readonly Named[]): HandedIn[] {
  const isWhole = ({ isFolder, name }: Named): boolean => isFolder || isArchive(name);
  const keyOf = ({ original }: Named): string => (isSource(original) ? classNameOf(original) : original);
  const loose = newestFirst.filter((entry) => !isWhole(entry));
  const latest = loose.filter((entry) => entry === loose.find((other) => keyOf(other) === keyOf(entry)));
  const first = loose.find(({ name }) => isSource(name));
  return newestFirst.flatMap((entry): HandedIn[] => {
    if (isWhole(entry)) return [{ name: entry.original, files: () => withPaths(entry) }];
    return entry === first
      ? [{ name: entry.original, files: async () => (await Promise.all(latest.map(withPaths))).flat() }]
      : [];
  });
}

const isWork = ({ name, isFolder, system }: Named): boolean => isFolder || isArchive(name) || system !== undefined;

function submissionsIn(entries: readonly Entry[]): Submission[] {
  const unpacked = new Set(entries.flatMap(({ name, isFolder }) => (isFolder ? name : [])));
  const groups = new Map<string, Named[]>();
  for (const upload of uploadsNamed(entries)) {
    const { name, isFolder, system, id, student } = upload;
    // What we cannot open, the teacher may have unpacked.
    if (!isWork(upload) || (!isFolder && isOtherArchive(name) && unpacked.has(stemOf(name)))) continue;
    const key = `${system ?? ''} ${id ?? student}`;
    groups.set(key, [...(groups.get(key) ?? []), upload]);
  }
  const submissions = [...groups.values()].flatMap((group): Submission[] => {
    const [newest] = group.sort(
      (a, b) => byName(b.fileId ?? '', a.fileId ?? '') || Number(b.isFolder) - Number(a.isFolder),
    );
    if (!newest) return [];
    const { system, student, id, late, fileId } = newest;
    const together = { name: student, files: async () => (await Promise.all(group.map(withPaths))).flat() };
    const fingerprint = async (): Promise<string> => {
      const hash = createHash('sha256');
      for (const file of await together.files().catch(() => []))
        hash.update(file.path).update((await file.read(MOST_WRAPPED_BYTES).catch(() => undefined)) ?? '');
      return hash.digest('hex');
    };
    const fileName = fileId && newest.original;
    const attempts = system === 'canvas' ? canvasAttempts(group) : [together];
    return [{ system, student, id, late, fileId, fileName, attempts, fingerprint }];
  });
  return submissions.sort((a, b) => byName(a.student, b.student) || byName(a.id ?? '', b.id ?? ''));
}

function entriesOfZip(files: readonly StudentFile[]): Entry[] {
  const groups = new Map<string, StudentFile[]>();
  for (const file of files) {
    const [name = '', ...rest] = file.path.split('/');
    const group = groups.get(name) ?? [];
    group.push({ ...file, path: rest.join('/') });
    groups.set(name, group);
  }
  return [...groups].map(([name, inside]) => ({
    name,
    isFolder: inside.some(({ path }) => path),
    files: () => Promise.resolve(inside),
  }));
}

/** A download that is alone in a folder or a zip stands for its contents. So does a zipped folder of students. */
async function unwrapped(entries: readonly Entry[], isZipped: boolean): Promise<readonly Entry[]> {
  const [only, ...others] = uploadsNamed(entries).filter(isWork);
  if (!only || only.system || others.length > 0) return entries;
  const contents = async (): Promise<readonly StudentFile[]> => {
    const files = await only.files();
    const bytes = !only.isFolder && isZip(only.name) ? await files[0]?.read(MOST_WRAPPED_BYTES) : undefined;
    return bytes ? (await openZip(bytes, only.name)).files : only.isFolder ? files : [];
  };
  const inside = uploadsNamed(entriesOfZip(await contents().catch(() => [])));
  const isClass = isZipped && only.isFolder && inside.some(isWork) && !inside.some(({ name }) => isSource(name));
  return isClass || inside.some(({ system }) => system) ? inside : entries;
}

/** `source` is the zip's path or bytes. */
export async function openZippedDownload(source: string | Uint8Array, name: string): Promise<Download> {
  const { files, close } = await openZip(source, name);
  return { submissions: submissionsIn(await unwrapped(entriesOfZip(files), true)), skipped: [], close };
}

/** What an earlier marking has left among the submissions. */
async function isOurs(tree: FileTree, folder: string): Promise<boolean> {
  const names = (await tree.list(folder)).map(({ name }) => name);
  if (/^feedback(-\d+)?$/.test(folder)) return names.every((name) => name.endsWith('.html') || isIgnored(name));
  return ['results.json', 'report.html', 'canvas.csv'].every((name) => names.includes(name));
}

export async function openFolderDownload(tree: FileTree, except: readonly string[] = []): Promise<Download> {
  const entries: Entry[] = [];
  for (const { name, isFolder } of await tree.list('')) {
    if (
      isIgnored(name) ||
      except.includes(name) ||
      /^feedback(-\d+)?\.zip$/.test(name) ||
      (isFolder && (await isOurs(tree, name)))
    )
      continue;
    const files = async (): Promise<StudentFile[]> => {
      if (!isFolder) return [{ path: '', read: (most) => tree.read(name, most) }];
      const found = await walk(tree, name);
      if (!found.isComplete) throw tooManyEntries(name);
      return found.files;
    };
    entries.push({ name, isFolder, files });
  }
  return { submissions: submissionsIn(await unwrapped(entries, false)), skipped: [], close: () => undefined };
}
