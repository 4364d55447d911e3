import { stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { CannotCheck } from '../../assignment';
import { t } from '../../l10n';
import { diskTree, walk } from './files';
import { isSource } from './sources';
import { unzipAll, type Unzipped } from './unzipAll';

export async function isFolder(path: string): Promise<boolean> {
  const found = await stat(path).catch(() => Promise.reject(new CannotCheck(t('There is no {0}.', path))));
  return found.isDirectory();
}

/** One student's work: a folder, a zip, or a source file that stands for its folder. Paths start at `folder`. */
export async function openPath(path: string): Promise<Unzipped & { folder: string }> {
  const folder = (await isFolder(path)) ? path : dirname(path);
  const tree = diskTree(folder);
  const alone = { path: basename(path), read: (most: number) => tree.read(basename(path), most) };
  const files = folder === path || isSource(path) ? (await walk(tree)).files : [alone];
  return { folder, ...(await unzipAll(files, path)) };
}
