/** A marked class as results.csv, canvas.csv and results.json. */
import { fullName, labTitle, markedMethods, type AssignedMethod, type Assignment, type Part } from '../assignment';
import { editionsSought, marksOf, worthOf } from '../checker';
import { publicResults } from '../checker/render';
import { t } from '../l10n';
import { csvLines, toCsv } from './csv';
import type { Graded } from './gradeClass';
import type { StudentRow } from './markStudent';

export const labsOf = ({ lines, assignment }: Graded): Assignment[] =>
  editionsSought(assignment).filter(({ lab: id }) => lines.some(({ lab }) => lab === id));

export const methodsOf = (lab: Assignment, { part }: Graded): AssignedMethod[] =>
  markedMethods(lab).filter((method) => method.part === (part ?? method.part));

export function byStudent({ lines }: Graded): Map<StudentRow['submission'], StudentRow[]> {
  const groups = new Map<StudentRow['submission'], StudentRow[]>();
  for (const line of lines) groups.set(line.submission, [...(groups.get(line.submission) ?? []), line]);
  return groups;
}

/** Counts have columns of their own, because Excel would read 3/17 as a date. New columns go last, to move none. */
export function resultsCsv(graded: Graded): string {
  const methods = labsOf(graded).flatMap((lab) => methodsOf(lab, graded));
  const parts: Part[] = graded.part ? [graded.part] : [1, 2];
  const rows = graded.lines.map(({ submission: { student, id, late }, lab, report, marks, needsReview, note }) => {
    const results = publicResults(report?.results ?? []);
    const required = results.filter(({ bonus }) => !bonus);
    const cells = methods
      .map((method) => results.find(({ name }) => name === fullName(method)))
      .map((result) => (result && result.status !== 'notChecked' ? Number(result.passed) : ''));
    const failed = results.flatMap(({ name, passed, message }) =>
      passed ? [] : `${name}: ${message.replaceAll('\n', ' ')}`,
    );
    const counts = report ? [required.filter(({ passed }) => passed).length, required.length] : ['', ''];
    const subtotals = parts.map((part) => (report ? marksOf(report.results, graded.points, part).points : ''));
    const notes = [note, ...failed].filter(Boolean).join('\n');
    const added = [id ?? '', Number(late), marks?.points ?? '', marks?.outOf ?? '', ...subtotals, Number(needsReview)];
    return [student, lab ? labTitle(lab) : '', ...counts, ...cells, notes, ...added];
  });
  const titles = methods.map((method) => (method.bonus ? t('{0} (bonus)', fullName(method)) : fullName(method)));
  const added = [
    t('ID'),
    t('Late'),
    t('Points'),
    t('Out of'),
    ...parts.map((part) => t('Part {0}', part)),
    t('Needs review'),
  ];
  return toCsv([[t('Student'), t('Lab'), t('Passed'), t('Required'), ...titles, t('Notes'), ...added], ...rows]);
}

/** Canvas wants these English headings. Another system's id could be that of a stranger in Canvas, so it is left out. */
export function canvasCsv(graded: Graded): string {
  const labs = labsOf(graded);
  const titles = labs.map(({ lab: id }) =>
    [labTitle(id), graded.part ? t('Part {0}', graded.part) : []].flat().join(' '),
  );
  const possible = labs.map((lab) => {
    const required = methodsOf(lab, graded).filter(({ bonus }) => !bonus);
    return Number(
      required
        .reduce((sum, method) => sum + worthOf({ name: fullName(method), worth: method.points }, graded.points), 0)
        .toFixed(6),
    );
  });
  const rows = [...byStudent(graded)].map(([{ student, system, id }, lines]) => {
    const marks = labs.map(
      (lab) => lines.find((line) => line.lab === lab.lab && !line.needsReview)?.marks?.points ?? '',
    );
    return [student, system === 'canvas' && id ? BigInt(id) : '', '', ...marks];
  });
  return csvLines([['Student', 'ID', 'Section', ...titles], ['Points Possible', '', '', ...possible], ...rows]);
}

export function resultsJson({ lines }: Graded): string {
  const students = lines.map(
    ({ submission: { student, id, late }, lab, project, marks, needsReview, note, report }) => ({
      student,
      id,
      late,
      lab: lab ?? null,
      project: project ?? null,
      points: marks?.points ?? null,
      outOf: marks?.outOf ?? null,
      needsReview,
      note,
      results: publicResults(report?.results ?? []),
    }),
  );
  return `${JSON.stringify({ students }, null, 2)}\n`;
}
