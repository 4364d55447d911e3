/** Brings a marked class back from its files. */
import { CannotCheck, type Part } from '../../assignment';
import { numberIn, type ClassFolder } from '../classFolder';
import type { ClassList, MarkedClass } from '../markedClass';
import { keyOf, type Student } from '../student';
import { readClassList } from './classFile';
import { readResultsOnly } from './resultsOnly';
import { basisOf, readRecord, rowsOf, type StudentRecord } from './studentRecord';

/** By `keyOf` the student. */
export type Records = Map<string, StudentRecord>;

const READ_AT_ONCE = 16;

export async function readRecords(
  folder: ClassFolder,
  number: number,
  { students, answers }: ClassList,
): Promise<Records> {
  const records: Records = new Map();
  const queue = students.values();
  const readSome = async (): Promise<void> => {
    for (const { student } of queue) {
      const record = await readRecord(folder, number, student, answers);
      if (record) records.set(keyOf(student), record);
    }
  };
  await Promise.all(Array.from({ length: READ_AT_ONCE }, readSome));
  return records;
}

export function classFrom(number: number, list: ClassList, records: Records): MarkedClass {
  const { rules } = basisOf(list.answers);
  const notMarkedYet: Student[] = [];
  const rows = list.students.flatMap((listed) => {
    const record = records.get(keyOf(listed.student));
    if (!record) notMarkedYet.push(listed.student);
    return record ? rowsOf(record, listed, list.answers, rules) : [];
  });
  return { ...list, number, rows, notMarkedYet };
}

export async function openClass(folder: ClassFolder, number: number): Promise<MarkedClass> {
  const list = await readClassList(folder, number);
  return list ? classFrom(number, list, await readRecords(folder, number, list)) : readResultsOnly(folder, number);
}

/** The latest first. It throws only if there are some and none can be opened. */
export async function classesIn(folder: ClassFolder): Promise<MarkedClass[]> {
  const numbers = new Set((await folder.list('')).flatMap((entry) => numberIn(entry) ?? []));
  const classes: MarkedClass[] = [];
  let problem: CannotCheck | undefined;
  for (const number of [...numbers].sort((a, b) => b - a)) {
    try {
      classes.push(await openClass(folder, number));
    } catch (error) {
      if (!(error instanceof CannotCheck)) throw error;
      problem ??= error;
    }
  }
  if (problem && classes.length === 0) throw problem;
  return classes;
}

/** A browser saves a second download as "submissions (1).zip". */
export function isSameDownload({ answers }: MarkedClass, name: string): boolean {
  const withoutNumber = (text: string): string => text.replace(/ ?\(\d+\)(?=\.zip$|$)/i, '');
  return withoutNumber(answers.name) === withoutNumber(name);
}

/** The class that an update of this download is for: the latest of its name and part, or else the folder's latest. */
export async function findClass(folder: ClassFolder, name: string, part?: Part): Promise<MarkedClass | undefined> {
  const classes = await classesIn(folder);
  const hasPart = ({ answers }: MarkedClass): boolean => (part ?? answers.part) === answers.part;
  const exact = classes.filter(({ answers }) => answers.name === name);
  const similar = classes.filter((marked) => isSameDownload(marked, name));
  return exact.find(hasPart) ?? similar.find(hasPart) ?? similar[0] ?? classes[0];
}
