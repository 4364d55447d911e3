/** Who is in a download, set beside who was in the class before. */
import { CannotCheck } from '../assignment';
import { byName } from '../checker';
import { t } from '../l10n';
import type { Download } from './download';
import type { Answers, ClassList, ListedStudent, MarkedClass } from './markedClass';
import { keyOf, studentOf } from './student';

async function studentsIn({ submissions }: Download): Promise<ListedStudent[]> {
  const students: ListedStudent[] = [];
  for (const submission of submissions)
    students.push({ student: studentOf(submission), work: await submission.fingerprint() });
  return students;
}

/** A student who has dropped out of the download stays, since a teacher may download the late work alone. */
export async function classListOf(
  download: Download,
  answers: Answers,
  earlier: MarkedClass | undefined,
): Promise<ClassList> {
  const students = await studentsIn(download);
  if (students.length === 0)
    throw new CannotCheck(t('{0} holds no submissions; it needs a folder or a zip for each student.', answers.name));
  const present = new Set(students.map(({ student }) => keyOf(student)));
  const marked = new Set(earlier?.hasResultsOnly ? [] : earlier?.rows.map(({ submission }) => submission));
  for (const listed of earlier?.students ?? [])
    if (marked.has(listed.student) && !present.has(keyOf(listed.student))) students.push({ ...listed, isGone: true });
  students.sort(
    (a, b) => byName(a.student.student, b.student.student) || byName(a.student.id ?? '', b.student.id ?? ''),
  );
  return { answers, students, skipped: download.skipped };
}

/** How many submissions are new, changed or gone since the class was marked. */
export async function changesIn(download: Download, marked: MarkedClass): Promise<number> {
  const before = new Map(
    marked.students.filter(({ isGone }) => !isGone).map(({ student, work }) => [keyOf(student), work]),
  );
  const now = new Map((await studentsIn(download)).map(({ student, work }) => [keyOf(student), work]));
  return [...new Set([...before.keys(), ...now.keys()])].filter((key) => before.get(key) !== now.get(key)).length;
}
