/** The labs in the workspace, read as the user sees them: unsaved edits count. */
import { FileType, Uri, workspace } from 'vscode';
import {
  ASSIGNMENT_FILE,
  CannotCheck,
  className,
  HANDOUT_CLASSES,
  type Assignment,
  type LabId,
} from '../../assignment';
import {
  classNameOf,
  diskTree,
  findLabs,
  isBelow,
  projectFolderOf,
  readProject,
  rootOf,
  walk,
  type Editions,
  type FileTree,
  type FoundLab,
  type Project,
  type StudentFile,
} from '../../checker';
import { encode, statOf, unsavedDocument } from '../files/disk';
import { fileKey } from '../files/fileKey';
import { messageOf } from '../messageOf';
import { readAssignment } from '../files/assignmentFile';

export interface LabFolder {
  readonly lab: LabId;
  readonly uri: Uri;
  readonly assignment: Assignment;
}

export interface OpenLab extends LabFolder {
  readonly project: Project;
  /** What is handed in, and what the student's code can read. */
  readonly projectUri: Uri;
  sourceUri(file: string): Uri;
}

export const labKey = ({ lab, uri }: LabFolder): string => `${lab} ${fileKey(uri)}`;

const virtualTree = (root: Uri): FileTree => ({
  async list(path) {
    const entries = await workspace.fs.readDirectory(Uri.joinPath(root, path)).then(undefined, () => []);
    return entries.map(([name, type]) => ({
      name,
      isFolder: Boolean(type & FileType.Directory),
      isLink: Boolean(type & FileType.SymbolicLink),
    }));
  },
  async read(path, mostBytes) {
    const uri = Uri.joinPath(root, path);
    return ((await statOf(uri))?.size ?? 0) > mostBytes ? undefined : workspace.fs.readFile(uri);
  },
});

export const treeAt = (root: Uri): FileTree => (root.scheme === 'file' ? diskTree(root.fsPath) : virtualTree(root));

function asEdited(root: Uri): FileTree {
  const tree = treeAt(root);
  return {
    ...tree,
    async read(path, mostBytes) {
      const unsaved = unsavedDocument(Uri.joinPath(root, path))?.getText();
      return unsaved !== undefined && unsaved.length <= mostBytes ? encode(unsaved) : tree.read(path, mostBytes);
    },
  };
}

/** As deep as a Maven project with packages goes. */
const MOST_FOLDERS_UP = 8;

/** The nearest mastermind.json in this folder or above it. The search stays inside the workspace. */
export async function editionFileOf(folder: Uri): Promise<Uri | undefined> {
  for (let up = 0, at = folder; up <= MOST_FOLDERS_UP && (up === 0 || workspace.getWorkspaceFolder(at)); up++) {
    const file = Uri.joinPath(at, ASSIGNMENT_FILE);
    if (await statOf(file)) return file;
    at = Uri.joinPath(at, '..');
  }
  return undefined;
}

/** For a folder that has no mastermind.json of its own. */
async function editionsAt(folder: Uri): Promise<Editions & { problem?: string }> {
  const file = await editionFileOf(folder);
  if (!file) return { trustsOwnFile: true };
  return readAssignment(file).then(
    (assignment) => ({ assignment, trustsOwnFile: true }),
    (error: unknown) => ({ problem: messageOf(error), trustsOwnFile: true }),
  );
}

async function labsAmong(files: readonly StudentFile[], folder: Uri): Promise<FoundLab[]> {
  const hasOwnFile = files.some(({ path }) => path === ASSIGNMENT_FILE);
  const { problem, ...editions } = hasOwnFile ? { trustsOwnFile: true, problem: undefined } : await editionsAt(folder);
  return (await findLabs(files, editions)).map((found) => ({ problem, ...found }));
}

/** The nearest first. `depth` is how many folders down to look. */
export async function labsIn(start: Uri, depth?: number): Promise<LabFolder[]> {
  const found = await labsAmong((await walk(asEdited(start), '', depth)).files, start);
  return found.map(({ lab, assignment, folder }) => ({
    lab,
    assignment,
    uri: folder ? Uri.joinPath(start, folder) : start,
  }));
}

/** The innermost lab around a file. Where one folder holds both, the file's class tells. */
export async function labOfFile(file: Uri): Promise<LabFolder | undefined> {
  if (!workspace.fs.isWritableFileSystem(file.scheme) && !workspace.getWorkspaceFolder(file)) return undefined;
  let folder = Uri.joinPath(file, '..');
  for (let up = 0; up <= MOST_FOLDERS_UP && (up === 0 || workspace.getWorkspaceFolder(folder)); up++) {
    const labs = await labsIn(folder, 0);
    const hasItsClass = ({ lab, assignment }: LabFolder): boolean =>
      HANDOUT_CLASSES[lab].some((name) => className(assignment, name) === classNameOf(file.path));
    if (labs.length > 0) return labs.length === 1 ? labs[0] : labs.find(hasItsClass);
    folder = Uri.joinPath(folder, '..');
  }
  return undefined;
}

/** The folders of the other labs among the files of a lab's project, by their paths in it. */
export async function otherLabsIn({ uri, projectUri }: OpenLab, files: readonly StudentFile[]): Promise<string[]> {
  const own = `${pathIn(projectUri, uri)}/`;
  // Inside an edition's folder, only that edition is looked for.
  const found = [...(await labsAmong(files, projectUri)), ...(await findLabs(files))];
  const folders = await Promise.all(
    found.map(async (other) => {
      const root = await rootOf(other);
      return [projectFolderOf(root), root, other.folder].find((folder) => !isBelow(folder, own)) ?? [];
    }),
  );
  return [...new Set(folders.flat())];
}

const pathIn = (folder: Uri, inside: Uri): string => inside.path.slice(folder.path.length).replace(/^\/|\/$/g, '');

/** The folder above `src` counts only if the user has opened it, or Eclipse knows it as a project. */
async function projectAround(sources: Uri): Promise<Uri> {
  const path = sources.path.replace(/(.)\/$/, '$1');
  const above = sources.with({ path: projectFolderOf(path) });
  const isProject = workspace.getWorkspaceFolder(above) ?? (await statOf(Uri.joinPath(above, '.project')));
  return isProject ? above : sources.with({ path });
}

/** Undefined if the lab is no longer there. Throws CannotCheck if its mastermind.json has a mistake. */
export async function openLab({ lab, uri }: LabFolder): Promise<OpenLab | undefined> {
  const beside = await labsAmong((await walk(asEdited(uri), '', 0)).files, uri);
  const here = beside.find((found) => found.lab === lab) ?? beside.find(({ problem }) => problem);
  if (!here) return undefined;
  if (here.problem) throw new CannotCheck(here.problem);
  const root = uri.with({ path: await rootOf({ ...here, folder: uri.path }) });
  const projectUri = await projectAround(root);
  const { files } = await walk(asEdited(projectUri));
  const labs = await labsAmong(files, projectUri);
  const folder = pathIn(projectUri, uri);
  const found = labs.find((other) => other.lab === lab && other.folder === folder);
  if (!found) return undefined;
  const project = await readProject(found, files, labs);
  return {
    lab,
    uri,
    assignment: project.assignment,
    project,
    projectUri,
    sourceUri: (file) => Uri.joinPath(root, file),
  };
}

export const sameEdition = (a: LabFolder, b: LabFolder): boolean =>
  JSON.stringify(a.assignment) === JSON.stringify(b.assignment);

export function sameSources(a: OpenLab, b: OpenLab): boolean {
  const { sources } = b.project;
  return (
    sameEdition(a, b) &&
    a.project.sources.size === sources.size &&
    [...a.project.sources].every(([file, text]) => sources.get(file) === text)
  );
}
