/** What is said of a marked class as a whole, and of one row. */
import { noteSentence } from '../checker/render';
import { t } from '../l10n';
import type { FinalClass, FinalRow } from './decisions/finalMarks';
import type { Graded, MarkedClass } from './markedClass';

/** The students whose code was run. */
export const checkedCount = ({ rows }: MarkedClass): number =>
  new Set(rows.flatMap(({ report, submission }) => (report ? submission : []))).size;

export function gradedSentence(final: FinalClass): string {
  const { rows, students, notMarkedYet, skipped } = final;
  const toReview = rows.filter(({ needsReview }) => needsReview).length;
  const waiting = rows.filter(({ needsReview, mark }) => !needsReview && mark === null).length;
  return [
    t('Checked {0} of {1} submissions.', checkedCount(final), students.length),
    notMarkedYet.length > 0 ? t('Not marked yet: {0}.', notMarkedYet.length) : [],
    toReview > 0 ? t('Needs review: {0}.', toReview) : [],
    waiting > 0 ? t('Waiting for a demo or the minutes late: {0}.', waiting) : [],
    skipped.length > 0 ? t('Skipped: {0}.', skipped.length) : [],
  ]
    .flat()
    .join(' ');
}

/** What a run adds to that, if it was cancelled or did not need to run everything. */
export function ranSentence({ marked, due, ran }: Graded): string {
  if (ran < due)
    return t('Cancelled; the {0} students who were finished are kept.', marked.students.length - (due - ran));
  return due < marked.students.length ? t('New or changed: {0}.', due) : '';
}

export const checkerNotes = ({ report }: FinalRow): string[] => report?.notes.map(noteSentence) ?? [];

/** All that a teacher should read about a row, the most urgent first. */
export const notesOn = (row: FinalRow): string[] =>
  [...row.warnings, row.note, ...row.explanation, ...checkerNotes(row)].filter(Boolean);
