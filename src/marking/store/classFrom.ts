/** What a class's list and its students' records come to, and what has yet to be checked. */
import { LAB_IDS } from '../../assignment';
import { marksOf } from '../../checker';
import { t } from '../../l10n';
import { History } from '../history/history';
import type { HistoryLine } from '../history/historyLine';
import { groupBy, type Answers, type ClassList, type ListedStudent, type MarkedClass } from '../markedClass';
import type { StudentRow } from '../markStudent';
import { keyOf, type Student } from '../student';
import {
  hashesOf,
  hasSameEdition,
  type AnswerHashes,
  type MarkedWith,
  type Records,
  type StudentRecord,
} from './studentRecord';

export interface Due {
  readonly student: Student;
  readonly markedWith: MarkedWith;
}

/** New points need no new run, unless they may change which of a student's projects is the best. */
const isUpToDate = ({ markedWith, rows }: StudentRecord, wanted: MarkedWith): boolean =>
  markedWith.work === wanted.work &&
  hasSameEdition(markedWith, wanted) &&
  markedWith.checker === wanted.checker &&
  !rows.some((row) => row.isUnfinished ?? (row.isBestOfSeveral && markedWith.points !== wanted.points));

/** The students whose work has no result from this checker under these answers. */
export function dueIn({ answers, students, checker }: ClassList, records: Records): Due[] {
  const shared = { ...hashesOf(answers), checker };
  return students.flatMap(({ student, work, isGone }) => {
    const [record, markedWith] = [records.get(keyOf(student)), { ...shared, work }];
    return isGone === true || (record && isUpToDate(record, markedWith)) ? [] : { student, markedWith };
  });
}

const rowWithoutResults = (submission: Student, note: string, lab?: StudentRow['lab']): StudentRow => ({
  submission,
  lab,
  results: [],
  checkerNotes: [],
  needsReview: true,
  note,
});

/** A record's rows under today's answers. What was marked on other work or by other rules gives no mark. */
function rowsOf(
  { markedWith, rows }: StudentRecord,
  { student, work, isGone }: ListedStudent,
  { points }: Answers,
  hashes: AnswerHashes,
): StudentRow[] {
  return rows.map((row) => {
    if (markedWith.work !== work || !hasSameEdition(markedWith, hashes)) {
      const note = isGone
        ? t('This work is not in the latest download, and was marked for another assignment.')
        : t('The work or the assignment has changed since this was marked; update the class.');
      return rowWithoutResults(student, note, row.lab);
    }
    const page = markedWith.points === hashes.points ? row.page : undefined;
    return {
      ...row,
      page,
      submission: student,
      marks: row.results.length > 0 ? marksOf(row.results, points) : undefined,
    };
  });
}

/** The history tells a student whose result has been lost from one who never had any. */
export function classFrom(list: ClassList, records: Records, history: readonly HistoryLine[]): MarkedClass {
  const { answers, students, skipped, checker } = list;
  const hashes = hashesOf(answers);
  const onceMarked = groupBy(new History(history).rows(), ({ studentKey }) => studentKey);
  const lost = t(
    'The stored result is missing or damaged. Wait until the folder has synced, or update the class from a download that has this work.',
  );
  const notMarkedYet: Student[] = [];
  const rows = students.flatMap((listed) => {
    const record = records.get(keyOf(listed.student));
    if (record) return rowsOf(record, listed, answers, hashes);
    const lines = onceMarked.get(keyOf(listed.student));
    if (lines) {
      const labs = LAB_IDS.filter((id) => lines.some(({ lab }) => lab === id));
      return (labs.length > 0 ? labs : [undefined]).map((lab) => rowWithoutResults(listed.student, lost, lab));
    }
    notMarkedYet.push(listed.student);
    return [];
  });
  return { answers, students, skipped, checker, rows, notMarkedYet, isFinished: dueIn(list, records).length === 0 };
}
