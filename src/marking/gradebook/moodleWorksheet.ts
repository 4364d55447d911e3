/**
 * Moodle's grading worksheet. Its headings are in the teacher's language, so its columns are known by their order and
 * their cells: identifier, name, logins, status, group, marker, grade, maximum, …, whether it can be changed, dates.
 */
import { CannotCheck } from '../../assignment';
import { t } from '../../l10n';
import type { Enrolled, Gradebook } from './gradebook';
import { handedInBy } from './moodleStatus';
import { numberIn, type Table } from './table';

/** Such as "Participant 12". */
const IDENTIFIER = /^\D+(\d+)$/;
const STATUS = /^(status|statut|estado|stato|状态|狀態|статус)$/i;
const MARKER = /^(marker|bewerter.*|évaluateur|corrector|avaliador|valutatore|beoordelaar|评分人|評分者)$/i;
const NO = /^(no|non|nein|não|nee|nej|nie|нет|否)$/i;

type Cells = readonly string[];

const isWords = (cells: Cells | undefined): boolean => cells?.every((cell) => /^\D+$/.test(cell)) ?? false;
const isDates = (cells: Cells | undefined): boolean => cells?.every((cell) => /^-$|\d\D+\d/.test(cell)) ?? false;

function gradeColumnOf(headings: Cells, columns: readonly Cells[]): number {
  const named = headings.findIndex(
    (heading, index) => heading === 'Grade' && /^maximum grade$/i.test(headings[index + 1] ?? ''),
  );
  if (named >= 0) return named;
  return columns.findLastIndex((grades, index) => {
    const [maximums = [], next, ...later] = columns.slice(index + 1, index + 5);
    return (
      index > 0 &&
      grades.every((grade) => /^-?$|^\d/.test(grade)) &&
      new Set(maximums).size === 1 &&
      numberIn(maximums[0]) !== undefined &&
      isWords(next) &&
      later.some(isDates)
    );
  });
}

/** A status, a group or a marker's name comes more than once. */
function isLogins(cells: Cells): boolean {
  const given = cells.filter(Boolean);
  return new Set(given).size === given.length && !given.some((cell) => /\s/.test(cell));
}

export function moodleGradebook(table: Table, name: string): Gradebook | undefined {
  const [headings = [], ...rows] = table.rows;
  const columns = headings.map((_, index) => rows.map((row) => row[index]?.trim() ?? ''));
  const ids = columns[0]?.map((cell) => IDENTIFIER.exec(cell)?.[1] ?? '') ?? [];
  if (!ids.some(Boolean)) return undefined;
  if (headings[headings.indexOf('Grade') + 1] === 'Scale')
    throw new CannotCheck(t('{0} is graded on a scale. In Moodle, set the grade’s type to Point.', name));
  const gradeAt = gradeColumnOf(headings, columns);
  if (gradeAt < 0) return undefined;

  const hasNames = gradeAt > 2 && !STATUS.test(headings[1] ?? '');
  const logins = columns.slice(2, gradeAt).filter(isLogins);
  // The state of a marking workflow may come between.
  const changeable = columns[gradeAt + (isWords(columns[gradeAt + 3]) && !isDates(columns[gradeAt + 3]) ? 3 : 2)];
  const statusAt = headings.slice(0, gradeAt).findLastIndex((heading) => STATUS.test(heading));
  const groupAt =
    statusAt > 0 && statusAt + 1 < gradeAt && !MARKER.test(headings[statusAt + 1] ?? '')
      ? statusAt + 1
      : headings.indexOf('Group');
  const handedInAt = columns.slice(gradeAt + 2).find(isDates);
  const students = ids.map((id, at): Enrolled => ({
    index: at + 1,
    id,
    name: hasNames ? (columns[1]?.[at] ?? '') : '',
    alias: columns[0]?.[at]?.replace(/\d+$/, ''),
    logins: logins.flatMap((cells) => cells[at] ?? []),
    group: columns[groupAt]?.[at],
    handedIn: handedInBy(columns[statusAt]?.[at] ?? '', handedInAt?.[at] ?? ''),
    isLocked: NO.test(changeable?.[at] ?? ''),
  }));
  return {
    system: 'moodle',
    name,
    columns: [{ title: headings[gradeAt] ?? '', maximum: numberIn(columns[gradeAt + 1]?.[0]), index: gradeAt }],
    students,
    // These are what its upload form starts with, and it reads a decimal point in every language.
    table: { ...table, delimiter: ',', hasByteOrderMark: true },
    decimalMark: '.',
  };
}
