/** Each row of a class, with what decisions.csv says about it and what it is out of. */
import type { Assignment, HandMarkedItem } from '../../assignment';
import { byHandIn, totalOf, worthOf } from '../../checker';
import { FILES, missingFile, type ClassFolder } from '../classFolder';
import { rowKey, type History } from '../history/history';
import { labsOf, mainLabOf, methodsOf, rounded, type ListedStudent, type MarkedClass } from '../markedClass';
import type { StudentRow } from '../markStudent';
import { rosterOf, type Roster } from '../roster';
import { parseDecisions, type DecisionsFile } from './decisionsFile';
import { matchDecisions, pointColumnsOf, type Matched } from './matching';

export interface DecidedRow extends StudentRow, Matched {
  readonly key: string;
  readonly listed: ListedStudent;
  /** Its lab or, if none was found, the class's main one. */
  readonly assignment: Assignment;
  readonly outOf: number;
  /** Those of the part that is marked. */
  readonly byHand: readonly HandMarkedItem[];
  /** The most that `points` can be, and the points of each method and item. */
  readonly most: ReadonlyMap<string, number>;
  /** Its work and its full marks. A decision holds only while these stay as they were. */
  readonly version: string;
}

export interface DecidedClass {
  readonly marked: MarkedClass;
  readonly roster: Roster | undefined;
  readonly file: DecisionsFile;
  readonly rows: readonly DecidedRow[];
  /** The rows of the file that are about nobody in this class, and what else is wrong with it. */
  readonly strangers: readonly number[];
  readonly problems: readonly string[];
}

/** 4 of 5 is not 4 of 10, so each item's worth counts even if the total stays. */
export const versionOf = (work: string, outOf: number, byHand: readonly HandMarkedItem[] = []): string =>
  [work, outOf, ...byHand.map(({ points }) => points)].join(' ');

function limitsOf(
  lab: Assignment,
  { answers }: MarkedClass,
): Pick<DecidedRow, 'assignment' | 'outOf' | 'byHand' | 'most'> {
  const { outOf, bonus } = totalOf(lab, answers.points, answers.part);
  const methods = methodsOf(lab, answers).map(({ owner, name, points }) => ({
    name: `${owner}.${name}`,
    worth: points,
  }));
  const most = new Map(methods.map((method) => [method.name, worthOf(method, answers.points)]));
  const byHand = byHandIn(lab, answers.part);
  for (const { name, points } of byHand) most.set(name, points);
  return { assignment: lab, outOf, byHand, most: most.set('points', rounded(outOf + bonus)) };
}

/** Throws CannotCheck if the file cannot be understood at all. */
export function withDecisions(marked: MarkedClass, bytes: Uint8Array | undefined): DecidedClass {
  const [roster, file] = [rosterOf(marked), parseDecisions(bytes, pointColumnsOf(marked))];
  const matches = matchDecisions(file, marked, roster);
  const limits = new Map(labsOf(marked).map((lab) => [lab.lab, limitsOf(lab, marked)]));
  const usual = limitsOf(mainLabOf(marked), marked);
  const listedAs = new Map(marked.students.map((listed) => [listed.student, listed]));
  const rows = marked.rows.flatMap((row) => {
    const listed = listedAs.get(row.submission);
    if (!listed) return [];
    const own = (row.lab && limits.get(row.lab)) ?? usual;
    const version = versionOf(listed.work, own.outOf, own.byHand);
    return { ...row, ...own, ...matches.of(row), key: rowKey(row), listed, version };
  });
  return { marked, roster, file, rows, strangers: matches.strangers, problems: matches.problems };
}

/** A file that has gone, or has been emptied, is likelier to be on its way than to withdraw every decision. */
export async function readDecisions(folder: ClassFolder, history: History): Promise<Uint8Array | undefined> {
  const bytes = await folder.read(FILES.decisions);
  if (!bytes?.length && history.hasDecisions) throw missingFile(folder, FILES.decisions);
  return bytes;
}
