/** decisions.csv, which belongs to the teacher. We read it as a spreadsheet saves it, and change one cell at a time. */
import Papa from 'papaparse';
import { CannotCheck, headingKey } from '../../assignment';
import { decodeText, MAX_FILE_BYTES } from '../../formats/decode';
import { nearWord } from '../../formats/nearWord';
import { t } from '../../l10n';
import { quote } from '../../wording/problems';
import { FILES } from '../classFolder';

/** A field is one of these, a method's `Class.method`, or the name of an item that is marked by hand. */
export const FIELDS = ['points', 'minutes late', 'demo', 'comment'];

/** `lab` is needed only for a student who has handed in both labs. */
export const COLUMNS = ['id', 'student', ...FIELDS, 'lab'];

export interface DecisionsFile {
  readonly delimiter: string;
  /** The methods and the items that a column may give the points of. */
  readonly singles: readonly string[];
  /** What each heading stands for. Undefined for one that we do not know. */
  readonly columns: readonly (string | undefined)[];
  /** Every row as it was read, the headings first. A row's index is one less than its number in a spreadsheet. */
  readonly table: readonly (readonly string[])[];
}

/** A spreadsheet would run these as formulas, so they are written after an apostrophe. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

const asCell = (text: string): string => (FORMULA.test(text) ? "'" : '') + text.replace(/[^\P{Cc}\n]/gu, ' ');

const withoutClass = (single: string): string => single.replace(/^\w+\.(?=\w+$)/, '');

/** A method's own name will do, if no other class has one of that name. */
function columnNamed(heading: string, singles: readonly string[]): string | undefined {
  const typed = headingKey(heading);
  const [only, second] = singles.filter((single) => headingKey(withoutClass(single)) === typed);
  return [...COLUMNS, ...singles].find((column) => headingKey(column) === typed) ?? (second ? undefined : only);
}

const headingsOf = ({ table }: DecisionsFile): readonly string[] => table[0] ?? [];

export function parseDecisions(bytes: Uint8Array | undefined, singles: readonly string[]): DecisionsFile {
  if (bytes && bytes.length > MAX_FILE_BYTES)
    throw new CannotCheck(t('{0} is over 1 MiB; check that it is the right file.', FILES.decisions));
  const text = decodeText(bytes ?? new Uint8Array())
    .replace(/\r\n?/g, '\n')
    .replace(/^\s*(sep=.\n)?/i, '');
  const usual = ['id', 'student', ...FIELDS];
  if (!text) return { delimiter: ',', singles, columns: usual, table: [usual] };
  const [delimiter = ','] = /[,;\t]/.exec(text.replace(/^"(?:[^"]|"")*"/, '')) ?? [];
  const { data, errors } = Papa.parse<string[]>(text.replace(/\n+$/, ''), { delimiter, newline: '\n' });
  if (errors[0])
    throw new CannotCheck(
      t(
        '{0}, row {1}: a quotation mark is not closed, or stands inside a quoted cell.',
        FILES.decisions,
        (errors[0].row ?? 0) + 1,
      ),
    );
  const columns = (data[0] ?? []).map((heading) => columnNamed(heading, singles));
  if (!columns.includes('id') && !columns.includes('student'))
    throw new CannotCheck(t('{0} needs the headings {1} in its first row.', FILES.decisions, usual.join(',')));
  const twice = columns.find((column, index) => column && columns.indexOf(column) !== index);
  if (twice) throw new CannotCheck(t('{0} has two columns called {1}.', FILES.decisions, quote(twice)));
  return { delimiter, singles, columns, table: data };
}

export interface UnknownColumn {
  readonly index: number;
  readonly sentence: string;
  /** It looks as if it was meant to set marks, so those who have something in it get none meanwhile. */
  readonly mayHoldMarks: boolean;
}

const MARK_WORDS = /^(marks?|grades?|scores?|total|pts|分数|成绩|得分)$|^\w+\.\w+(\(\))?$/;

/** Those that have something in them. They may be the teacher's own, and are never changed. */
export function unknownColumns(file: DecisionsFile): UnknownColumn[] {
  const unused = [...FIELDS, ...file.singles].filter((field) => indexOf(file, field) < 0);
  return headingsOf(file).flatMap((heading, index) => {
    if (file.columns[index] ?? !file.table.slice(1).some((cells) => cells[index]?.trim())) return [];
    const typed = heading.trim().toLowerCase();
    const near =
      nearWord(typed, unused) ??
      unused.find((field) => [...field.toLowerCase().split(' '), withoutClass(field).toLowerCase()].includes(typed));
    const sentence = near
      ? t('The column {0} of {1} is not used; did you mean {2}?', quote(heading), FILES.decisions, quote(near))
      : t('The column {0} of {1} is not used.', quote(heading), FILES.decisions);
    return { index, sentence, mayHoldMarks: near !== undefined || MARK_WORDS.test(typed) };
  });
}

const indexOf = (file: DecisionsFile, column: string): number => file.columns.indexOf(column);

export function cellAt(file: DecisionsFile, row: number, column: string): string {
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
export function withCell(file: DecisionsFile, row: number, column: string, text: string): DecisionsFile {
  const { length } = headingsOf(file);
  const isOpenEnded = indexOf(file, 'comment') === length - 1;
  const table = file.table.map((cells) =>
    isOpenEnded && cells.length > length
      ? [...cells.slice(0, length - 1), cells.slice(length - 1).join(file.delimiter)]
      : [...cells],
  );
  const [headings = []] = table;
  const columns = file.columns.includes(column) ? file.columns : [...file.columns, column];
  const index = columns.indexOf(column);
  headings[index] ??= asCell(column);
  const cells = (table[row] ??= []);
  while (cells.length < headings.length) cells.push('');
  cells[index] = asCell(text);
  return { ...file, columns, table };
}

/** With a byte order mark, without which Excel would not read it as UTF-8. */
export const decisionsText = ({ table, delimiter }: DecisionsFile): string =>
  `\ufeff${Papa.unparse(table as string[][], { delimiter, newline: '\r\n' })}\r\n`;
