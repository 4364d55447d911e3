/** Remembers what each decision was made about, so that it cannot pass in silence to other work. */
import * as v from 'valibot';
import { namesOf, readText, writeIfChanged, type ClassFolder } from '../classFolder';
import { parseStored } from '../store/storedJson';
import type { Decision } from './decision';

/** Like decisions.csv, it serves all the markings of its folder. */
const PATH = `${namesOf(1).store}/decided-on.json`;

const stored = v.object({
  version: v.literal(1),
  stamps: v.array(v.tuple([v.string(), v.object({ decision: v.string(), work: v.string() })])),
});

/** By a row's key: the decision when we first saw it, and the work that there was then. */
export type Stamps = Map<string, { readonly decision: string; readonly work: string }>;

export const readStamps = async (folder: ClassFolder): Promise<Stamps> =>
  new Map(parseStored(stored, await readText(folder, PATH))?.stamps);

export const writeStamps = (folder: ClassFolder, stamps: Stamps): Promise<void> =>
  writeIfChanged(folder, PATH, JSON.stringify({ version: 1, stamps: [...stamps] }));

/** What a teacher has to change for a decision to count as new. Ticking a demo does not renew a mark. */
export function gistOf({ points, minutesLate, hasDemo, comment }: Decision): string | undefined {
  const weightiest = points === undefined ? (minutesLate === undefined ? hasDemo : `${minutesLate} min`) : points;
  return weightiest === false && !comment ? undefined : JSON.stringify([weightiest, comment]);
}
