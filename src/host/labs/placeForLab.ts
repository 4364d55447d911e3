import { Uri, workspace } from 'vscode';

const namesIn = async (folder: Uri): Promise<string[]> =>
  (await workspace.fs.readDirectory(folder).then(undefined, () => [])).map(([name]) => name);

/** Whatever lies in a Java project is taken for a part of it, by Greenfoot, by Eclipse and by a course's upload. */
async function isJavaProject(folder: Uri): Promise<boolean> {
  const names = await namesIn(folder);
  return names.includes('src') || names.some((name) => /\.java$/i.test(name));
}

/** Where a new lab's folder may be offered: in the open folder or, if that is a project itself, beside it. */
export async function placeForLab(): Promise<Uri | undefined> {
  let folder = workspace.workspaceFolders?.[0]?.uri;
  while (folder && (await isJavaProject(folder))) {
    const above = Uri.joinPath(folder, '..');
    folder = above.path === folder.path ? undefined : above;
  }
  return folder;
}
