/** decisions.csv, which belongs to the teacher. We read it as a spreadsheet saves it, and change one cell at a time. */
import Papa from 'papaparse';
import { CannotCheck } from '../../assignment';
import { decodeText, MAX_FILE_BYTES } from '../../formats/decode';
import { nearWord } from '../../formats/nearWord';
import { t } from '../../l10n';
import { quote } from '../../wording/problems';
import { DECISIONS_FILE } from '../classFolder';

export const FIELDS = ['points', 'minutes late', 'demo', 'comment'] as const;
export type Field = (typeof FIELDS)[number];

/** `lab` is needed only for a student who has handed in both labs. */
const COLUMNS = ['id', 'student', ...FIELDS, 'lab'] as const;
export type Column = (typeof COLUMNS)[number];

export interface DecisionsFile {
  readonly delimiter: string;
  /** Every row as it was read, the headings first. A row's index is one less than its number in a spreadsheet. */
  readonly table: readonly (readonly string[])[];
}

/** A spreadsheet would run these as formulas, so they are written after an apostrophe. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

const columnNamed = (heading: string): Column | undefined =>
  COLUMNS.find((column) => column.replace(' ', '') === heading.toLowerCase().replace(/[\s_-]/g, ''));

const headingsOf = ({ table }: DecisionsFile): readonly string[] => table[0] ?? [];

export function parseDecisions(bytes: Uint8Array | undefined): DecisionsFile {
  if (bytes && bytes.length > MAX_FILE_BYTES)
    throw new CannotCheck(t('{0} is over 1 MiB; check that it is the right file.', DECISIONS_FILE));
  const text = decodeText(bytes ?? new Uint8Array())
    .replace(/\r\n?/g, '\n')
    .replace(/^\s*(sep=.\n)?/i, '');
  if (!text) return { delimiter: ',', table: [['id', 'student', ...FIELDS]] };
  const [delimiter = ','] = /[,;\t]/.exec(text) ?? [];
  const { data, errors } = Papa.parse<string[]>(text.replace(/\n+$/, ''), { delimiter, newline: '\n' });
  if (errors[0])
    throw new CannotCheck(
      t(
        '{0}, row {1}: a quotation mark is not closed, or stands inside a quoted cell.',
        DECISIONS_FILE,
        (errors[0].row ?? 0) + 1,
      ),
    );
  const file = { delimiter, table: data };
  const columns = headingsOf(file).flatMap((heading) => columnNamed(heading) ?? []);
  if (!columns.includes('id') && !columns.includes('student'))
    throw new CannotCheck(
      t('{0} needs the headings {1} in its first row.', DECISIONS_FILE, ['id', 'student', ...FIELDS].join(',')),
    );
  const twice = columns.find((column, index) => columns.indexOf(column) !== index);
  if (twice) throw new CannotCheck(t('{0} has two columns called {1}.', DECISIONS_FILE, quote(twice)));
  return file;
}

/** Other columns are the teacher's own business, unless they look like a slip of the pen. */
export const misspeltHeadings = (file: DecisionsFile): string[] =>
  headingsOf(file).flatMap((heading) => {
    const typed = heading.trim().toLowerCase();
    const unused = FIELDS.filter((field) => indexOf(file, field) < 0);
    const near =
      typed &&
      !columnNamed(heading) &&
      (nearWord(typed, unused) ?? unused.find((field) => field.split(' ').includes(typed)));
    return near
      ? t('The column {0} of {1} is not used; did you mean {2}?', quote(heading), DECISIONS_FILE, quote(near))
      : [];
  });

const indexOf = (file: DecisionsFile, column: Column): number =>
  headingsOf(file).findIndex((heading) => columnNamed(heading) === column);

export function cellAt(file: DecisionsFile, row: number, column: Column): string {
  const cells = file.table[row] ?? [];
  const index = indexOf(file, column);
  // Someone who types the file by hand may not quote a comment that has commas in it.
  const isOpenEnded = column === 'comment' && index === headingsOf(file).length - 1;
  const text = isOpenEnded
    ? cells
        .slice(index)
        .join(file.delimiter)
        .replace(/[,;\t]+$/, '')
    : (cells[index] ?? '');
  return (text.startsWith("'") && FORMULA.test(text.slice(1)) ? text.slice(1) : text).trim();
}

/** Whether a row has cells under no heading, as `12,5` without quotes would leave. */
export function hasStrayCells(file: DecisionsFile, row: number): boolean {
  const { length } = headingsOf(file);
  return indexOf(file, 'comment') !== length - 1 && (file.table[row] ?? []).slice(length).some((cell) => cell.trim());
}

/** A row past the last one is added, and so is a missing column. */
export function withCell(file: DecisionsFile, row: number, column: Column, text: string): DecisionsFile {
  const { length } = headingsOf(file);
  const isOpenEnded = indexOf(file, 'comment') === length - 1;
  const table = file.table.map((cells) =>
    isOpenEnded && cells.length > length
      ? [...cells.slice(0, length - 1), cells.slice(length - 1).join(file.delimiter)]
      : [...cells],
  );
  const [headings = []] = table;
  const index = indexOf(file, column) < 0 ? headings.push(column) - 1 : indexOf(file, column);
  const cells = (table[row] ??= []);
  while (cells.length < headings.length) cells.push('');
  cells[index] = (FORMULA.test(text) ? "'" : '') + text.replace(/[^\P{Cc}\n]/gu, ' ');
  return { ...file, table };
}

/** With a byte order mark, without which Excel would not read it as UTF-8. */
export const decisionsText = ({ table, delimiter }: DecisionsFile): string =>
  `\ufeff${Papa.unparse(table as string[][], { delimiter, newline: '\r\n' })}\r\n`;
