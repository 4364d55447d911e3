/** A class as the checker has marked it. The same value comes from a first run, an update, and the stored files. */
import { labTitle, markedMethods, type AssignedMethod, type Assignment, type Edition, type Part } from '../assignment';
import { editionsSought, type Points } from '../checker';
import { t } from '../l10n';
import type { StudentRow } from './markStudent';
import type { Skipped, Student } from './student';

export interface ExportedGradebook {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** The title of the column to fill in. */
  readonly column: string;
  /** The column takes only this part of a class that was marked on both. */
  readonly part?: Part | undefined;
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
  /** Where those files were. */
  readonly places: Readonly<Partial<Record<'source' | 'assignment' | 'points', URL | undefined>>>;
  /** The hashes of the mastermind.json files that lay nearby when the teacher chose the handouts. */
  readonly passedOver: readonly string[];
}

export interface ListedStudent {
  readonly student: Student;
  /** The fingerprint of what they handed in. */
  readonly work: string;
  /** They were in an earlier download of this class, but not in the latest. */
  readonly isGone?: boolean | undefined;
  /** The teacher has confirmed that this work was on time. */
  readonly isOnTime?: boolean | undefined;
  /** This work came after Moodle's worksheet did, so the worksheet cannot say when it was handed in. */
  readonly isNewerThanGradebook?: boolean | undefined;
}

/** The fingerprint of work that was marked before there were any. */
export const UNKNOWN_WORK = 'unknown';

/** Who is in a class, and how it is to be marked. It is stored before any marks are. */
export interface ClassList {
  readonly answers: Answers;
  readonly students: readonly ListedStudent[];
  readonly skipped: readonly Skipped[];
  /** The version of our code and of Java in the latest run. */
  readonly checker: string;
}

export interface MarkedClass extends ClassList {
  readonly rows: readonly StudentRow[];
  /** Those whom no run has reached. */
  readonly notMarkedYet: readonly Student[];
  /** False if the latest run ended before it had checked all that was due. */
  readonly isFinished: boolean;
}

export const assignmentOf = ({ answers }: Pick<ClassList, 'answers'>): Assignment | undefined =>
  answers.edition?.assignment;

/** The labs that anyone has handed in. */
export function labsOf(marked: Pick<MarkedClass, 'answers' | 'rows'>): Assignment[] {
  return editionsSought(assignmentOf(marked)).filter(({ lab }) => marked.rows.some((row) => row.lab === lab));
}

/** The lab that most have handed in. A student in whose work none was found counts as doing this one. */
export function mainLabOf(marked: Pick<MarkedClass, 'answers' | 'rows'>): Assignment {
  const count = ({ lab }: Assignment): number => marked.rows.filter((row) => row.lab === lab).length;
  return editionsSought(assignmentOf(marked)).reduce((most, next) => (count(next) > count(most) ? next : most));
}

export const methodsOf = (lab: Assignment, { part }: Pick<Answers, 'part'>): AssignedMethod[] =>
  markedMethods(lab).filter((method) => method.part === (part ?? method.part));

export const partTitle = (part: Part | undefined): string => (part ? t('Part {0}', part) : t('Both parts'));

export const assignmentTitle = ({ title, lab }: Assignment): string => title ?? labTitle(lab);

/** Such as "Greenfoot lab · Part 1". */
export const classTitle = (marked: Pick<MarkedClass, 'answers' | 'rows'>): string =>
  `${assignmentTitle(mainLabOf(marked))} · ${partTitle(marked.answers.part)}`;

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
