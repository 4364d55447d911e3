/** One column of an exported gradebook, filled in. */
import { t } from '../../l10n';
import { listOfFirst } from '../../wording/names';
import type { FinalMark, Student } from '../student';
import type { Enrolled, Gradebook, GradebookColumn } from './gradebook';
import type { Matches } from './match';
import { numberIn, tableBytes } from './table';

export interface FilledGradebook {
  readonly bytes: Uint8Array;
  /** The names in the rows that no work was found for. */
  readonly withoutWork: readonly string[];
  /** In Canvas a group's work has one member's id, so the others are among those without work. */
  readonly mayLackPartners: boolean;
  /** Their marks are not in the file. */
  readonly unmatched: readonly Student[];
  /** How the marks were scaled, if they were. */
  readonly scaling: readonly string[];
  /** What else the teacher should know before the upload. They name no student, so that they can be shown to a class. */
  readonly remarks: readonly string[];
}

/** What happens to one student's cell. */
interface Entry {
  readonly row: Enrolled;
  readonly outOf: number;
  readonly before: string;
  readonly scaled: number;
  /** Undefined if the cell stays as it is. */
  readonly after: number | undefined;
}

/** Canvas's signs for a student who is excused, or who cannot be given a mark. */
const TAKES_NO_MARK = /^(EX|N\/A)$/i;

const MOST_LISTED = 30;

/** Both systems show two decimals. The first rounding keeps 1.005 from going down. */
const rounded = (mark: number): number => Math.round(Number((mark * 100).toFixed(6))) / 100;

function entryOf(gradebook: Gradebook, column: GradebookColumn, row: Enrolled, mark: number, outOf: number): Entry {
  const { maximum, index } = column;
  const before = gradebook.table.rows[row.index]?.[index]?.trim() ?? '';
  const scaled = rounded(maximum && outOf > 0 ? (mark * maximum) / outOf : mark);
  // Moodle would skip a mark above the maximum, and leave the student with none.
  const allowed = gradebook.system === 'moodle' ? Math.min(scaled, maximum ?? scaled) : scaled;
  return { row, outOf, before, scaled, after: row.isLocked || TAKES_NO_MARK.test(before) ? undefined : allowed };
}

function scalingRemarks({ title, maximum }: GradebookColumn, entries: readonly Entry[]): string[] {
  if (entries.length === 0) return [];
  if (!maximum) return [t('“{0}” has no maximum, so the marks are not scaled.', title)];
  return [...new Set(entries.map(({ outOf }) => outOf))]
    .filter((outOf) => outOf > 0 && outOf !== maximum)
    .map((outOf) => t('Marks out of {0} are scaled to {1}, the maximum of “{2}”.', outOf, maximum, title));
}

/** Rows count as in a spreadsheet, where the teacher can look them up. */
function rowRemarks(entries: readonly Entry[]): string[] {
  const about = (test: (entry: Entry) => boolean, sentence: (rows: string) => string): string[] => {
    const rows = entries.filter(test).map(({ row }) => row.index + 1);
    return rows.length > 0
      ? [
          sentence(
            listOfFirst(
              MOST_LISTED,
              rows.toSorted((a, b) => a - b),
            ),
          ),
        ]
      : [];
  };
  return [
    ...about(
      ({ after, scaled }) => after !== undefined && after < scaled,
      (rows) => t('Moodle takes no mark above the maximum, so these rows have the maximum: {0}.', rows),
    ),
    ...about(
      ({ after }) => after === undefined,
      (rows) => t('These rows are excused, locked or not open for marking, so they stay as they were: {0}.', rows),
    ),
    ...about(
      ({ before, after }) => after !== undefined && !/^-?$/.test(before) && numberIn(before) !== after,
      (rows) => t('These rows had another mark, which is replaced: {0}.', rows),
    ),
  ];
}

const uploadRemark = ({ system }: Gradebook): string =>
  system === 'canvas'
    ? t('Has anyone changed a mark in Canvas since your export? Then export again, or this file will undo the change.')
    : t(
        'Has anyone graded in Moodle since your download? Then download the worksheet again, or Moodle will skip those students.',
      );

/** There is one mark for each student. All other cells stay as they were, and so does a student with no mark. */
export function fillGradebook(
  gradebook: Gradebook,
  column: GradebookColumn,
  { rowsOf, claimed, groups }: Matches,
  marks: readonly FinalMark[],
): FilledGradebook {
  const students = marks.map(({ student }) => student);
  const entries = marks.flatMap(({ student, mark, outOf }) =>
    mark === null || column.refusal
      ? []
      : (rowsOf.get(student) ?? []).map((row) => entryOf(gradebook, column, row, mark, outOf)),
  );
  const filled = new Map(entries.map(({ row, after }) => [row.index, after]));
  const rows = gradebook.table.rows.map((cells, index) => {
    const mark = filled.get(index);
    return mark === undefined ? cells : cells.with(column.index, String(mark).replace('.', gradebook.decimalMark));
  });
  const matchesNobody = students.length > 0 && claimed.size === 0;
  return {
    bytes: tableBytes({ ...gradebook.table, rows }),
    mayLackPartners: gradebook.system === 'canvas' && groups.size > 0,
    withoutWork: gradebook.students
      .filter((row) => !matchesNobody && !claimed.has(row) && !row.isTestStudent)
      .map(({ name, id }) => name || id),
    unmatched: students.filter((student) => !rowsOf.has(student)),
    scaling: scalingRemarks(column, entries),
    remarks: matchesNobody
      ? [t('Nobody in the download was found in {0}. Is it for this class and this assignment?', gradebook.name)]
      : [column.refusal ?? [], rowRemarks(entries), uploadRemark(gradebook)].flat(),
  };
}
