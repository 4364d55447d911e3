/** The files of the releases in which a folder held several markings, each under a number. */
import * as v from 'valibot';
import { LAB_IDS } from '../../assignment';
import { checkedMethodSchema } from '../checkedMethod';
import { FILES, furtherCanvasName, readText, type ClassFolder } from '../classFolder';
import type { ClassList } from '../markedClass';
import { CLASS_FILE, versionIn } from '../store/classFile';
import { parseStored } from '../store/storedJson';
import type { Records } from '../store/studentRecord';

export interface OldMarking {
  readonly number: number;
  readonly list: ClassList;
  readonly records: Records;
  /** What its results.json says, if it has one. */
  readonly results: readonly OldResult[] | undefined;
}

/** The name that marking 2 has for one of our files, such as results-2.csv. */
export const numbered = (name: string, number: number): string =>
  number === 1 ? name : name.replace(/(\.(csv|json|html|zip))?$/, `-${number}$&`);

/** The number of the marking that a results.json or a `.marking` belongs to. */
export function numberIn(name: string): number | undefined {
  const [found, number = '1'] = /^(?:results(?=.*\.json$)|\.marking)(?:-([1-9]\d*))?(?:\.json)?$/i.exec(name) ?? [];
  return found ? Number(number) : undefined;
}

export const isResultsFile = (name: string): boolean => /\.json$/i.test(name) && numberIn(name) !== undefined;

/** All that a teacher sees of one marking, but for the folder of pages. */
export const OLD_OUTPUTS = [
  ...[FILES.csv, FILES.json, FILES.canvas, FILES.gradebook, FILES.report, FILES.feedbackZip],
  ...LAB_IDS.map(furtherCanvasName),
];

const oldResult = v.object({
  student: v.string(),
  id: v.nullable(v.string()),
  late: v.boolean(),
  lab: v.nullable(v.picklist(LAB_IDS)),
  project: v.nullable(v.string()),
  points: v.nullable(v.number()),
  outOf: v.nullable(v.number()),
  /** The first release that wrote results.json had no decisions, and so no marks apart from the points. */
  mark: v.optional(v.nullable(v.number())),
  needsReview: v.boolean(),
  note: v.string(),
  results: v.array(checkedMethodSchema),
});

export type OldResult = v.InferOutput<typeof oldResult>;

const resultsFile = v.object({ students: v.array(oldResult), notMarkedYet: v.optional(v.array(v.unknown())) });

/** Undefined if there is no such file, or it is another program's. `hadStore` says that a `.marking` belongs to it. */
export async function readOldResults(
  folder: ClassFolder,
  number: number,
): Promise<{ students: OldResult[]; hadStore: boolean } | undefined> {
  const found = parseStored(resultsFile, await readText(folder, numbered(FILES.json, number)));
  const hadStore = found?.notMarkedYet !== undefined;
  return found && (hadStore || found.students.length > 0) ? { students: found.students, hadStore } : undefined;
}

/** The numbers of those that have yet to be converted, the lowest first. A class with files missing is among them. */
export async function oldMarkingsIn(folder: ClassFolder): Promise<number[]> {
  const numbers = new Set((await folder.list('')).flatMap((name) => numberIn(name) ?? []));
  const old: number[] = [];
  for (const number of [...numbers].sort((a, b) => a - b)) {
    const json = await readText(folder, CLASS_FILE.replace(FILES.store, numbered(FILES.store, number)));
    const isOld =
      json === undefined ? (await readOldResults(folder, number)) !== undefined : number > 1 || versionIn(json) === 1;
    if (isOld) old.push(number);
  }
  return old;
}
