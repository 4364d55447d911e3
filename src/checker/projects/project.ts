/** Reads a lab that has been found among a student's files. */
import { isUtf8 } from 'node:buffer';
import { CannotCheck, className, type Assignment, type LabId } from '../../assignment';
import { MAX_FILE_BYTES } from '../../formats/decode';
import { t } from '../../l10n';
import { baseName, byName, folderOf, inFolder, isBelow, relativeTo, type StudentFile } from './files';
import type { FoundLab } from './findLabs';
import { projectFolderOf, readHandedIn, type HandedInFiles } from './handedInFiles';
import { classNameOf, decodeSource, isSource, textOf, UPLOAD_SUFFIX } from './sources';

const MOST_SOURCES = 300;
const MOST_SOURCE_BYTES = 4 * MAX_FILE_BYTES;

export interface Project {
  readonly lab: LabId;
  readonly assignment: Assignment;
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
  readHandedIn(): Promise<HandedInFiles>;
}

/** `others` are the labs found beside it, whose files are no part of it. */
export async function readProject(
  found: FoundLab,
  files: readonly StudentFile[],
  others: readonly FoundLab[] = [],
): Promise<Project> {
  const { lab, assignment, folder, marker, problem } = found;
  if (problem) throw new CannotCheck(problem);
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
  const isEssential = (file: StudentFile): number =>
    Number(file === marker || classNameOf(file.path) === className(assignment, 'Game'));
  candidates.sort((a, b) => isEssential(b) - isEssential(a));
  for (const file of candidates.slice(0, MOST_SOURCES)) {
    const [path, bytes] = [relativeTo(root, file.path), await file.read(Math.min(room, MAX_FILE_BYTES))];
    if (!bytes) {
      hugeFiles.push(path);
      continue;
    }
    room -= bytes.length;
    sources.set(path, decodeSource(bytes).replace(/\r\n?/g, '\n'));
    if (!isUtf8(bytes)) legacyFiles.add(path);
  }
  const leftOut = candidates.filter(({ path }) => !sources.has(relativeTo(root, path)));
  requireNoneNeeded(leftOut, sources, [classNameOf(marker.path), className(assignment, 'Game')]);
  const own = files.filter(({ path }) => isBelow(folder, path));
  return {
    lab,
    assignment,
    folder,
    root,
    sources,
    legacyFiles,
    hugeFiles,
    files: own.map((file) => ({ ...file, path: relativeTo(folder, file.path) })),
    isBesideMarker: (source) => folderOf(inFolder(root, source)) === folder,
    readHandedIn: () => readHandedIn(files, [folder, root, projectFolderOf(root)]),
  };
}

/** Without a class that it needs, a project would get compile errors that are not the student's. */
function requireNoneNeeded(
  leftOut: readonly StudentFile[],
  sources: ReadonlyMap<string, string>,
  essential: readonly string[],
): void {
  if (leftOut.length === 0) return;
  const needed = new Set(essential);
  for (const text of sources.values()) for (const [word] of text.matchAll(/[\p{L}\p{N}_$]+/gu)) needed.add(word);
  for (const path of sources.keys()) needed.delete(classNameOf(path));
  const missed = leftOut.find(({ path }) => needed.has(classNameOf(path)));
  if (!missed) return;
  throw new CannotCheck(
    t(
      '{0} is too large to check. The limits are 1 MB for a Java file, and 4 MB or 300 Java files for a project.',
      baseName(missed.path),
    ),
  );
}

/** Eclipse and Maven keep a class in its package's folders. After an upload, it may lie anywhere. */
export async function rootOf({ folder, marker }: FoundLab): Promise<string> {
  const inside = /^[ \t]*package\s+([^\s;]+)/m.exec(await textOf(marker))?.[1]?.replaceAll('.', '/');
  return inside && `/${folder}`.endsWith(`/${inside}`) ? folder.slice(0, -inside.length).replace(/\/$/, '') : folder;
}
