/** Which row of decisions.csv is about whom. */
import { fullName, LAB_IDS, labTitle, type Assignment, type LabId } from '../../assignment';
import { byHandIn, editionsSought } from '../../checker';
import { t } from '../../l10n';
import { quote } from '../../wording/problems';
import { FILES } from '../classFolder';
import { spellingsOfName } from '../gradebook';
import { assignmentOf, groupBy, mainLabOf, methodsOf, type Answers, type MarkedClass } from '../markedClass';
import type { StudentRow } from '../markStudent';
import { realNameOf, type Roster } from '../roster';
import type { Student } from '../student';
import { plainValue, type Cells } from './decision';
import { cellAt, FIELDS, hasStrayCells, unknownColumns, type DecisionsFile } from './decisionsFile';

export interface Matched {
  readonly cells: Cells;
  /** The rows of the file that are about this lab of this student. */
  readonly fileRows: readonly number[];
  /** Why it is unclear what the file says about them. While there is a reason, they have no mark. */
  readonly problems: readonly string[];
}

export interface Matches {
  of(row: StudentRow): Matched;
  /** The rows of the file that are about nobody in this class. */
  readonly strangers: readonly number[];
  /** What is wrong with the file, and is about no known student. */
  readonly problems: readonly string[];
}

const nameKey = (name: string): string =>
  name.normalize('NFKC').toLowerCase().replace(/^'/, '').replace(/\s+/g, ' ').trim();

/** A spreadsheet drops the zeros in front of a number. */
const idKey = (id: string): string => nameKey(id).replace(/^0+(?=\d)/, '');

const labNamed = (text: string): LabId | undefined =>
  LAB_IDS.find((lab) => [lab, labTitle(lab)].some((name) => nameKey(name) === nameKey(text)));

const singlesOf = (lab: Assignment, answers: Answers): string[] => [
  ...methodsOf(lab, answers).map(fullName),
  ...byHandIn(lab, answers.part).map(({ name }) => name),
];

const inRow = (row: number, why: string): string => t('{0}, row {1}: {2}', FILES.decisions, row + 1, why);

/** The methods and the items that a column of this class's decisions.csv may be for. */
export const pointColumnsOf = ({ answers }: Pick<MarkedClass, 'answers'>): string[] =>
  editionsSought(assignmentOf({ answers })).flatMap((lab) => singlesOf(lab, answers));

interface Found {
  /** Those whom the row may be about. */
  readonly students: readonly Student[];
  /** Its id is one student's, and its name another's. */
  readonly isMixedUp?: boolean;
  /** Nobody in this class has its id, whoever has its name. */
  readonly hasStrangersId?: boolean;
}

function finderOf(students: readonly Student[], roster: Roster | undefined): (id: string, name: string) => Found {
  const namesOf = (student: Student): string[] => [
    student.student,
    ...(roster?.rowsOf.get(student) ?? []).map(({ name }) => name),
  ];
  const byId = groupBy(students, ({ id }) => id && idKey(id));
  const byName = groupBy(students, ({ student }) => nameKey(student));
  const byRealName = groupBy(students, (student) => nameKey(realNameOf(student, roster)));
  const spelt = students.flatMap((student) => namesOf(student).map((name) => ({ student, name })));
  const bySpelling = groupBy(spelt, ({ name }) => spellingsOfName(name)[0]);
  const enrolled = new Set(roster?.gradebook.students.map(({ name }) => spellingsOfName(name)[0]));

  return (id, name) => {
    const spellings = spellingsOfName(name);
    const alike = new Set(
      spellings.flatMap((spelling) => bySpelling.get(spelling)?.map(({ student }) => student) ?? []),
    );
    const named = name ? (byName.get(nameKey(name)) ?? byRealName.get(nameKey(name)) ?? [...alike]) : [];
    const withoutId = named.filter((student) => student.id === null);
    // Of two with one name, a row without an id is for the one who has none.
    if (!id) return { students: withoutId.length === 1 ? withoutId : named };
    const withId = byId.get(idKey(id));
    if (!withId)
      return withoutId.length > 0
        ? { students: withoutId }
        : { students: named, isMixedUp: true, hasStrangersId: true };
    const isAnothers = alike.size > 0 || spellings.some((spelling) => enrolled.has(spelling));
    const isMixedUp = isAnothers && !withId.some((student) => alike.has(student));
    return { students: isMixedUp ? [...withId, ...alike] : withId, isMixedUp };
  };
}

export function matchDecisions(file: DecisionsFile, marked: MarkedClass, roster: Roster | undefined): Matches {
  const find = finderOf(
    marked.students.map(({ student }) => student),
    roster,
  );
  const labsHandedIn = groupBy(marked.rows, ({ submission }) => submission);
  const unknown = unknownColumns(file);
  const problems = unknown.map(({ sentence }) => sentence);
  const strangers: number[] = [];
  const rowsAbout = new Map<Student, number[]>();
  const unclear = new Map<Student, string>();

  for (let row = 1; row < file.table.length; row++) {
    if (!file.table[row]?.some((cell) => cell.trim())) continue;
    const [id = '', name = '', lab = ''] = ['id', 'student', 'lab'].map((column) => cellAt(file, row, column));
    const who = quote([id, name].filter(Boolean).join(' '));
    const { students, isMixedUp, hasStrangersId } = find(id, name);
    const [student] = students;
    const holdBack = (why: string): void => students.forEach((each) => unclear.set(each, inRow(row, why)));
    const isOtherLab = (handedIn: StudentRow): boolean =>
      !labNamed(lab) || (handedIn.lab ?? labNamed(lab)) !== labNamed(lab);
    if (!student || hasStrangersId) strangers.push(row);
    if (!student) problems.push(inRow(row, t('{0} matches nobody in this class.', who)));
    else if (isMixedUp)
      holdBack(t('The id {0} and the name {1} are those of different students.', quote(id), quote(name)));
    else if (students.length > 1) holdBack(t('{0} fits several students; add the id.', who));
    else if (lab && labsHandedIn.get(student)?.every(isOtherLab))
      holdBack(t('{0} has handed in no lab called {1}.', who, quote(lab)));
    else rowsAbout.set(student, [...(rowsAbout.get(student) ?? []), row]);
  }

  const mainLab = mainLabOf(marked).lab;
  const labOfSingle = new Map(
    editionsSought(assignmentOf(marked)).flatMap((edition) =>
      singlesOf(edition, marked.answers).map((single) => [single, edition.lab]),
    ),
  );
  const fields = file.columns.flatMap((column) =>
    column && (FIELDS.includes(column) || labOfSingle.has(column)) ? column : [],
  );

  function of({ submission, lab }: StudentRow): Matched {
    const labIn = (row: number): LabId | undefined => labNamed(cellAt(file, row, 'lab'));
    const fileRows = (rowsAbout.get(submission) ?? []).filter((row) => !lab || (labIn(row) ?? lab) === lab);
    const hasTwoLabs = (labsHandedIn.get(submission)?.length ?? 0) > 1;
    const own = [unclear.get(submission) ?? []].flat();
    const cells = new Map<string, string>();
    for (const field of fields) {
      const filled = fileRows.filter((row) => cellAt(file, row, field));
      const [first] = filled;
      if (first === undefined) continue;
      if ((labOfSingle.get(field) ?? lab ?? mainLab) !== (lab ?? mainLab)) {
        if (!hasTwoLabs) own.push(inRow(first, t('{0} is not a method of this lab.', field)));
        continue;
      }
      const text = cellAt(file, first, field);
      const other = filled.find((row) => plainValue(field, cellAt(file, row, field)) !== plainValue(field, text));
      if (other !== undefined)
        own.push(
          inRow(
            other,
            t('Row {0} gives this student another value for {1}. Keep only one of the two.', first + 1, quote(field)),
          ),
        );
      if (field === 'points' && !labIn(first) && hasTwoLabs)
        own.push(inRow(first, t('This student has two labs; add a column "lab" that says greenfoot or console.')));
      cells.set(field, text);
    }
    for (const row of fileRows) {
      if (hasStrayCells(file, row)) own.push(inRow(row, t('It has more cells than there are headings.')));
      for (const { index, sentence, mayHoldMarks } of unknown)
        if (mayHoldMarks && file.table[row]?.[index]?.trim()) own.push(sentence);
    }
    return { cells, fileRows, problems: own };
  }
  return { of, strangers, problems };
}
