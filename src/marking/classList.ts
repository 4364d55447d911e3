/** Who is in a download, set beside who was in the class before. */
import { CannotCheck } from '../assignment';
import { byName } from '../checker';
import { t } from '../l10n';
import type { Download } from './download';
import { shortFingerprint, WHAT, type HistoryLine } from './history/historyLine';
import { UNKNOWN_WORK, type Answers, type ClassList, type ExportedGradebook, type ListedStudent } from './markedClass';
import { keyOf, studentOf } from './student';

export async function studentsIn({ submissions }: Download): Promise<ListedStudent[]> {
  const students: ListedStudent[] = [];
  for (const submission of submissions)
    students.push({ student: studentOf(submission), work: await submission.fingerprint() });
  return students;
}

const byKey = (students: readonly ListedStudent[]): Map<string, ListedStudent> =>
  new Map(students.map((listed) => [keyOf(listed.student), listed]));

/** Work without a fingerprint is known by Canvas's number for it, or else by coming from the same download. */
function isSameWork(earlier: ListedStudent, now: ListedStudent, isSameDownload: boolean): boolean {
  if (earlier.work !== UNKNOWN_WORK) return earlier.work === now.work;
  return earlier.student.fileId ? earlier.student.fileId === now.student.fileId : isSameDownload;
}

/** For each student who is in both the class and the download, whether their work is the same. */
export function compareWork(
  earlier: ClassList,
  students: readonly ListedStudent[],
  source: URL | undefined,
): { earlier: ListedStudent; now: ListedStudent; isSame: boolean }[] {
  const [before, isSameDownload] = [byKey(earlier.students), earlier.answers.places.source?.href === source?.href];
  return students.flatMap((now) => {
    const listed = before.get(keyOf(now.student));
    return listed ? { earlier: listed, now, isSame: isSameWork(listed, now, isSameDownload) } : [];
  });
}

/** Most of those who are in both have the very same upload. The same files, handed in for the next part, are not that. */
export function looksLikeSameWork(earlier: ClassList, students: readonly ListedStudent[], source: URL): boolean {
  const both = compareWork(earlier, students, source);
  const same = both.filter(
    ({ earlier: { student }, now, isSame }) => isSame && (student.fileId ?? now.student.fileId) === now.student.fileId,
  );
  return same.length > 0 && same.length >= both.length / 2;
}

/** How many submissions are new, changed or gone since the class was marked. */
export async function changesIn(download: Download, list: ClassList): Promise<number> {
  const [before, found] = [list.students.filter(({ isGone }) => !isGone), await studentsIn(download)];
  // Those whose older work was left out are not news each time.
  const leftOut = new Set(list.skipped.map(({ name }) => name));
  const now = found.filter(({ student }) => !leftOut.has(student.student));
  const both = compareWork({ ...list, students: before }, now, list.answers.places.source);
  return before.length + now.length - both.length - both.filter(({ isSame }) => isSame).length;
}

/** A new gradebook speaks of all the work that there is. The same one, given again, knows no more than before. */
export function withGradebook<List extends ClassList>(list: List, gradebook: ExportedGradebook | undefined): List {
  const old = list.answers.gradebook;
  const isNew = gradebook && (!old || Buffer.compare(old.bytes, gradebook.bytes) !== 0);
  const students = isNew
    ? list.students.map((listed) => ({ ...listed, isNewerThanGradebook: undefined }))
    : list.students;
  return { ...list, students, answers: { ...list.answers, gradebook } };
}

/** It holds for the work that is there now. What comes later is the likeliest to be late. */
export const confirmedOnTime = (students: readonly ListedStudent[]): ListedStudent[] =>
  students.map((listed) => ({ ...listed, isOnTime: true }));

type Earlier = ClassList & { readonly history: readonly HistoryLine[] };

/** Canvas numbers its files in order. Elsewhere, work is older if another download brings back what the class once had. */
function olderWork(earlier: Earlier, handedIn: readonly ListedStudent[], source: URL | undefined): ListedStudent[] {
  const isOtherDownload = earlier.answers.places.source?.href !== source?.href;
  const replaced = new Set(
    earlier.history.flatMap(({ what, studentKey, old }) => (what === WHAT.work ? `${studentKey} ${old}` : [])),
  );
  return compareWork(earlier, handedIn, source).flatMap(({ earlier: { student }, now, isSame }) => {
    const isOlder =
      student.fileId && now.student.fileId
        ? byName(now.student.fileId, student.fileId) < 0
        : isOtherDownload && replaced.has(`${keyOf(student)} ${shortFingerprint(now.work)}`);
    return isOlder && !isSame ? now : [];
  });
}

/** A student who has dropped out of the download stays, since a teacher may download the late work alone. */
export function classListOf(
  download: readonly ListedStudent[],
  fresh: Pick<ClassList, 'answers' | 'skipped' | 'checker'>,
  earlier: Earlier | undefined,
): ClassList {
  const { answers } = fresh;
  requireSomeone(download, answers);
  if (!earlier) return { ...fresh, students: download };
  const older = new Set(olderWork(earlier, download, answers.places.source));
  const handedIn = download.filter((listed) => !older.has(listed));
  const reason = t('The class has newer work from this student, which is kept.');
  const skipped = [...fresh.skipped, ...[...older].map(({ student }) => ({ name: student.student, reason }))];
  const unchanged = compareWork(earlier, handedIn, answers.places.source).filter(({ isSame }) => isSame);
  const students = byKey([
    ...earlier.students.map((listed) => ({ ...listed, isGone: true })),
    ...handedIn.map((now) => ({ ...now, isNewerThanGradebook: true })),
    ...unchanged.map(({ earlier: listed, now }) => ({ ...listed, ...now, isGone: undefined })),
  ]);
  const sorted = [...students.values()].sort(
    (a, b) => byName(a.student.student, b.student.student) || byName(a.student.id ?? '', b.student.id ?? ''),
  );
  const list = { ...fresh, skipped, students: sorted, answers: { ...answers, gradebook: earlier.answers.gradebook } };
  return withGradebook(list, answers.gradebook);
}

export function requireSomeone(handedIn: readonly unknown[], { name }: Pick<Answers, 'name'>): void {
  if (handedIn.length === 0)
    throw new CannotCheck(t('{0} holds no submissions; it needs a folder or a zip for each student.', name));
}
