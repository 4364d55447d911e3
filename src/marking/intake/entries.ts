/** The files and folders of a download, which look the same on a disk and in a zip. */
import {
  inFolder,
  isZip,
  openZip,
  tooManyEntries,
  walk,
  type FileTree,
  type StudentFile,
  type Zip,
} from '../../checker';

export interface Entry {
  readonly name: string;
  /** From the top of the download. */
  readonly path: string;
  readonly isFolder: boolean;
  /** A link that leads nowhere, or a device. */
  readonly isBroken?: boolean | undefined;
  /** All that a folder holds. For a file, itself with an empty path. */
  files(): Promise<StudentFile[]>;
  /** What a folder or a zip holds at its top. Nothing for a zip that cannot be opened, which marking will explain. */
  children(): Promise<Entry[]>;
}

/** A zip that is looked into has to be held in memory. */
const LARGEST_ZIP = 500_000_000;
/** How much may be unpacked to look into one entry. The zips in it share that, so that no nesting makes it more. */
const ALLOWANCE = 2 * LARGEST_ZIP;

const bytesInZips = (files: readonly StudentFile[]): number =>
  files.reduce((sum, { path, zippedSize = 0 }) => sum + (isZip(path) && zippedSize <= LARGEST_ZIP ? zippedSize : 0), 0);

function fileEntry(folder: string, name: string, file: Omit<StudentFile, 'path'>, allowance = ALLOWANCE): Entry {
  const path = inFolder(folder, name);
  const unzipped = async (): Promise<Entry[]> => {
    const bytes = isZip(name) ? await file.read(Math.min(allowance, LARGEST_ZIP)) : undefined;
    return bytes ? entriesOfZip(await openZip(bytes, name), path, allowance - bytes.length) : [];
  };
  return {
    name,
    path,
    isFolder: false,
    files: () => Promise.resolve([{ ...file, path: '' }]),
    children: () => unzipped().catch(() => []),
  };
}

export function entriesOfZip(
  { files, leftOut }: Pick<Zip, 'files' | 'leftOut'>,
  folder = '',
  allowance?: number,
): Entry[] {
  const total = bytesInZips(files) || 1;
  const shareOf = (some: readonly StudentFile[]): number =>
    allowance === undefined ? ALLOWANCE : (allowance * bytesInZips(some)) / total;
  const entries: Entry[] = [];
  const folders = new Map<string, { files: StudentFile[]; leftOut: string[] }>();
  const folderOf = (path: string): { files: StudentFile[]; leftOut: string[] } => {
    const name = path.slice(0, path.indexOf('/'));
    const contents = folders.get(name) ?? { files: [], leftOut: [] };
    folders.set(name, contents);
    return contents;
  };
  const below = (path: string): string => path.slice(path.indexOf('/') + 1);
  for (const file of files)
    if (file.path.includes('/')) folderOf(file.path).files.push({ ...file, path: below(file.path) });
    else entries.push(fileEntry(folder, file.path, file, shareOf([file])));
  for (const path of leftOut)
    if (path.includes('/')) folderOf(path).leftOut.push(below(path));
    else if (path) entries.push(fileEntry(folder, path, { read: () => Promise.resolve(undefined) }));
  for (const [name, contents] of folders) {
    const path = inFolder(folder, name);
    entries.push({
      name,
      path,
      isFolder: true,
      files: () => Promise.resolve(contents.files),
      children: () => Promise.resolve(entriesOfZip(contents, path, shareOf(contents.files))),
    });
  }
  return entries;
}

export async function entriesOfTree(tree: FileTree, folder = ''): Promise<Entry[]> {
  return (await tree.list(folder)).map(({ name, isFolder, isBroken }): Entry => {
    const path = inFolder(folder, name);
    if (!isFolder) return { ...fileEntry(folder, name, { read: (most) => tree.read(path, most) }), isBroken };
    const files = async (): Promise<StudentFile[]> => {
      const found = await walk(tree, path);
      if (!found.isComplete) throw tooManyEntries(name);
      return found.files;
    };
    return { name, path, isFolder, files, children: () => entriesOfTree(tree, path) };
  });
}
