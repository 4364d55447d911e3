/** What is said of a marked class as a whole, and of one row. */
import { t } from '../l10n';
import { listOf } from '../wording/names';
import { FILES } from './classFolder';
import type { FinalClass, FinalRow } from './decisions/finalMarks';
import { partTitle, type MarkedClass } from './markedClass';
import type { Kept } from './store/keptFiles';

/** The students whose code was run. */
export const checkedCount = ({ rows }: MarkedClass): number =>
  new Set(rows.flatMap(({ results, submission }) => (results.length > 0 ? submission : []))).size;

/** There is a late rule, and nothing says whether their work was on time. */
export const mayBeLate = ({ rows }: FinalClass): FinalRow[] =>
  rows.filter(({ assignment, lateness }) => assignment.late && lateness === 'unknown');

export const stillToMarkByHand = ({ rows }: FinalClass): FinalRow[] =>
  rows.filter(({ openItems }) => openItems.length > 0);

export function gradedSentence(final: FinalClass): string {
  const { rows, students, notMarkedYet, skipped } = final;
  const toReview = rows.filter(({ needsReview }) => needsReview).length;
  const unconfirmed = new Set(mayBeLate(final));
  const byHand = new Set(stillToMarkByHand(final));
  const waiting = rows.filter(
    (row) => !row.needsReview && row.mark === null && !unconfirmed.has(row) && !byHand.has(row),
  ).length;
  return [
    t('Checked {0} of {1} submissions.', checkedCount(final), students.length),
    notMarkedYet.length > 0 ? t('Not marked yet: {0}.', notMarkedYet.length) : [],
    toReview > 0 ? t('Needs review: {0}.', toReview) : [],
    byHand.size > 0 ? t('Students still to be marked by hand: {0}.', byHand.size) : [],
    unconfirmed.size > 0 ? t('Not known to be on time: {0}.', unconfirmed.size) : [],
    waiting > 0 ? t('Waiting for a demo or the minutes late: {0}.', waiting) : [],
    skipped.length > 0 ? t('Skipped: {0}.', skipped.length) : [],
  ]
    .flat()
    .join(' ');
}

/** What a run adds to that, if it was cancelled or did not need to run everything. */
export function ranSentence({ students }: MarkedClass, due: number, ran: number): string {
  if (ran < due) return t('Cancelled; the {0} students who were finished are kept.', students.length - (due - ran));
  return due < students.length ? t('New or changed: {0}.', due) : '';
}

/** Which one file takes the marks to the learning system, and how they were scaled for it. */
export function uploadSentences({ answers, students, roster, filled }: FinalClass): string[] {
  if (roster && filled) {
    const system = roster.gradebook.system === 'canvas' ? 'Canvas' : 'Moodle';
    const part = partTitle(answers.gradebook?.part ?? answers.part);
    return [
      t(
        'Upload {0} to {1}. Its column “{2}” has the marks for: {3}.',
        FILES.gradebook,
        system,
        roster.column.title,
        part,
      ),
      ...filled.scaling,
    ];
  }
  const isFrom = (system: string): boolean => students.some(({ student }) => student.system === system);
  if (isFrom('canvas')) return [t('Upload {0} to Canvas, or fill in its exported gradebook first.', FILES.canvas)];
  if (isFrom('moodle')) return [t('There is nothing to upload yet. Fill in Moodle’s grading worksheet first.')];
  return [t('The marks are in {0}.', FILES.csv)];
}

export const keptSentence = ({ folder, names }: Kept): string =>
  t(
    'Someone may have changed these files, so they were copied to “{0}” before they were replaced: {1}. Marks typed in them do not count.',
    folder,
    listOf(names),
  );

/** What the checker and the download say about the work. The student reads this too. */
export const workNote = ({ note, listed, results }: FinalRow): string =>
  [
    note,
    listed.isGone && results.length > 0 && t('This work is not in the latest download; the earlier result is kept.'),
  ]
    .filter(Boolean)
    .join(' ');

/** All that a teacher should read about a row, the most urgent first. */
export const notesOn = (row: FinalRow): string[] =>
  [...row.warnings, workNote(row), ...row.explanation, ...row.checkerNotes].filter(Boolean);
