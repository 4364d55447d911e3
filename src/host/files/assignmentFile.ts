import { FileType, Uri, workspace } from 'vscode';
import { loadEdition, type Assignment, type Edition, type ListBeside } from '../../assignment';
import { encode, nameOf, readBytes, statOf, unsavedDocument } from './disk';

async function readIfSmall(uri: Uri, mostBytes: number): Promise<Uint8Array | undefined> {
  const unsaved = unsavedDocument(uri);
  if (unsaved) {
    const bytes = encode(unsaved.getText());
    return bytes.length <= mostBytes ? bytes : undefined;
  }
  const stat = await statOf(uri);
  return stat && stat.type & FileType.File && stat.size <= mostBytes ? readBytes(uri, mostBytes) : undefined;
}

function load(uri: Uri, list?: ListBeside): Promise<Edition> {
  const name = nameOf(uri);
  const uriOf = (path: string): Uri => (path === name ? uri : Uri.joinPath(uri, '..', path));
  return loadEdition(
    name,
    (path, mostBytes) => readIfSmall(uriOf(path), mostBytes),
    workspace.asRelativePath(uri),
    list,
  );
}

/** Reads an assignment's file, with its unsaved edits, and the pictures beside it. Throws with the first problem. */
export const readAssignment = async (uri: Uri): Promise<Assignment> => (await load(uri)).assignment;

/** The same for a teacher's file, with the solution beside it. */
export const readEdition = (uri: Uri): Promise<Edition> =>
  load(uri, async (name) => {
    const folder = Uri.joinPath(uri, '..', name);
    const isFolder = ((await statOf(folder))?.type ?? 0) & FileType.Directory;
    return isFolder ? (await workspace.fs.readDirectory(folder)).map(([entry]) => entry) : [];
  });
