/** Which row of decisions.csv is about whom. */
import { LAB_IDS, labTitle, type LabId } from '../../assignment';
import { t } from '../../l10n';
import { quote } from '../../wording/problems';
import { DECISIONS_FILE } from '../classFolder';
import { groupBy, type MarkedClass } from '../markedClass';
import type { StudentRow } from '../markStudent';
import { keyOf, type Student } from '../student';
import { problemWith, type Cells } from './decision';
import { cellAt, FIELDS, hasStrayCells, misspeltHeadings, type DecisionsFile, type Field } from './decisionsFile';

export interface Matched {
  readonly cells: Cells;
  /** The rows of the file that are about this lab of this student. */
  readonly fileRows: readonly number[];
  /** While there is one, the student has no mark. */
  readonly problems: readonly string[];
}

export interface Matches {
  of(row: StudentRow): Matched;
  /** What is wrong with the file, and is about no known student. */
  readonly problems: readonly string[];
}

const nameKey = (name: string): string =>
  name.normalize('NFKC').toLowerCase().replace(/^'/, '').replace(/\s+/g, ' ').trim();

/** A spreadsheet drops the zeros in front of a number. */
const idKey = (id: string): string => nameKey(id).replace(/^0+(?=\d)/, '');

const labNamed = (text: string): LabId | undefined =>
  LAB_IDS.find((lab) => [lab, labTitle(lab)].some((name) => nameKey(name) === nameKey(text)));

const inRow = (row: number, why: string): string => t('{0}, row {1}: {2}', DECISIONS_FILE, row + 1, why);

/** `realNames` are the gradebook's, by `keyOf` the student. */
function finderOf(
  students: readonly Student[],
  realNames: ReadonlyMap<string, string>,
): (id: string, name: string) => Student[] {
  const byId = groupBy(students, ({ id }) => id && idKey(id));
  const byName = groupBy(students, ({ student }) => nameKey(student));
  const byRealName = groupBy(students, (student) => nameKey(realNames.get(keyOf(student)) ?? ''));
  return (id, name) => {
    const named = name ? (byName.get(nameKey(name)) ?? byRealName.get(nameKey(name)) ?? []) : [];
    if (id) return byId.get(idKey(id)) ?? named.filter((student) => student.id === null);
    // Of two with one name, a row without an id is for the one who has none.
    const withoutId = named.filter((student) => student.id === null);
    return withoutId.length === 1 ? withoutId : named;
  };
}

export function matchDecisions(
  file: DecisionsFile,
  marked: MarkedClass,
  realNames: ReadonlyMap<string, string>,
): Matches {
  const find = finderOf(
    marked.students.map(({ student }) => student),
    realNames,
  );
  const labsHandedIn = groupBy(marked.rows, ({ submission }) => submission);
  const problems = misspeltHeadings(file);
  const rowsAbout = new Map<Student, number[]>();
  const unclear = new Map<Student, string>();

  for (let row = 1; row < file.table.length; row++) {
    if (!file.table[row]?.some((cell) => cell.trim())) continue;
    const id = cellAt(file, row, 'id');
    const name = cellAt(file, row, 'student');
    const lab = cellAt(file, row, 'lab');
    const who = quote([id, name].filter(Boolean).join(' '));
    const [student, ...others] = find(id, name);
    if (!student) problems.push(inRow(row, t('{0} matches nobody in this class.', who)));
    else if (others.length > 0)
      for (const candidate of [student, ...others])
        unclear.set(candidate, inRow(row, t('{0} fits several students; add the id.', who)));
    else if (
      lab &&
      labsHandedIn.get(student)?.every((handedIn) => !labNamed(lab) || (handedIn.lab && handedIn.lab !== labNamed(lab)))
    )
      unclear.set(student, inRow(row, t('{0} has handed in no lab called {1}.', who, quote(lab))));
    else rowsAbout.set(student, [...(rowsAbout.get(student) ?? []), row]);
  }

  function of({ submission, lab }: StudentRow): Matched {
    const labIn = (row: number): LabId | undefined => labNamed(cellAt(file, row, 'lab'));
    const fileRows = (rowsAbout.get(submission) ?? []).filter((row) => !lab || (labIn(row) ?? lab) === lab);
    const own = [unclear.get(submission) ?? []].flat();
    const cellOf = (field: Field): string => {
      const filled = fileRows.filter((row) => cellAt(file, row, field));
      const [first] = filled;
      if (first === undefined) return '';
      const text = cellAt(file, first, field);
      const other = filled.find((row) => cellAt(file, row, field) !== text);
      const problem = problemWith(field, text);
      if (problem) own.push(inRow(first, problem));
      if (other !== undefined)
        own.push(
          inRow(
            other,
            t('Row {0} gives this student another value for {1}. Keep only one of the two.', first + 1, quote(field)),
          ),
        );
      if (field === 'points' && !labIn(first) && (labsHandedIn.get(submission)?.length ?? 0) > 1)
        own.push(inRow(first, t('This student has two labs; add a column "lab" that says greenfoot or console.')));
      return text;
    };
    const cells = Object.fromEntries(FIELDS.map((field) => [field, cellOf(field)])) as Cells;
    for (const row of fileRows.filter((candidate) => hasStrayCells(file, candidate)))
      own.push(inRow(row, t('It has more cells than there are headings.')));
    return { cells, fileRows, problems: own };
  }
  return { of, problems };
}
