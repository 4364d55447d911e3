/** The cells of a CSV file that someone else wrote, read and written back unchanged. */
import Papa from 'papaparse';
import { CannotCheck } from '../../assignment';
import { decodeText } from '../../formats/decode';
import { t } from '../../l10n';

export interface Table {
  /** The headings come first, and no row is shorter than they are. */
  readonly rows: readonly (readonly string[])[];
  readonly delimiter: string;
  readonly lineBreak: string;
  readonly hasByteOrderMark: boolean;
}

/** The first heading holds none, whereas later ones, names and decimals may hold any. */
const delimiterOf = (text: string): string => /[,;\t]/.exec(text)?.[0] ?? ',';

const isBlank = (cells: readonly string[]): boolean => cells.every((cell) => cell.trim() === '');

export interface ReadTable {
  readonly table: Table;
  /** The error to throw if the file turns out to be a gradebook. */
  readonly damage: CannotCheck | undefined;
}

export function readTable(bytes: Uint8Array, name: string): ReadTable {
  const text = decodeText(bytes);
  const delimiter = delimiterOf(text);
  const { data, errors, meta } = Papa.parse<string[]>(text, { delimiter });
  const width = data.find((row) => !isBlank(row))?.length ?? 0;
  // In either case cells have slipped, so a mark could land in another column or row.
  const damaged = errors[0]?.row ?? data.findIndex((row) => !isBlank(row.slice(width)));
  const rows = data
    .filter((row) => !isBlank(row))
    .map((row) => Array.from({ length: width }, (_, index) => row[index] ?? ''));
  return {
    table: { rows, delimiter, lineBreak: meta.linebreak, hasByteOrderMark: bytes[0] === 0xef && bytes[1] === 0xbb },
    damage:
      damaged < 0
        ? undefined
        : new CannotCheck(t('Row {0} of {1} does not fit its headings; export the file again.', damaged + 1, name)),
  };
}

/** It quotes only what needs it, as Canvas cannot read a quoted heading after a byte order mark. */
export function tableBytes({ rows, delimiter, lineBreak, hasByteOrderMark }: Table): Uint8Array {
  const lines = rows.map((row) => Papa.unparse([row], { delimiter }) + lineBreak);
  return new TextEncoder().encode((hasByteOrderMark ? '\ufeff' : '') + lines.join(''));
}

/** As Canvas reads a number: the last comma or point is the decimal mark. */
export function numberIn(cell: string | undefined): number | undefined {
  const digits = (cell ?? '').replace(/\s/g, '');
  if (!/^\d+([.,]\d+)*$/.test(digits)) return undefined;
  return Number(digits.replace(/[.,](?=.*[.,])/g, '').replace(',', '.'));
}
