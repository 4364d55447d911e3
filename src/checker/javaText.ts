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

/** Its words, signs and texts. */
export const tokensOf = (source: string): string[] =>
  piecesOf(source).flatMap(({ kind, text }) =>
    kind === 'code' ? (text.match(/[\p{L}\p{N}_$]+|\S/gu) ?? []) : kind === 'text' ? text : [],
  );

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
