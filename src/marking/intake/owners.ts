/** Sorts uploads by student. What is odd about one id or name is settled among the uploads that share it. */
import { inFolder, isArchive, MOST_PROJECTS, stemOf, textOf } from '../../checker';
import { keyOf } from '../student';
import { plainNamed, wholeNamed } from './plainNames';
import { hasCapitals, RECEIPT } from './uploadNames';
import type { Upload } from './uploads';

/** A student may have been renamed between two downloads. */
const MOST_NAMES = 2;

function byOwner(uploads: readonly Upload[]): Upload[][] {
  const groups = new Map<string, Upload[]>();
  for (const upload of uploads) {
    const group = groups.get(keyOf(upload)) ?? [];
    group.push(upload);
    groups.set(keyOf(upload), group);
  }
  return [...groups.values()];
}

export const namesIn = (group: readonly Upload[]): string[] => [...new Set(group.map(({ student }) => student))];

/** A teacher's own names, such as `cs_2_20231234_wang`, can have Canvas's form, but then one id has many owners. */
function isTeachersNumbering(group: readonly Upload[]): boolean {
  const archives = group.filter(({ entry }) => !entry.isFolder && isArchive(entry.name));
  const unpacked = new Set(archives.map(({ entry }) => stemOf(entry.name)));
  // Canvas makes no folders.
  const folders = group.filter(({ entry }) => entry.isFolder && !unpacked.has(entry.name));
  const count = (uploads: readonly Upload[]): number => new Set(uploads.map(({ fileId }) => fileId)).size;
  const wholes = count([...archives, ...folders]);
  const names = namesIn(group).length;
  if (group.some(hasCapitals)) return wholes > 1 || names > 1;
  return count(folders) > 1 || wholes > MOST_PROJECTS || names > MOST_NAMES;
}

async function asPlain(upload: Upload): Promise<Upload> {
  const name = (await plainNamed(upload.entry)) ?? wholeNamed(upload.entry);
  return { ...upload, ...name, fileId: undefined };
}

/** Blackboard's file names have only the user name, run together with the title. Its receipt has both names. */
async function namedByReceipt(group: readonly Upload[]): Promise<readonly Upload[]> {
  const receipt = group.find(({ original }) => original === RECEIPT);
  const [file] = (await receipt?.entry.files()) ?? [];
  const text = file ? await textOf(file).catch(() => '') : '';
  const [, student, id] = /^Name: (.{1,200}) \((.{1,100})\)\r?$/m.exec(text) ?? [];
  if (!student || !id || !`_${receipt?.id ?? ''}`.endsWith(`_${id}`)) return group;
  return group.map((upload) => ({ ...upload, student, id }));
}

/** A name is no id: the Ann of one section is not the Ann of another. */
function apartByPlace(group: readonly Upload[]): readonly Upload[] {
  if (new Set(group.map(({ place }) => place)).size === 1) return group;
  return group.map((upload) => ({ ...upload, student: inFolder(upload.place, upload.student) }));
}

async function settled(group: readonly Upload[]): Promise<readonly Upload[]> {
  const system = group[0]?.system;
  if (system === 'blackboard') return namedByReceipt(group);
  return system === 'canvas' && isTeachersNumbering(group) ? Promise.all(group.map(asPlain)) : group;
}

/** No two groups have the same key. */
export async function groupByOwner(uploads: readonly Upload[]): Promise<Upload[][]> {
  const named = (await Promise.all(byOwner(uploads).map(settled))).flat();
  return byOwner(byOwner(named).flatMap((group) => (group[0]?.system ? group : apartByPlace(group))));
}
