/** One student's results, in a file of their own, so that each is safe as soon as it is finished. */
import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { editionsSought, marksOf } from '../../checker';
import { isRecord } from '../../core/values';
import { decodeText } from '../../formats/decode';
import { t } from '../../l10n';
import { namesOf, readText, type ClassFolder } from '../classFolder';
import { assignmentOf, type Answers, type ListedStudent } from '../markedClass';
import type { StudentRow } from '../markStudent';
import { keyOf, type Student } from '../student';
import { parseStored } from './storedJson';

const VERSION = 1;

/** All that a student's results depend on, each as a hash. */
export interface Basis {
  readonly work: string;
  /** The assignment and the part. */
  readonly rules: string;
  readonly points: string;
  readonly checker: string;
}

export interface StudentRecord {
  readonly basis: Basis;
  readonly rows: readonly StudentRow[];
}

const hashOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 20);

export const basisOf = (answers: Answers): Pick<Basis, 'rules' | 'points'> => ({
  rules: hashOf([answers.edition?.file && decodeText(answers.edition.file).replaceAll('\r\n', '\n'), answers.part]),
  points: hashOf([...answers.points].sort()),
});

/** New points need no new run, unless they may change which of a student's projects is the best. */
export const isUpToDate = ({ basis, rows }: StudentRecord, wanted: Basis): boolean =>
  basis.work === wanted.work &&
  basis.rules === wanted.rules &&
  basis.checker === wanted.checker &&
  !rows.some((row) => row.isUnfinished ?? (row.isBestOfSeveral && basis.points !== wanted.points));

const stored = v.object({
  version: v.literal(VERSION),
  basis: v.object({ work: v.string(), rules: v.string(), points: v.string(), checker: v.string() }),
  rows: v.array(v.custom<StudentRow>((row) => isRecord(row) && typeof row.note === 'string')),
});

const pathOf = (number: number, student: Student): string =>
  `${namesOf(number).store}/students/${hashOf(keyOf(student))}.json`;

/** Every board refers to its assignment, which is stored once for the class. */
const ASSIGNMENT_KEYS = ['assignment', 'edition'];

export function writeRecord(
  folder: ClassFolder,
  number: number,
  student: Student,
  record: StudentRecord,
): Promise<void> {
  const json = JSON.stringify({ version: VERSION, ...record }, (key, value: unknown) =>
    ASSIGNMENT_KEYS.includes(key) && isRecord(value) ? value.lab : value,
  );
  return folder.write(pathOf(number, student), Buffer.from(json));
}

/** Undefined if there is none or it is damaged. Either way, the student has yet to be marked. */
export async function readRecord(
  folder: ClassFolder,
  number: number,
  student: Student,
  answers: Answers,
): Promise<StudentRecord | undefined> {
  const labs = editionsSought(assignmentOf({ answers }));
  return parseStored(stored, await readText(folder, pathOf(number, student)), (key, value) =>
    ASSIGNMENT_KEYS.includes(key) ? labs.find(({ lab }) => lab === value) : value,
  );
}

/** A record's rows under today's answers. What was marked on other work or by other rules gives no mark. */
export function rowsOf(
  record: StudentRecord,
  { student, work, isGone }: ListedStudent,
  { points }: Answers,
  rules: string,
): StudentRow[] {
  return record.rows.map((row) => {
    const gone = isGone ? t('This work is not in the latest download; the earlier result is kept.') : '';
    if (record.basis.work !== work || record.basis.rules !== rules) {
      const outdated = t('The work or the assignment has changed since this was marked; update the class.');
      const note = isGone
        ? t('This work is not in the latest download, and was marked for another assignment.')
        : outdated;
      return { submission: student, lab: row.lab, marks: row.marks, needsReview: true, note };
    }
    const marks = row.report && marksOf(row.report.results, points);
    return { ...row, submission: student, marks, note: [row.note, gone].filter(Boolean).join(' ') };
  });
}
