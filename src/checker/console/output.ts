/** A program's output as lines of words and numbers. All work here is linear in its length. */
import { stripVTControlCharacters } from 'node:util';

export type Token = string | number;
export type PrintedLine = readonly Token[];

/** A minus counts only directly after a space, since "Black-2" is 2. Of the punctuation, only what parts clauses. */
const TOKEN = /(?<= )-\d{1,9}|\d{1,9}|\p{Script=Han}|[^\P{L}\p{Script=Han}]+|[,;|:=]/gu;

export const isNumber = (token: Token | undefined): token is number => typeof token === 'number';

/** A peg's name as it stands in a line. */
export const asWord = (name: string): string => name.normalize('NFKC').toLowerCase();

export const linesOf = (printed: string): PrintedLine[] =>
  stripVTControlCharacters(printed)
    .normalize('NFKC')
    .toLowerCase()
    .split(/[\r\n\f]+/)
    .map((line) => Array.from(line.match(TOKEN) ?? [], (token) => (/^-?\d/.test(token) ? Number(token) : token)))
    .filter((line) => line.length > 0);

/** The same for two lines that differ only in their numbers, their plurals and the colours that they echo. */
export const shapeOf = (line: PrintedLine, pegWords: readonly Token[]): string =>
  line
    .filter((token) => !pegWords.includes(token) && !/^(st|nd|rd|th|[a-z])$/.test(String(token)))
    .map((token) => (isNumber(token) ? '#' : token.replace(/s$/, '')))
    .join(' ');

/** Without the guesses that the line repeats and the list of colours that it offers, in which black is no label. */
export function withoutEchoes(
  line: PrintedLine,
  pegWords: readonly Token[],
  guesses: ReadonlySet<string>,
  length: number,
): PrintedLine {
  const kept: Token[] = [];
  const longest = Math.max(length, pegWords.length);
  for (let at = 0; at < line.length; at++) {
    const colors: { name: Token; at: number }[] = [];
    for (let next = at; colors.length < longest && next < at + 3 * longest; next++) {
      const token = line[next] ?? '';
      if (pegWords.includes(token)) colors.push({ name: token, at: next });
      else if (next === at || ![',', '|', 'or', 'and'].includes(String(token))) break;
    }
    const names = colors.map(({ name }) => name);
    const isGuess = guesses.has(names.slice(0, length).join(' '));
    const isOffer = new Set(names.slice(0, pegWords.length)).size === pegWords.length;
    const last = isGuess ? colors[length - 1] : isOffer ? colors[pegWords.length - 1] : undefined;
    if (last) at = last.at;
    kept.push(last ? ';' : (line[at] ?? ''));
  }
  return kept;
}
