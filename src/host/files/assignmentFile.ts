import { FileType, Uri, workspace } from 'vscode';
import { loadEdition, type Assignment, type Edition } from '../../assignment';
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

export function readEdition(uri: Uri): Promise<Edition> {
  const name = nameOf(uri);
  const uriOf = (path: string): Uri => (path === name ? uri : Uri.joinPath(uri, '..', path));
  return loadEdition(name, (path, mostBytes) => readIfSmall(uriOf(path), mostBytes), workspace.asRelativePath(uri));
}

/** Reads an assignment's file, with its unsaved edits, and the pictures beside it. Throws with the first problem. */
export const readAssignment = async (uri: Uri): Promise<Assignment> => (await readEdition(uri)).assignment;
