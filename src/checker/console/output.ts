/** A program's output as lines of words and numbers. All work here is linear in its length. */
import { stripVTControlCharacters } from 'node:util';
import { COLOR_NAMES } from './codes';

export type Token = string | number;
export type Line = readonly Token[];

/** A minus counts only directly after a space, since "Black-2" is 2. Of the punctuation, only what parts clauses. */
const TOKEN = /(?<= )-\d{1,9}|\d{1,9}|\p{Script=Han}|[^\P{L}\p{Script=Han}]+|[,;|:=]/gu;

export const isNumber = (token: Token | undefined): token is number => typeof token === 'number';
export const isColor = (token: Token | undefined): boolean => COLOR_NAMES.includes(token as string);

export const linesOf = (printed: string): Line[] =>
  stripVTControlCharacters(printed)
    .normalize('NFKC')
    .toLowerCase()
    .split(/[\r\n\f]+/)
    .map((line) => Array.from(line.match(TOKEN) ?? [], (token) => (/^-?\d/.test(token) ? Number(token) : token)))
    .filter((line) => line.length > 0);

/** The same for two lines that differ only in their numbers, their plurals and the colours that they echo. */
export const shapeOf = (line: Line): string =>
  line
    .filter((token) => !isColor(token) && !/^(st|nd|rd|th|[a-z])$/.test(String(token)))
    .map((token) => (isNumber(token) ? '#' : token.replace(/s$/, '')))
    .join(' ');

/** Without the guesses that the line repeats and the list of colours that it offers, in which black is no label. */
export function withoutEchoes(line: Line, guesses: ReadonlySet<string>): Line {
  const kept: Token[] = [];
  for (let at = 0; at < line.length; at++) {
    const colors: { name: Token; at: number }[] = [];
    for (let next = at; colors.length < COLOR_NAMES.length && next < at + 3 * COLOR_NAMES.length; next++) {
      const token = line[next] ?? '';
      if (isColor(token)) colors.push({ name: token, at: next });
      else if (next === at || ![',', '|', 'or', 'and'].includes(String(token))) break;
    }
    const names = colors.map(({ name }) => name);
    const isGuess = guesses.has(names.slice(0, 4).join(' '));
    const last = isGuess ? colors[3] : new Set(names).size === COLOR_NAMES.length ? colors.at(-1) : undefined;
    if (last) at = last.at;
    kept.push(last ? ';' : (line[at] ?? ''));
  }
  return kept;
}
