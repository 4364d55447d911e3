import type { Table } from './table';

export interface GradebookColumn {
  readonly title: string;
  readonly maximum: number | undefined;
  /** Its place in a row. */
  readonly index: number;
  /** Why points cannot go in it, if they cannot. */
  readonly refusal?: string | undefined;
}

/** When some work came, as Moodle's worksheet has it. */
export interface HandedIn {
  readonly isLate: boolean;
  /** The least and the most that its words can mean. Undefined if we cannot read them. */
  readonly minutes?: readonly [number, number] | undefined;
}

/** A student's row. */
export interface Enrolled {
  /** Its place in the table. */
  readonly index: number;
  /** The number that is also in the names of that system's download. */
  readonly id: string;
  /** Empty if the marking is anonymous. */
  readonly name: string;
  /** What Moodle calls every student while the marking is anonymous, such as "Participant". */
  readonly alias?: string | undefined;
  /** Logins, e-mail addresses and the school's own ids. */
  readonly logins: readonly string[];
  /** Their group in Moodle, if the work is handed in by groups. */
  readonly group?: string | undefined;
  /** Undefined if the gradebook does not say, or knows of no work. */
  readonly handedIn?: HandedIn | undefined;
  /** Moodle will not change this student's mark. */
  readonly isLocked?: boolean;
  /** Canvas adds one for the teacher to try things with. */
  readonly isTestStudent?: boolean;
}

export interface Gradebook {
  readonly system: 'canvas' | 'moodle';
  /** The file's, for messages. */
  readonly name: string;
  /** Those of assignments. */
  readonly columns: readonly GradebookColumn[];
  readonly students: readonly Enrolled[];
  /** Its cells, in the form in which that system takes them back. */
  readonly table: Table;
  readonly decimalMark: '.' | ',';
}
