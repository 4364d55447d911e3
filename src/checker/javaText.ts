/** Tells code from comments and texts, in a source that need not compile. */
import { parser } from '@lezer/java';

const COMMENTS = ['LineComment', 'BlockComment'];
const TEXTS = ['StringLiteral', 'TextBlock', 'CharacterLiteral'];

interface Piece {
  readonly kind: 'code' | 'comment' | 'text';
  readonly text: string;
}

/** Together they are the whole source. */
function piecesOf(source: string): Piece[] {
  const pieces: Piece[] = [];
  let done = 0;
  parser.parse(source).iterate({
    enter({ name, from, to }) {
      if (!COMMENTS.includes(name) && !TEXTS.includes(name)) return true;
      pieces.push({ kind: 'code', text: source.slice(done, from) });
      pieces.push({ kind: COMMENTS.includes(name) ? 'comment' : 'text', text: source.slice(from, to) });
      done = to;
      return false;
    },
  });
  return [...pieces, { kind: 'code', text: source.slice(done) }];
}

export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Edit extends Span {
  readonly text: string;
}

/** Of edits that overlap, only the first is made. */
export function edited(source: string, edits: readonly Edit[]): string {
  let result = '';
  let done = 0;
  for (const { from, to, text } of edits.toSorted((a, b) => a.from - b.from)) {
    if (from < done) continue;
    result += source.slice(done, from) + text;
    done = to;
  }
  return result + source.slice(done);
}

/** A word, a text or a single sign. */
export interface Token extends Span {
  readonly text: string;
  readonly index: number;
}

export function tokensIn(source: string): Token[] {
  const tokens: Token[] = [];
  const add = (text: string, from: number): number =>
    tokens.push({ text, from, to: from + text.length, index: tokens.length });
  let start = 0;
  for (const { kind, text } of piecesOf(source)) {
    if (kind === 'text') add(text, start);
    if (kind === 'code') for (const found of text.matchAll(/[\p{L}\p{N}_$]+|\S/gu)) add(found[0], start + found.index);
    start += text.length;
  }
  return tokens;
}

export const tokensOf = (source: string): string[] => tokensIn(source).map(({ text }) => text);

/** Those that a first course uses, with the three values that are spelt like keywords. */
export const KEYWORDS = [
  ...'if else for while do switch case default break continue return try catch finally throw throws new'.split(' '),
  ...'public private protected static final class extends import instanceof this super'.split(' '),
  ...'void int char boolean double long float true false null'.split(' '),
];

export const isKeyword = (word: string): boolean => KEYWORDS.includes(word);

/** Every line keeps its number. */
export const withoutComments = (source: string): string =>
  piecesOf(source)
    .map(({ kind, text }) => (kind === 'comment' ? text.replace(/[^\n]/g, '') : text))
    .join('');

/** With spaces for comments and texts, so that every position stays. */
export const codeAlone = (source: string): string =>
  piecesOf(source)
    .map(({ kind, text }) => (kind === 'code' ? text : text.replace(/[^\n]/g, ' ')))
    .join('');

const lineAt = (source: string, position: number): number => source.slice(0, position).split('\n').length - 1;

/** The first and the last line of the first method of that name, from line `from` on. Lines count from 0. */
export function findMethod(source: string, name: string, from = 0): { first: number; last: number } | undefined {
  const cursor = parser.parse(source).cursor();
  while (cursor.next()) {
    const declared = cursor.name === 'MethodDeclaration' ? cursor.node.getChild('Definition') : null;
    if (declared && source.slice(declared.from, declared.to) === name && lineAt(source, declared.from) >= from)
      return { first: lineAt(source, declared.from), last: lineAt(source, cursor.to) };
  }
  return undefined;
}

/** The position of the class's closing brace. */
export function endOfClass(source: string, name: string): number | undefined {
  const declared = parser
    .parse(source)
    .topNode.getChildren('ClassDeclaration')
    .find((type) => source.slice(type.getChild('Definition')?.from, type.getChild('Definition')?.to) === name);
  return declared && source[declared.to - 1] === '}' ? declared.to - 1 : undefined;
}

const SIMPLE_STATEMENT = /^(Expression|Return|Throw|Break|Continue|If)Statement$/;

/** The lines on which a statement starts that a traced build stops at, counted from 0. It has no stop after an arrow. */
export function statementLines(source: string): number[] {
  const lines = source.split('\n');
  const found = new Set<number>();
  const cursor = parser.parse(source).cursor();
  while (cursor.next()) if (SIMPLE_STATEMENT.test(cursor.name)) found.add(lineAt(source, cursor.from));
  return [...found].filter((line) => !lines[line]?.includes('->'));
}
