import type { Table } from './table';

export interface GradebookColumn {
  readonly title: string;
  readonly maximum: number | undefined;
  /** Its place in a row. */
  readonly index: number;
}

/** A student's row. */
export interface Enrolled {
  /** Its place in the table. */
  readonly index: number;
  /** The number that is also in the names of that system's download. */
  readonly id: string;
  /** Empty if the marking is anonymous. */
  readonly name: string;
  /** Logins, e-mail addresses and the school's own ids. */
  readonly logins: readonly string[];
  /** Moodle will not change this student's mark. */
  readonly isLocked?: boolean;
  /** Canvas adds one for the teacher to try things with. */
  readonly isTestStudent?: boolean;
}

export interface Gradebook {
  readonly system: 'canvas' | 'moodle';
  /** The file's, for messages. */
  readonly name: string;
  /** Those that can be filled in. */
  readonly columns: readonly GradebookColumn[];
  readonly students: readonly Enrolled[];
  /** Its cells, in the form in which that system takes them back. */
  readonly table: Table;
  readonly decimalMark: '.' | ',';
}
