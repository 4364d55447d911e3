/** A marked class in the gradebook that its teacher exported. */
import { labTitle } from '../assignment';
import { t } from '../l10n';
import { listOf } from '../wording/names';
import type { FinalClass } from './decisions/finalMarks';
import { chooseColumn, fillGradebook, readGradebook, type FilledGradebook } from './gradebook';
import { byStudent, labsOf, mainLabOf, type ExportedGradebook, type MarkedClass } from './markedClass';
import type { FinalMark } from './student';

function fill({ bytes, name, column }: ExportedGradebook, marks: readonly FinalMark[]): FilledGradebook {
  const gradebook = readGradebook(bytes, name);
  return fillGradebook(gradebook, chooseColumn(gradebook, column), marks);
}

/** Throws CannotCheck if it is no gradebook, or has no such column. Without `column`, it must have only one. */
export function exportedGradebook(name: string, bytes: Uint8Array, column: string | undefined): ExportedGradebook {
  return { name, bytes, column: chooseColumn(readGradebook(bytes, name), column).title };
}

/** By `keyOf` the student. */
export function realNamesIn({ answers: { gradebook }, students }: MarkedClass): ReadonlyMap<string, string> {
  const noMarks = students.map(({ student }) => ({ student, mark: null, outOf: 1 }));
  return gradebook ? fill(gradebook, noMarks).realNames : new Map();
}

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
  const filled = fill(gradebook, marks);
  const without = [...rows.values()].flatMap((own) =>
    own.every((row) => (row.lab ?? lab) !== lab) ? (own[0]?.name ?? []) : [],
  );
  const remarks = [
    labsOf(final).length > 1 ? t('The gradebook has the marks for this lab only: {0}.', labTitle(lab)) : [],
    without.length > 0 ? t('These handed in only the other lab, and get no mark there: {0}.', listOf(without)) : [],
  ].flat();
  return { ...filled, remarks: [...remarks, ...filled.remarks] };
}
