/** The labs in the workspace, read as the user sees them: unsaved edits count. */
import { FileType, Uri, workspace } from 'vscode';
import type { LabId } from '../../assignment';
import { diskTree, findLabs, readProject, rootOf, walk, type FileTree, type Project } from '../../checker';
import { encode, statOf, unsavedDocument } from '../files/disk';
import { fileKey } from '../files/fileKey';

export interface LabFolder {
  readonly lab: LabId;
  readonly uri: Uri;
}

export interface OpenLab extends LabFolder {
  readonly project: Project;
  sourceUri(file: string): Uri;
}

export const labKey = ({ lab, uri }: LabFolder): string => `${lab} ${fileKey(uri)}`;

const virtualTree = (root: Uri): FileTree => ({
  async list(path) {
    const entries = await workspace.fs.readDirectory(Uri.joinPath(root, path)).then(undefined, () => []);
    return entries.map(([name, type]) => ({ name, isFolder: Boolean(type & FileType.Directory) }));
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

/** The nearest first. `depth` is how many folders down to look. */
export async function labsIn(start: Uri, depth?: number): Promise<LabFolder[]> {
  const found = await findLabs((await walk(asEdited(start), '', depth)).files);
  return found.map(({ lab, folder }) => ({ lab, uri: folder ? Uri.joinPath(start, folder) : start }));
}

/** Undefined if the lab is no longer there. */
export async function openLab({ lab, uri }: LabFolder): Promise<OpenLab | undefined> {
  const here = (await findLabs((await walk(asEdited(uri), '', 0)).files)).find((found) => found.lab === lab);
  if (!here) return undefined;
  const root = uri.with({ path: await rootOf({ ...here, folder: uri.path }) });
  const { files } = await walk(asEdited(root));
  const labs = await findLabs(files);
  const folder = uri.path.slice(root.path.length).replace(/^\/|\/$/g, '');
  const found = labs.find((other) => other.lab === lab && other.folder === folder);
  return (
    found && { lab, uri, project: await readProject(found, files, labs), sourceUri: (file) => Uri.joinPath(root, file) }
  );
}

export const sameSources = ({ project: { sources: a } }: OpenLab, { project: { sources: b } }: OpenLab): boolean =>
  a.size === b.size && [...a].every(([file, text]) => b.get(file) === text);
