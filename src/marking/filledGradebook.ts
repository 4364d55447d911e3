/** A marked class in the gradebook that its teacher exported. */
import { labTitle } from '../assignment';
import { t } from '../l10n';
import { listOf } from '../wording/names';
import type { FinalClass } from './decisions/finalMarks';
import { fillIn } from './exportedGradebook';
import type { FilledGradebook } from './gradebook';
import { byStudent, labsOf, mainLabOf } from './markedClass';

/** One column takes one lab, and that is the one which most have handed in. */
export function filledGradebook(final: FinalClass): FilledGradebook | undefined {
  const { gradebook } = final.answers;
  const lab = mainLabOf(final)?.lab;
  if (!gradebook || !lab) return undefined;
  const rows = byStudent(final.rows);
  const marks = final.students.map(({ student }) => {
    const row = rows.get(student)?.find((own) => (own.lab ?? lab) === lab);
    return { student, mark: row?.mark ?? null, outOf: row?.outOf ?? 0 };
  });
  const filled = fillIn(gradebook, marks);
  const without = [...rows.values()].flatMap((own) =>
    own.every((row) => (row.lab ?? lab) !== lab) ? (own[0]?.name ?? []) : [],
  );
  const remarks = [
    labsOf(final).length > 1 ? t('The gradebook has the marks for this lab only: {0}.', labTitle(lab)) : [],
    without.length > 0 ? t('These handed in only the other lab, and get no mark there: {0}.', listOf(without)) : [],
  ].flat();
  return { ...filled, remarks: [...remarks, ...filled.remarks] };
}
