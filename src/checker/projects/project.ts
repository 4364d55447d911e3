/** Finds the labs among a student's files, and reads one. */
import { isUtf8 } from 'node:buffer';
import { decodeText, MAX_FILE_BYTES } from '../../formats/decode';
import { LAB_IDS, MARKERS, type LabId } from '../markers';
import { baseName, byName, folderOf, inFolder, isBelow, relativeTo, type StudentFile } from './files';

const MOST_SOURCES = 300;
const MOST_SOURCE_BYTES = 4 * MAX_FILE_BYTES;
/** What an upload or a second download adds: `Game-1.java`, `Game (2).java`. */
const UPLOAD_SUFFIX = /(-\d+| ?\(\d+\))(?=\.java$)/i;

export interface FoundLab {
  readonly lab: LabId;
  /** The folder that holds the marker's file. */
  readonly folder: string;
  readonly marker: StudentFile;
}

export interface Project {
  readonly lab: LabId;
  readonly folder: string;
  /** Where its packages start, and so its sources' paths. Without packages, that is the folder. */
  readonly root: string;
  /** With LF line ends. Of two that declare the same class, the likelier comes first. */
  readonly sources: ReadonlyMap<string, string>;
  /** The sources that are not in UTF-8, and whose encoding had to be guessed. */
  readonly legacyFiles: ReadonlySet<string>;
  readonly hugeFiles: readonly string[];
  /** All that the folder holds, by paths relative to it. */
  readonly files: readonly StudentFile[];
  isBesideMarker(source: string): boolean;
}

export const isSource = (path: string): boolean => /\.java$/i.test(path);

export const classNameOf = (path: string): string =>
  baseName(path).replace(UPLOAD_SUFFIX, '').slice(0, -'.java'.length);

/** Guessing the encoding of a whole project takes half as long as compiling it, and most have none to guess. */
const decodeSource = (bytes: Uint8Array): string =>
  isUtf8(bytes) ? new TextDecoder().decode(bytes) : decodeText(bytes);

const textOf = async (file: StudentFile): Promise<string> =>
  decodeSource((await file.read(MAX_FILE_BYTES)) ?? new Uint8Array());

/** In the order of the files. A folder may hold both labs. */
export async function findLabs(files: readonly StudentFile[]): Promise<FoundLab[]> {
  const found = new Map<string, FoundLab>();
  const add = (lab: LabId, marker: StudentFile): void => {
    const folder = folderOf(marker.path);
    if (!found.has(`${lab} ${folder}`)) found.set(`${lab} ${folder}`, { lab, folder, marker });
  };
  const named = (name: string): StudentFile[] =>
    files.filter(({ path }) => isSource(path) && classNameOf(path).toLowerCase() === name.toLowerCase());
  for (const lab of LAB_IDS) for (const marker of named(MARKERS[lab])) add(lab, marker);
  // The whole console lab may be in one file.
  for (const game of named('Game'))
    if (!found.has(`console ${folderOf(game.path)}`) && /\bclass\s+RowOfColors\b/.test(await textOf(game)))
      add('console', game);
  return [...found.values()];
}

/** `others` are the labs found beside it, whose files are no part of it. */
export async function readProject(
  found: FoundLab,
  files: readonly StudentFile[],
  others: readonly FoundLab[] = [],
): Promise<Project> {
  const { lab, folder, marker } = found;
  const root = await rootOf(found);
  const foreign = others.map((other) => other.folder).filter((other) => other !== folder && !isBelow(other, folder));
  const depth = ({ path }: StudentFile): number => (folderOf(path) === folder ? 0 : path.split('/').length);
  const isUpload = ({ path }: StudentFile): number => Number(UPLOAD_SUFFIX.test(path));
  const candidates = files
    .filter(({ path }) => isSource(path) && isBelow(root, path) && !foreign.some((other) => isBelow(other, path)))
    .sort(
      (a, b) => depth(a) - depth(b) || isUpload(b) - isUpload(a) || (isUpload(a) ? -1 : 1) * byName(a.path, b.path),
    );

  const [sources, legacyFiles, hugeFiles] = [new Map<string, string>(), new Set<string>(), [] as string[]];
  let room = MOST_SOURCE_BYTES;
  const isEssential = (file: StudentFile): number => Number(file === marker || classNameOf(file.path) === 'Game');
  for (const file of candidates.sort((a, b) => isEssential(b) - isEssential(a)).slice(0, MOST_SOURCES)) {
    const [path, bytes] = [relativeTo(root, file.path), await file.read(Math.min(room, MAX_FILE_BYTES))];
    if (!bytes) {
      hugeFiles.push(path);
      continue;
    }
    room -= bytes.length;
    sources.set(path, decodeSource(bytes).replace(/\r\n?/g, '\n'));
    if (!isUtf8(bytes)) legacyFiles.add(path);
  }
  const own = files.filter(({ path }) => isBelow(folder, path));
  return {
    lab,
    folder,
    root,
    sources,
    legacyFiles,
    hugeFiles,
    files: own.map((file) => ({ ...file, path: relativeTo(folder, file.path) })),
    isBesideMarker: (source) => folderOf(inFolder(root, source)) === folder,
  };
}

/** Eclipse and Maven keep a class in its package's folders. After an upload, it may lie anywhere. */
export async function rootOf({ folder, marker }: FoundLab): Promise<string> {
  const inside = /^[ \t]*package\s+([^\s;]+)/m.exec(await textOf(marker))?.[1]?.replaceAll('.', '/');
  return inside && `/${folder}`.endsWith(`/${inside}`) ? folder.slice(0, -inside.length).replace(/\/$/, '') : folder;
}
