import { withoutControls } from '../checker/render';

/** Excel would run these as a formula, or turn them into a date or a shorter number. */
const NOT_TAKEN_AS_TEXT = /^\s*[=+\-@＝＋－＠]|^(?![1-9]\d{0,10}$)\d[\d\s.,:/eE-]*$/;

type Rows = readonly (readonly (string | number | bigint)[])[];

function field(value: string | number | bigint): string {
  if (typeof value !== 'string') return String(value);
  const text = withoutControls(value).replaceAll('\t', ' ');
  return `"${NOT_TAKEN_AS_TEXT.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}

export const csvLines = (rows: Rows): string => rows.map((row) => `${row.map(field).join(',')}\r\n`).join('');

/** With a byte order mark, without which Excel would not read it as UTF-8. */
export const toCsv = (rows: Rows): string => `\ufeff${csvLines(rows)}`;
