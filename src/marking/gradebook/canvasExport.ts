/** The file that Export writes in Canvas's gradebook. Its headings are English in every language. */
import { t } from '../../l10n';
import type { Enrolled, Gradebook, GradebookColumn } from './gradebook';
import { numberIn, type Table } from './table';

/** Canvas imports no column with such words in its heading. */
const TOTAL = /(Current|Final) (Score|Points|Grade)|Override (Score|Grade|Status)/;
const LOGIN_HEADINGS = ['SIS User ID', 'SIS Login ID', 'Integration ID'];

/** Canvas ends an assignment's heading with its number. */
export const withoutAssignmentId = (title: string): string => title.replace(/ ?\(\d+\)$/, '');

/** `marks` are the students' cells. */
function refusalOf(title: string, marks: readonly string[]): string | undefined {
  const [words] = TOTAL.exec(title) ?? [];
  if (words)
    return t(
      'Canvas ignores a column with “{0}” in its title. Rename “{1}” in Canvas, then export again.',
      words,
      title,
    );
  if (marks.some((mark) => /^(in)?complete$/i.test(mark)))
    return t(
      '“{0}” is marked complete or incomplete, and Canvas would take any points as complete. Set it to show points, then export again.',
      title,
    );
  if (marks.length > 0 && marks.every((mark) => mark === 'N/A'))
    return t(
      'Canvas takes no marks for “{0}”. That is so while anonymous grading is on: turn it off, then export again.',
      title,
    );
  return undefined;
}

export function canvasGradebook(table: Table, name: string): Gradebook | undefined {
  const [headings = [], ...rows] = table.rows;
  const hasTwoNames = headings[0] === 'LastName' && headings[1] === 'FirstName';
  const idAt = hasTwoNames ? 2 : 1;
  const sectionAt = headings.indexOf('Section');
  if (!(hasTwoNames || headings[0]?.includes('Student')) || headings[idAt] !== 'ID' || sectionAt < 0) return undefined;

  const possible = rows.find(([first]) => first?.includes('Points Possible'));
  const students = rows.flatMap((row, at): Enrolled[] => {
    const id = row[idAt]?.trim() ?? '';
    const student = row.slice(0, idAt).filter(Boolean).join(', ').trim();
    if (row === possible || (!id && !student)) return [];
    const logins = LOGIN_HEADINGS.flatMap((heading) => row[headings.indexOf(heading)] ?? []);
    return [{ index: at + 1, id, name: student, logins, isTestStudent: student === 'Student, Test' }];
  });
  const columns = headings.flatMap((title, index): GradebookColumn[] => {
    const maximum = numberIn(possible?.[index]);
    // A teacher's own column of notes has neither, and nor has a total.
    const isAssignment = maximum !== undefined || /\(\d+\)$/.test(title);
    if (index <= sectionAt || !isAssignment) return [];
    const marks = students.map((student) => table.rows[student.index]?.[index]?.trim() ?? '');
    return [{ title, maximum, index, refusal: refusalOf(title, marks) }];
  });
  const decimals = columns.map(({ index }) => possible?.[index] ?? '').find((cell) => /[.,]/.test(cell));
  return {
    system: 'canvas',
    name,
    columns,
    students,
    table: {
      ...table,
      delimiter: table.delimiter === ';' ? ';' : ',',
      // Canvas looks for Student anywhere in the first heading, but for LastName exactly.
      hasByteOrderMark: !hasTwoNames || table.hasByteOrderMark,
    },
    decimalMark: (decimals ? /,\d+$/.test(decimals) : table.delimiter === ';') ? ',' : '.',
  };
}
