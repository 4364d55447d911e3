/** Markdown in which a teacher's words stay words. */

export const plain = (text: string): string => text.replace(/[\\`*_[\]<>#|~$&]/g, '\\$&');

/** Shows the text exactly. Markdown drops one space at each end, if both ends have one. */
export function code(text: string | number): string {
  const shown = String(text) || ' ';
  const longestRun = Math.max(0, ...Array.from(shown.matchAll(/`+/g), ([run]) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  const padding = /^[` ]|[` ]$/.test(shown) && shown.trim() !== '' ? ' ' : '';
  return fence + padding + shown + padding + fence;
}

/** A teacher's sentence, in which only what stands between backticks is not plain. */
export const withCode = (text: string): string =>
  text
    .split(/`([^`]+)`/)
    .map((piece, index) => (index % 2 === 1 ? code(piece) : plain(piece)))
    .join('');

export interface Run {
  readonly text: string;
  readonly isCode: boolean;
}

/** Reads back what `plain` and `code` have written. */
export const runsOf = (markdown: string): Run[] =>
  Array.from(markdown.matchAll(/(`+) ?(.*?) ?\1|(?:\\.|[^`])+/gs), ([whole, , inCode]) => ({
    text: inCode ?? whole.replace(/\\(.)/g, '$1'),
    isCode: inCode !== undefined,
  }));

/** Lines to type or to print. */
export function codeBlock(text: string): string {
  const longestRun = Math.max(2, ...Array.from(text.matchAll(/`+/g), ([run]) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}text\n${text}\n${fence}`;
}

/** A bar ends a cell even inside code, unless it is escaped. Its cells hold a teacher's words only as code. */
export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

/** A piece that does not apply to this edition is false or undefined. */
export type Piece = string | false | undefined;

/** Chinese sentences follow each other without a space. */
export const paragraph = (...sentences: Piece[]): string =>
  sentences
    .filter((sentence) => typeof sentence === 'string')
    .reduce((text, sentence) => (text === '' || text.endsWith('。') ? text + sentence : `${text} ${sentence}`), '');

export const page = (...blocks: Piece[]): string => `${blocks.filter(Boolean).join('\n\n')}\n`;
