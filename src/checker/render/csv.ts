/** Excel would run these as a formula, or turn them into a date or a shorter number. */
const NOT_TAKEN_AS_TEXT = /^\s*[=+\-@＝＋－＠]|^[\t\r]|^(?![1-9]\d{0,10}$)\d[\d\s.,:/eE-]*$/;

function field(value: string | number): string {
  if (typeof value === 'number') return String(value);
  return `"${NOT_TAKEN_AS_TEXT.test(value) ? "'" : ''}${value.replaceAll('"', '""')}"`;
}

/** With a byte order mark, without which Excel would not read it as UTF-8. */
export const toCsv = (rows: readonly (readonly (string | number)[])[]): string =>
  `\ufeff${rows.map((row) => `${row.map(field).join(',')}\r\n`).join('')}`;
