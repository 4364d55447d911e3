/** Which marks go in which column of the teacher's gradebook. */
import { CannotCheck, labTitle, type Assignment, type Part } from '../assignment';
import { totalOf } from '../checker';
import { t } from '../l10n';
import { listOf } from '../wording/names';
import { chooseColumn, fillGradebook, readGradebook, type FilledGradebook, type GradebookColumn } from './gradebook';
import { byStudent, labsOf, mainLabOf, type Answers, type ExportedGradebook, type MarkedClass } from './markedClass';
import type { StudentRow } from './markStudent';
import type { Roster } from './roster';
import type { FinalMark } from './student';

export type ColumnPart = Part | 'both';

const PARTS = [1, 2] as const;

/** Such as "Lab Part 1", but not "Lab Part 1 and 2". */
const PART_IN_TITLE = /\bpart\W*([12])(?!\d)|第\s*([12])\s*部分/i;
const BOTH_IN_TITLE = /\b1\s*(and|&|\+|,|和)\s*(part\W*)?2\b/i;

export function partNamedIn(title: string): Part | undefined {
  const [, english, chinese] = (BOTH_IN_TITLE.test(title) ? undefined : PART_IN_TITLE.exec(title)) ?? [];
  return PARTS.find((part) => String(part) === (english ?? chinese));
}

/** For a class that is marked on both parts: the one that this column seems to be for, by its title or its maximum. */
export function likelyPartFor(
  { title, maximum }: GradebookColumn,
  lab: Assignment,
  { part, points }: Pick<Answers, 'part' | 'points'>,
): Part | undefined {
  const outOf = (each?: Part): number => totalOf(lab, points, each).outOf;
  if (part !== undefined || PARTS.some((each) => outOf(each) === 0)) return undefined;
  return partNamedIn(title) ?? PARTS.find((each) => outOf(each) === maximum);
}

export interface WantedColumn {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Without it, the gradebook must have only one. */
  readonly column?: string | undefined;
  readonly columnPart?: ColumnPart | undefined;
}

/** Throws CannotCheck if it is no gradebook, if the column takes no points, or if it is unclear what belongs there. */
export function exportedGradebook(
  { name, bytes, column: title, columnPart }: WantedColumn,
  lab: Assignment | undefined,
  answers: Pick<Answers, 'part' | 'points'>,
): ExportedGradebook {
  const column = chooseColumn(readGradebook(bytes, name), title);
  if (column.refusal) throw new CannotCheck(column.refusal);
  if (answers.part !== undefined && (columnPart ?? answers.part) !== answers.part)
    throw new CannotCheck(
      t('This class is marked on part {0} alone, so its column can take nothing else.', answers.part),
    );
  if (
    answers.part !== undefined &&
    columnPart === undefined &&
    (partNamedIn(column.title) ?? answers.part) !== answers.part
  )
    throw new CannotCheck(
      t(
        '“{0}” looks like the column for another part. If it is the one for part {1}, give --column-part {1}.',
        column.title,
        answers.part,
      ),
    );
  const likely = lab && columnPart === undefined && likelyPartFor(column, lab, answers);
  if (likely)
    throw new CannotCheck(
      t(
        '“{0}” looks like the column for part {1}, but this class is marked on both parts. Say what goes in it: --column-part {1}, or --column-part both.',
        column.title,
        likely,
      ),
    );
  const part = answers.part === undefined && columnPart !== 'both' ? columnPart : undefined;
  return { name, bytes, column: column.title, part };
}

export interface RowForColumn extends StudentRow {
  /** The gradebook's name for the student, or else the download's. */
  readonly name: string;
  /** What goes in the exported gradebook, whose column may be for one part. */
  readonly forColumn: Omit<FinalMark, 'student'>;
}

/** One column takes one lab, and that is the one which most have handed in. */
export function filledGradebook(marked: MarkedClass, all: readonly RowForColumn[], roster: Roster): FilledGradebook {
  const { lab } = mainLabOf(marked);
  const rows = byStudent(all);
  const marks = marked.students.map(({ student }) => {
    const row = rows.get(student)?.find((own) => (own.lab ?? lab) === lab);
    return { student, ...(row?.forColumn ?? { mark: null, outOf: 0 }) };
  });
  const filled = fillGradebook(roster.gradebook, roster.column, roster, marks);
  const without = [...rows.values()].flatMap((own) =>
    own.every((row) => (row.lab ?? lab) !== lab) ? (own[0]?.name ?? []) : [],
  );
  const remarks = [
    labsOf(marked).length > 1 ? t('The gradebook has the marks for this lab only: {0}.', labTitle(lab)) : [],
    without.length > 0 ? t('These handed in only the other lab, and get no mark there: {0}.', listOf(without)) : [],
  ].flat();
  return { ...filled, remarks: [...remarks, ...filled.remarks] };
}
