import { Uri, workspace, type Disposable } from 'vscode';
import { sameUri } from './disk';

export interface Rename {
  readonly oldUri: Uri;
  readonly newUri: Uri;
}

/** Each file or folder that is renamed or moved inside VS Code. It hears of no others. */
export const onDidRename = (listener: (rename: Rename) => unknown): Disposable =>
  workspace.onDidRenameFiles(({ files }) => files.forEach((rename) => listener(rename)));

/** Where a file is now, if it or a folder above it was renamed. */
export function afterRename(file: Uri, { oldUri, newUri }: Rename): Uri | undefined {
  const [head, rest] = [file.path.slice(0, oldUri.path.length), file.path.slice(oldUri.path.length)];
  const isInside = (rest === '' || rest.startsWith('/')) && sameUri(file.with({ path: head }), oldUri);
  return isInside ? newUri.with({ path: newUri.path + rest }) : undefined;
}
