// Downloads in memory, with no Java in them that would compile.
import { inFolder } from '../../src/checker';
import { openFolderDownload, openZippedDownload } from '../../src/marking/download';
import { zipOf } from '../labs/downloads.mjs';

export const GAME = 'public class Game {}';
export const ROW = 'public class RowOfColors {}';

export const lab = (folder, mark = '') => [
  [inFolder(folder, 'Game.java'), GAME + mark],
  [inFolder(folder, 'RowOfColors.java'), ROW],
];

/** A path that ends in a slash is an empty folder. */
export function treeOf(files) {
  const contents = new Map(files);
  const below = (folder) =>
    [...contents.keys()].flatMap((path) =>
      !folder ? path : path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : [],
    );
  return {
    list: async (folder) =>
      [...new Map(below(folder).map((path) => [path.split('/')[0], path.includes('/')]))]
        .filter(([name]) => name)
        .map(([name, isFolder]) => ({ name, isFolder })),
    read: async (path, most) => (contents.get(path).length > most ? undefined : Buffer.from(contents.get(path))),
  };
}

export const asFolder = (files, except?) => openFolderDownload(treeOf(files), except);
export const asZip = async (files) => openZippedDownload(await zipOf(files), 'class.zip');

export const whoIsIn = ({ submissions }) => submissions.map(({ student, id }) => (id ? `${student} ${id}` : student));
export const pathsOf = async (submission) => (await submission.files()).map(({ path }) => path).sort();
