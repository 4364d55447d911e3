/** Just enough of Java's syntax to tell code from comments, in a source that need not compile. */

/** A comment, or else a token: a text block, a string, a character, a word or a sign. What is left open runs to its end. */
const COMMENT_OR_TOKEN =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|("""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|[\p{L}\p{N}_$]+|\S)/gu;

export const tokensOf = (source: string): string[] =>
  [...source.matchAll(COMMENT_OR_TOKEN)].flatMap(([, token]) => token ?? []);

/** Every line keeps its number. */
export const withoutComments = (source: string): string =>
  source.replace(COMMENT_OR_TOKEN, (comment, token?: string) => token ?? comment.replace(/[^\n]/g, ''));

/** The first and the last line of the first method of that name, from line `from` on. Lines count from 0. */
export function findMethod(source: string, name: string, from = 0): { first: number; last: number } | undefined {
  const tokens = withoutComments(source)
    .split('\n')
    .flatMap((text, line) => (line < from ? [] : tokensOf(text).map((token) => ({ token, line }))));
  const closing = (start: number, open: string, close: string): number => {
    let depth = 0;
    for (let at = start; at < tokens.length; at++) {
      depth += Number(tokens[at]?.token === open) - Number(tokens[at]?.token === close);
      if (depth === 0) return at;
    }
    return tokens.length - 1;
  };
  // A declaration has its type before its name, where a call has a sign or a keyword.
  const start = tokens.findIndex(
    ({ token }, at) =>
      token === name &&
      tokens[at + 1]?.token === '(' &&
      /^(?!(return|else|new)$)[\w\]]/.test(tokens[at - 1]?.token ?? 'void'),
  );
  const body = tokens.findIndex(({ token }, at) => at > start && token === '{');
  const [first, last] = [tokens[start], tokens[closing(body, '{', '}')]];
  return first && { first: first.line, last: Math.max(first.line, last?.line ?? 0) };
}
