/** Opens what one student has handed in: the zips among the files, and the zips in those. */
import { CannotCheck } from '../../assignment';
import { t } from '../../l10n';
import { baseName, folderOf, MOST_ENTRIES, stemOf, type StudentFile } from './files';
import { isSource, isSourceOrText } from './sources';
import { isOtherArchive, isZip, openZip, tooManyEntries } from './zip';

/** For what one student's zips hold. A whole download is not limited. */
export const MOST_BYTES = 100_000_000;
const DEEPEST_ZIP = 3;

export interface Unzipped {
  /** A zip counts as a folder of its own name. The nearest files come first. */
  readonly files: readonly StudentFile[];
  /** Why some of the work could not be opened. */
  readonly problems: readonly string[];
  /** Whether a zip held two different files under one name. Nobody can tell which was meant, or whose each is. */
  readonly hasNamesakes: boolean;
  /** What was put right on the way. */
  readonly remarks: readonly string[];
}

const tooLarge = (name: string): CannotCheck => new CannotCheck(t('{0} is over the limit of 100 MB unpacked.', name));

const sizeOf = (files: readonly StudentFile[]): number =>
  files.reduce((sum, { zippedSize = 0 }) => sum + zippedSize, 0);

/** One that has a folder of its name beside it has been unpacked already. */
function unopenedArchives(files: readonly StudentFile[]): string[] {
  const archives = files.map(({ path }) => path).filter(isOtherArchive);
  const folders = new Set<string>();
  for (const { path } of archives.length > 0 ? files : [])
    for (let folder = folderOf(path); folder && !folders.has(folder); folder = folderOf(folder)) folders.add(folder);
  return archives
    .filter((path) => !folders.has(stemOf(path)))
    .map((path) =>
      t(
        '{0} is not a zip; only zips can be opened. Unpack it into a folder of the same name, or hand it in again as a zip.',
        path,
      ),
    );
}

/** Notepad and browsers add `.txt` to a name, and Windows hides it. */
function withTextAsSources(files: readonly StudentFile[]): Omit<Unzipped, 'hasNamesakes'> {
  const paths = new Set(files.map(({ path }) => path));
  const problems: string[] = [];
  const remarks: string[] = [];
  const renamed = files.map((file) => {
    if (isSource(file.path) || !isSourceOrText(file.path)) return file;
    const path = file.path.slice(0, -'.txt'.length);
    const names = [baseName(file.path), baseName(path)];
    if (paths.has(path)) problems.push(t('{0} was not checked, because there is also a {1}.', ...names));
    else remarks.push(t('{0} was read as {1}. Java needs that name, so rename it.', ...names));
    return paths.has(path) ? file : { ...file, path };
  });
  return { files: renamed, problems, remarks };
}

/** Throws if there are too many files before any zip is opened. */
export async function unzipAll(given: readonly StudentFile[], student: string): Promise<Unzipped> {
  if (given.length > MOST_ENTRIES) throw tooManyEntries(student);
  const queue = given.map((file) => ({ file, depth: 0 }));
  const files: StudentFile[] = [];
  const problems: string[] = [];
  let room = MOST_BYTES;
  for (const { file, depth } of queue) {
    const { path } = file;
    if (!isZip(path)) files.push(file);
    else if (depth >= DEEPEST_ZIP) problems.push(t('{0} is over the limit of three zips, one inside another.', path));
    else {
      try {
        // An inner zip was counted with the one that holds it.
        const available = room + (depth > 0 ? (file.zippedSize ?? 0) : 0);
        const bytes = await file.read(available);
        const inside = bytes && (await openZip(bytes, path, MOST_ENTRIES - queue.length + 1)).files;
        if (!inside || sizeOf(inside) > available) throw tooLarge(path);
        room = available - sizeOf(inside);
        for (const entry of inside) queue.push({ file: { ...entry, path: `${path}/${entry.path}` }, depth: depth + 1 });
      } catch (error) {
        if (!(error instanceof CannotCheck)) throw error;
        problems.push(error.message);
      }
    }
  }
  const depthOf = ({ path }: StudentFile): number => path.split('/').length;
  const mended = withTextAsSources(files.sort((a, b) => depthOf(a) - depthOf(b)));
  const namesakes = queue.flatMap(({ file: { path, hasNamesake } }) =>
    hasNamesake && (isSource(path) || isZip(path)) ? baseName(path) : [],
  );
  for (const name of new Set(namesakes))
    problems.push(t('A zip has two different files called {0}, and only one of them can count.', name));
  return {
    ...mended,
    problems: [...unopenedArchives(files), ...problems, ...mended.problems],
    hasNamesakes: namesakes.length > 0,
  };
}
