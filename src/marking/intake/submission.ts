/** Puts all of one student's uploads together, as if they lay in one folder. */
import { byName, classNameOf, inFolder, isOtherArchive, isSource, stemOf, type StudentFile } from '../../checker';
import { feedbackEndingOf, type Student } from '../student';
import { fingerprintOf } from './fingerprint';
import { namesIn } from './owners';
import type { Upload } from './uploads';

export interface Submission extends Student {
  /** The paths in the download of what was handed in. */
  readonly entries: readonly string[];
  /** Other names under the same id. */
  readonly otherNames: readonly string[];
  /** Folders in it that may be different students'. */
  readonly lookAlikes: readonly string[];
  /** Under the names that the student gave them, the newest first. */
  files(): Promise<StudentFile[]>;
  /** Changes when any of the work does, and not when the same is downloaded again. It never throws. */
  fingerprint(): Promise<string>;
}

const newestFirst = (a: Upload, b: Upload): number =>
  (b.time?.order ?? 0) - (a.time?.order ?? 0) ||
  byName(b.fileId ?? '', a.fileId ?? '') ||
  Number(b.entry.isFolder) - Number(a.entry.isFolder) ||
  byName(a.entry.path, b.entry.path);

const filesOf = async ({ entry, original }: Upload): Promise<StudentFile[]> =>
  (await entry.files()).map((file) => ({ ...file, path: inFolder(original, file.path) }));

/** Leaves out what is there twice: a file of a download that was also unpacked, and a `.rar` that was. */
async function withoutCopies(uploads: readonly Upload[]): Promise<Upload[]> {
  const folders = new Set(uploads.flatMap(({ entry }) => (entry.isFolder ? entry.name : [])));
  const counts = new Map<string, number>();
  for (const { entry } of uploads) counts.set(entry.name, (counts.get(entry.name) ?? 0) + 1);
  const seen = new Set<string>();
  const kept: Upload[] = [];
  for (const upload of uploads) {
    const { name } = upload.entry;
    const key = counts.get(name) === 1 ? name : await fingerprintOf(filesOf(upload), name);
    if (!seen.has(key) && !(isOtherArchive(name) && folders.has(stemOf(name)))) kept.push(upload);
    seen.add(key);
  }
  return kept;
}

/** `Game-1.java` takes the place of `Game.java`. */
function slotOf({ path }: StudentFile): string {
  const [top = ''] = path.split('/', 1);
  return isSource(top) ? `${classNameOf(top)}.java` : top;
}

/** What a newer upload has replaced goes into a folder named for its time or number, so that it can still be the best. */
async function together(uploads: readonly Upload[]): Promise<StudentFile[]> {
  const taken = new Set<string>();
  const all: StudentFile[][] = [];
  for (const [index, upload] of (await withoutCopies(uploads)).entries()) {
    const files = await filesOf(upload);
    const label = upload.time?.text ?? `upload ${upload.fileId ?? index + 1}`;
    const folderFor = (file: StudentFile): string =>
      ['', label].find((folder) => !taken.has(inFolder(folder, slotOf(file)))) ?? `${label} (${index + 1})`;
    all.push(files.map((file) => ({ ...file, path: inFolder(folderFor(file), file.path) })));
    for (const slot of files.map((file) => inFolder(folderFor(file), slotOf(file)))) taken.add(slot);
  }
  return all.flat();
}

export function submissionOf(group: readonly Upload[]): Submission[] {
  const uploads = [...group].sort(newestFirst);
  const [newest] = uploads;
  if (!newest) return [];
  const { system, student, id, late } = newest;
  const { fileId, original } = uploads.find((upload) => upload.fileId && feedbackEndingOf(upload.original)) ?? newest;
  const otherNames = namesIn(uploads).slice(1);
  return [
    {
      system,
      student,
      id,
      late,
      fileId,
      fileName: fileId && original,
      entries: uploads.map(({ entry }) => entry.path),
      otherNames,
      lookAlikes: uploads.flatMap(({ lookAlikes }) => lookAlikes),
      files: () => together(uploads),
      fingerprint: () => fingerprintOf(together(uploads), otherNames.join('/')),
    },
  ];
}
