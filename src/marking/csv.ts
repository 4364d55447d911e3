import Papa from 'papaparse';
import { withoutControls } from '../checker/render';

/** Excel would run these as a formula, or turn them into a date or a shorter number. */
const NOT_TAKEN_AS_TEXT = /^\s*[=+\-@＝＋－＠]|^(?![1-9]\d{0,10}$)\d[\d\s.,:/eE-]*$/;

type Rows = readonly (readonly (string | number | bigint)[])[];

const cleaned = (value: string | number | bigint): string | number | bigint =>
  typeof value === 'string' ? withoutControls(value).replaceAll('\t', ' ') : value;

const FORMAT = { quotes: (value: unknown) => typeof value === 'string', escapeFormulae: NOT_TAKEN_AS_TEXT };

export const csvLines = (rows: Rows): string =>
  rows.map((row) => `${Papa.unparse([row.map(cleaned)], FORMAT)}\r\n`).join('');

/** With a byte order mark, without which Excel would not read it as UTF-8. */
export const toCsv = (rows: Rows): string => `\ufeff${csvLines(rows)}`;
