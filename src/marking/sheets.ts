/** A marked class as results.csv, canvas.csv and results.json. */
import { fullName, labTitle, type LabId, type Part } from '../assignment';
import { byHandIn, marksOf, totalOf } from '../checker';
import { publicResult } from '../checker/render';
import { t } from '../l10n';
import { toCsv } from './csv';
import { releasedDecision, type FinalClass, type FinalRow } from './decisions/finalMarks';
import type { CanvasColumn } from './gradebook';
import { labsOf, mainLabOf, methodsOf } from './markedClass';
import { notesOn, workNote } from './summary';

/** What the mark is out of. Null where there was nothing to mark. */
const fullMarksOf = ({ marks, byHand, outOf }: FinalRow): number | null =>
  byHand.length > 0 ? outOf : (marks?.outOf ?? null);

const givenFor = (row: FinalRow, item: string): number | null => releasedDecision(row).singlePoints.get(item) ?? null;

/** Counts have columns of their own, because Excel would read 3/17 as a date. New columns go last, to move none. */
export function resultsCsv(final: FinalClass): string {
  const { part, points } = final.answers;
  const methods = labsOf(final).flatMap((lab) => methodsOf(lab, final.answers));
  const items = byHandIn(mainLabOf(final), part).map(({ name }) => name);
  const parts: Part[] = part ? [part] : [1, 2];
  const rows = final.rows.map((row) => {
    const { submission, isLate, lateness, lab, marks, needsReview, mark, decision } = row;
    const { student, id } = submission;
    const results = row.results.map(publicResult);
    const wasRun = results.length > 0;
    const required = results.filter(({ bonus }) => !bonus);
    const cells = methods
      .map((method) => results.find(({ name }) => name === fullName(method)))
      .map((result) => (result && result.status !== 'notChecked' ? Number(result.passed) : ''));
    const failed = results.flatMap(({ name, passed, message }) =>
      passed ? [] : `${name}: ${message.replaceAll('\n', ' ')}`,
    );
    const counts = wasRun ? [required.filter(({ passed }) => passed).length, required.length] : ['', ''];
    const subtotals = parts.map((each) => (wasRun ? marksOf(row.results, points, each).points : ''));
    const notes = [...notesOn(row), ...failed].join('\n');
    const added = [
      id ?? '',
      Number(isLate),
      marks?.points ?? '',
      fullMarksOf(row) ?? '',
      ...subtotals,
      Number(needsReview),
    ];
    const minutesLate = decision.minutesLate ?? (isLate && typeof lateness === 'number' ? lateness : '');
    const decided = [mark ?? '', minutesLate, Number(decision.hasDemo), decision.comment];
    const byHand = items.map((item) => givenFor(row, item) ?? '');
    return [student, lab ? labTitle(lab) : '', ...counts, ...cells, notes, ...added, ...decided, ...byHand];
  });
  const titles = methods.map((method) => (method.bonus ? t('{0} (bonus)', fullName(method)) : fullName(method)));
  const added = [
    t('ID'),
    t('Late'),
    t('Points'),
    t('Out of'),
    ...parts.map((each) => t('Part {0}', each)),
    t('Needs review'),
    t('Mark'),
    t('Minutes late'),
    t('Demo'),
    t('Comment'),
    ...items.map((item) => t('{0} (by hand)', item)),
  ];
  return toCsv([[t('Student'), t('Lab'), t('Passed'), t('Required'), ...titles, t('Notes'), ...added], ...rows]);
}

/** A student in whose work no lab was found gets the teacher's mark in the class's main lab. */
export function canvasColumns(final: FinalClass): (CanvasColumn & { lab: LabId })[] {
  const { part, points } = final.answers;
  const main = mainLabOf(final);
  const labs = labsOf(final);
  return (labs.length === 0 ? [main] : labs).map((assignment) => ({
    lab: assignment.lab,
    title: [labTitle(assignment.lab), part ? t('Part {0}', part) : []].flat().join(' '),
    outOf: totalOf(assignment, points, part).outOf,
    marks: final.rows
      .filter(({ lab }) => (lab ?? main.lab) === assignment.lab)
      .map(({ submission, mark, outOf }) => ({ student: submission, mark, outOf })),
  }));
}

export function resultsJson({ rows, skipped, notMarkedYet }: FinalClass): string {
  const students = rows.map((row) => ({
    student: row.submission.student,
    id: row.submission.id,
    late: row.isLate,
    lab: row.lab ?? null,
    project: row.project ?? null,
    points: row.marks?.points ?? null,
    outOf: fullMarksOf(row),
    mark: row.mark,
    needsReview: row.needsReview,
    note: [...row.warnings, workNote(row)].filter(Boolean).join(' '),
    notes: [...row.explanation, ...row.checkerNotes],
    comment: row.decision.comment,
    results: row.results.map(publicResult),
    ...(row.byHand.length > 0 && {
      byHand: row.byHand.map(({ name, part, points }) => ({ name, part, points: givenFor(row, name), outOf: points })),
    }),
  }));
  const unmarked = notMarkedYet.map(({ student, id }) => ({ student, id }));
  return `${JSON.stringify({ students, skipped, notMarkedYet: unmarked }, null, 2)}\n`;
}
