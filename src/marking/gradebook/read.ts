import { CannotCheck } from '../../assignment';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { canvasGradebook, withoutAssignmentId } from './canvasExport';
import type { Gradebook, GradebookColumn } from './gradebook';
import { moodleGradebook } from './moodleWorksheet';
import { readTable } from './table';

const MOST_MEGABYTES = 16;
export const MOST_GRADEBOOK_BYTES = MOST_MEGABYTES * 1024 * 1024;

/** How .xlsx and .ods files begin, and .xls files. */
const WORKBOOK_STARTS = ['504b0304', 'd0cf11e0'];

export function requireGradebookSize(size: number, name: string): void {
  if (size > MOST_GRADEBOOK_BYTES)
    throw new CannotCheck(t('{0} is over {1} MB, which is too large for a gradebook.', name, MOST_MEGABYTES));
}

/** Reads Canvas's export or Moodle's grading worksheet. `name` is the file's, for messages. */
export function readGradebook(bytes: Uint8Array, name: string): Gradebook {
  requireGradebookSize(bytes.length, name);
  if (WORKBOOK_STARTS.includes(Buffer.from(bytes.subarray(0, 4)).toString('hex')))
    throw new CannotCheck(t('{0} is not a CSV file. In a spreadsheet, save the gradebook as CSV UTF-8.', name));
  const { table, damage } = readTable(bytes, name);
  const gradebook = canvasGradebook(table, name) ?? moodleGradebook(table, name);
  if (!gradebook)
    throw new CannotCheck(
      t('{0} is neither a gradebook exported from Canvas nor a Moodle grading worksheet with points.', name),
    );
  if (damage) throw damage;
  if (gradebook.columns.length === 0)
    throw new CannotCheck(t('{0} has no assignment to fill in. Publish it in Canvas, then export again.', name));
  return gradebook;
}

const loosely = (title: string): string => title.normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase();

function columnsCalled(columns: readonly GradebookColumn[], wanted: string): GradebookColumn[] {
  const tests = [
    (title: string) => title === wanted,
    (title: string) => withoutAssignmentId(title) === wanted,
    (title: string) => [title, withoutAssignmentId(title)].map(loosely).includes(loosely(wanted)),
  ];
  return tests.map((test) => columns.filter(({ title }) => test(title))).find((found) => found.length > 0) ?? [];
}

/** The column with that title, or the only one that takes points. */
export function chooseColumn({ columns, name }: Gradebook, title: string | undefined): GradebookColumn {
  const usable = columns.filter(({ refusal }) => !refusal);
  const found = title !== undefined ? columnsCalled(columns, title) : usable.length > 0 ? usable : columns;
  if (found[0] && found.length === 1) return found[0];
  const titles = listOf((found.length > 0 ? found : columns).map((column) => `“${column.title}”`));
  throw new CannotCheck(
    found.length > 0
      ? t('Say which column of {0} to fill in: {1}.', name, titles)
      : t('{0} has no column “{1}” to fill in. It has {2}.', name, title ?? '', titles),
  );
}
