/** The gradebook that a teacher has exported, set beside the class. */
import {
  chooseColumn,
  matchStudents,
  readGradebook,
  type Gradebook,
  type GradebookColumn,
  type HandedIn,
  type Matches,
} from './gradebook';
import type { ClassList } from './markedClass';
import type { Student } from './student';

export interface Roster extends Matches {
  readonly gradebook: Gradebook;
  readonly column: GradebookColumn;
}

export function rosterOf({ answers, students }: ClassList): Roster | undefined {
  if (!answers.gradebook) return undefined;
  const gradebook = readGradebook(answers.gradebook.bytes, answers.gradebook.name);
  const matches = matchStudents(
    gradebook,
    students.map(({ student }) => student),
  );
  return { ...matches, gradebook, column: chooseColumn(gradebook, answers.gradebook.column) };
}

/** The gradebook's name for a student. A group, and a student whom it lacks, keep the download's. */
export function realNameOf(student: Student, roster: Roster | undefined): string {
  const [row] = roster?.groups.has(student) ? [] : (roster?.rowsOf.get(student) ?? []);
  return row?.name ? row.name : student.student;
}

/** Members of a group may have extensions of their own. Then no one time holds for all. */
export function handedInOf(student: Student, roster: Roster | undefined): HandedIn | undefined {
  const times = (roster?.rowsOf.get(student) ?? []).map(({ handedIn }) => handedIn);
  if (new Set(times.map((time) => JSON.stringify(time))).size <= 1) return times[0];
  return times.some((time) => time?.isLate) ? { isLate: true } : undefined;
}
