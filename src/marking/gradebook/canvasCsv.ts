/**
 * Marks for Import in Canvas's gradebook. Canvas has no way to say "leave this cell alone", and a blank erases a mark.
 * So a file has no blanks: a student without a mark has no row, and two labs share a file only if the same students
 * have a mark in both.
 */
import { csvLines } from '../csv';
import { keyOf, type FinalMark } from '../student';

export interface CanvasColumn {
  readonly title: string;
  readonly outOf: number;
  readonly marks: readonly FinalMark[];
}

const decidedIn = ({ marks }: CanvasColumn): Map<string, number> =>
  new Map(marks.flatMap(({ student, mark }) => (mark === null ? [] : [[keyOf(student), mark]])));

/** The lab that most students handed in, and those that can share its file. */
function mainColumns(columns: readonly CanvasColumn[]): CanvasColumn[] {
  const [main] = columns.toSorted((a, b) => b.marks.length - a.marks.length);
  const students = [...(main ? decidedIn(main).keys() : [])];
  return columns.filter((column) => {
    const decided = decidedIn(column);
    return decided.size === students.length && students.every((key) => decided.has(key));
  });
}

/** Canvas wants these English headings. Another system's id could be that of a stranger in Canvas, so it is left out. */
function sheetOf(columns: readonly CanvasColumn[]): string {
  const decided = columns.map(decidedIn);
  const rows = (columns[0]?.marks ?? [])
    .filter(({ mark }) => mark !== null)
    .map(({ student }) => [
      student.student,
      student.system === 'canvas' && student.id ? BigInt(student.id) : '',
      '',
      ...decided.flatMap((marks) => marks.get(keyOf(student)) ?? []),
    ]);
  const text = csvLines([
    ['Student', 'ID', 'Section', ...columns.map(({ title }) => title)],
    ['Points Possible', '', '', ...columns.map(({ outOf }) => outOf)],
    ...rows,
  ]);
  // Excel needs a byte order mark for all but ASCII. Canvas takes it as part of the first heading, so no quote may follow.
  return /\P{ASCII}/u.test(text) ? text.replace('"Student"', '\ufeffStudent') : text;
}

/** canvas.csv. The marks that cannot go in it are in `furtherCanvasCsvs`. */
export const canvasCsv = (columns: readonly CanvasColumn[]): string => sheetOf(mainColumns(columns));

/** A file for each lab that has marks, but is not in canvas.csv. */
export function furtherCanvasCsvs<Column extends CanvasColumn>(
  columns: readonly Column[],
): { column: Column; text: string }[] {
  const main = mainColumns(columns);
  return columns
    .filter((column) => !main.includes(column) && decidedIn(column).size > 0)
    .map((column) => ({ column, text: sheetOf([column]) }));
}
