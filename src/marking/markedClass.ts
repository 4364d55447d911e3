/** A class as the checker has marked it. The same value comes from a first run, an update, and the stored files. */
import { markedMethods, type AssignedMethod, type Assignment, type Edition, type Part } from '../assignment';
import { editionsSought, type Points } from '../checker';
import type { StudentRow } from './markStudent';
import type { Skipped, Student } from './student';

export interface ExportedGradebook {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** The title of the column to fill in. */
  readonly column: string;
}

/** What the teacher has chosen. An update starts from the same. */
export interface Answers {
  /** The download's name. */
  readonly name: string;
  readonly part?: Part | undefined;
  /** Without it, the handouts. */
  readonly edition?: Edition | undefined;
  readonly points: Points;
  readonly gradebook?: ExportedGradebook | undefined;
  /** Where those files were, as `placeOf` writes it. */
  readonly places: Readonly<Partial<Record<'source' | 'assignment' | 'points', string | undefined>>>;
}

export interface ListedStudent {
  readonly student: Student;
  /** The fingerprint of what they handed in. */
  readonly work: string;
  /** They were in an earlier download of this class, but not in the latest. */
  readonly isGone?: boolean | undefined;
}

/** Who is in a class, and how it is to be marked. It is stored before any marks are. */
export interface ClassList {
  readonly answers: Answers;
  readonly students: readonly ListedStudent[];
  readonly skipped: readonly Skipped[];
}

export interface MarkedClass extends ClassList {
  /** Which of its folder's markings it is: 2 has results-2.json. */
  readonly number: number;
  readonly rows: readonly StudentRow[];
  /** Those whom a run did not reach before it ended. */
  readonly notMarkedYet: readonly Student[];
  /** It was read from results.json alone, so it has no boards, and nothing can be written from it. */
  readonly hasResultsOnly?: true;
}

export const assignmentOf = ({ answers }: Pick<ClassList, 'answers'>): Assignment | undefined =>
  answers.edition?.assignment;

/** The labs that anyone has handed in. */
export function labsOf(marked: Pick<MarkedClass, 'answers' | 'rows'>): Assignment[] {
  return editionsSought(assignmentOf(marked)).filter(({ lab }) => marked.rows.some((row) => row.lab === lab));
}

/** The lab that most have handed in. A student in whose work none was found counts as doing this one. */
export function mainLabOf(marked: Pick<MarkedClass, 'answers' | 'rows'>): Assignment | undefined {
  const count = ({ lab }: Assignment): number => marked.rows.filter((row) => row.lab === lab).length;
  return editionsSought(assignmentOf(marked)).sort((a, b) => count(b) - count(a))[0];
}

export const methodsOf = (lab: Assignment, { part }: Answers): AssignedMethod[] =>
  markedMethods(lab).filter((method) => method.part === (part ?? method.part));

export const rounded = (points: number): number => Number(points.toFixed(6));

export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}

export const byStudent = <Row extends StudentRow>(rows: readonly Row[]): Map<Student, Row[]> =>
  groupBy(rows, ({ submission }) => submission);

export interface Graded {
  readonly marked: MarkedClass;
  /** How many submissions needed a run, and how many got one before any cancelling. */
  readonly due: number;
  readonly ran: number;
}
