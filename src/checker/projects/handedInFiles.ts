/** The files that a student's code finds in its working folder. */
import { isBelow, relativeTo, type StudentFile } from './files';

const MOST_FILE_BYTES = 1 << 20;
const MOST_BYTES = 8 << 20;
const MOST_FILES = 1000;
/** Where there is no room for all, these give way. */
const SELDOM_READ = /\.(class|ctxt|java|jar|png|jpe?g|gif|wav|mp3|pdf|docx?)$/i;

/** By their paths. One that is past a limit, or damaged, is there without its bytes. */
export type HandedInFiles = ReadonlyMap<string, Uint8Array | undefined>;

/** Eclipse and Maven keep the sources one or three folders down. */
export const projectFolderOf = (sourceRoot: string): string => sourceRoot.replace(/(^|\/)src(\/main\/java)?$/, '');

/**
 * `folders` are those that the student may have run the program in, the likeliest first. They are laid over each other.
 * A link that lies among the files is left out, since it could lead to any file of the teacher's.
 */
export async function readHandedIn(files: readonly StudentFile[], folders: readonly string[]): Promise<HandedInFiles> {
  const paths = new Map<string, StudentFile>();
  for (const folder of new Set(folders)) {
    for (const file of files.filter(({ path }) => isBelow(folder, path))) {
      const path = relativeTo(folder, file.path);
      const isLinked = (file.namesFromLink ?? Infinity) <= path.split('/').length;
      if (!isLinked && !paths.has(path)) paths.set(path, file);
    }
  }
  const givesWay = ({ path }: StudentFile): number => Number(SELDOM_READ.test(path));
  const contents = new Map<StudentFile, Uint8Array | undefined>();
  let room = MOST_BYTES;
  for (const file of [...new Set(paths.values())].sort((a, b) => givesWay(a) - givesWay(b)).slice(0, MOST_FILES)) {
    const bytes = await file.read(Math.min(room, MOST_FILE_BYTES)).catch(() => undefined);
    contents.set(file, bytes);
    room -= bytes?.length ?? 0;
  }
  return new Map([...paths].map(([path, file]) => [path, contents.get(file)]));
}
