/** Which folders hold a class. */
import { CannotCheck } from '../assignment';
import type { TeacherFiles } from './answers';
import { FILES, missingFile, readText, type ClassFolder } from './classFolder';
import { convertOldClasses } from './convert/convert';
import { numberIn, oldMarkingsIn } from './convert/oldFiles';
import type { ClassList } from './markedClass';
import { CLASS_FILE, parseClassFile } from './store/classFile';

/** Any part of one counts, since the rest may be on its way. */
export async function holdsAClass(folder: ClassFolder): Promise<boolean> {
  if ((await folder.list(FILES.store)).some((name) => !name.startsWith('.'))) return true;
  if ((await readText(folder, FILES.history))?.startsWith('\ufeff"when","who","where"')) return true;
  return (await oldMarkingsIn(folder)).length > 0;
}

/** Its answers and its students, without their results. An old class is converted first. */
export async function readClassList(folder: ClassFolder, files: TeacherFiles, points?: URL): Promise<ClassList> {
  if ((await oldMarkingsIn(folder)).length > 0)
    await folder.exclusively(() => convertOldClasses(folder, files, points));
  const json = await readText(folder, CLASS_FILE);
  if (json === undefined) throw missingFile(folder, CLASS_FILE);
  return parseClassFile(folder, json);
}

export interface FoundClass {
  readonly folder: ClassFolder;
  /** Or why it cannot be opened. */
  readonly list: ClassList | CannotCheck;
}

/** The folder's own class, and those in the folders directly inside it. */
export async function classesIn(parent: ClassFolder, files: TeacherFiles): Promise<FoundClass[]> {
  const found: FoundClass[] = [];
  const lookIn = async (folder: ClassFolder): Promise<void> => {
    if (!(await holdsAClass(folder).catch(() => false))) return;
    const list = await readClassList(folder, files).catch((error: unknown) =>
      error instanceof CannotCheck ? error : new CannotCheck((error as Error).message),
    );
    found.push({ folder, list });
  };
  await lookIn(parent);
  for (const name of (await parent.list('')).sort())
    if (!name.startsWith('.') && (await parent.isFolder(name))) await lookIn(parent.inside(name));
  return found;
}

/** The folder that has the class of this results file, once any numbered markings beside it have been converted. */
export async function folderOfMarking(
  folder: ClassFolder,
  resultsFile: string,
  files: TeacherFiles,
): Promise<ClassFolder> {
  const moves = await folder.exclusively(() => convertOldClasses(folder, files));
  const name = moves.get(numberIn(resultsFile) ?? 1);
  return name ? folder.inside(name) : folder;
}
