import { FileType, Uri, workspace } from 'vscode';
import { decodeText } from '../../formats/decode';
import { labOf } from '../../labs/labs';
import { isSourceName, Project } from '../../labs/project';
import { readBytes, unsavedDocument } from '../files/disk';

const SEARCH_DEPTH = 3;
const NOT_STUDENT_WORK = /^(\.|__MACOSX$|node_modules$)/;

export async function entriesOf(folder: Uri, type: FileType): Promise<string[]> {
  const entries = await workspace.fs.readDirectory(folder).then(undefined, () => []);
  return entries
    .filter(([name, kind]) => kind & type && !NOT_STUDENT_WORK.test(name))
    .map(([name]) => name)
    .sort((a, b) => a.localeCompare(b, undefined, { numeric: true }));
}

/** The lab folders nearest below this one: itself, or those that an unzipped archive has wrapped in more folders. */
export async function findLabFolders(start: Uri): Promise<Uri[]> {
  let level = [start];
  for (let depth = 0; depth <= SEARCH_DEPTH && level.length > 0; depth++) {
    const names = await Promise.all(level.map((folder) => entriesOf(folder, FileType.File)));
    const found = level.filter((_, index) => labOf(names[index] ?? []));
    if (found.length > 0) return found;
    const below = level.map(async (folder) =>
      (await entriesOf(folder, FileType.Directory)).map((name) => Uri.joinPath(folder, name)),
    );
    level = (await Promise.all(below)).flat();
  }
  return [];
}

/** Reads the Java files at the top level only, since subfolders hold stale copies. Unsaved edits count. */
export async function readProject(folder: Uri): Promise<Project | undefined> {
  const names = (await entriesOf(folder, FileType.File)).filter(isSourceName);
  const lab = labOf(names);
  if (!lab) return undefined;
  const sources = new Map<string, string>();
  for (const name of names) {
    const uri = Uri.joinPath(folder, name);
    const text = unsavedDocument(uri)?.getText() ?? decodeText((await readBytes(uri)) ?? new Uint8Array());
    sources.set(name, text.replace(/\r\n?/g, '\n'));
  }
  return new Project(lab, sources);
}
