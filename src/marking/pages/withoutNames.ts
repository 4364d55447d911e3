/** Takes out of a text what would tell a class whose work it is. */
import type { FinalRow } from '../decisions/finalMarks';
import { withoutComments } from '../../checker';

const FOLDERS = /[^\s(“]*\/(?=[^\s/]+\.java\b)/gu;
/** Students name their packages after themselves. Java's and Greenfoot's own stay. */
const PACKAGE = /(?<![\p{L}\p{N}_$.])(?!javax?\.|greenfoot\.)(?:[\p{Ll}\p{Lo}][\p{L}\p{N}_]*\.)+(?=\p{Lu}\p{Ll})/gu;
const EMAIL = /[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/g;
const HIDDEN = '…';

function withoutOwner(text: string, { name, submission }: FinalRow): string {
  const words = [name, submission.student].flatMap((known) => known.match(/\p{L}{3,}|\p{Lo}{2}/gu) ?? []);
  // A short id could as well be a number in the code.
  const known = [...words, ...(submission.id?.match(/[\p{L}\p{N}]{5,}/gu) ?? [])];
  // Canvas runs names together, as in `leeann`.
  const joined = submission.system === 'canvas' ? submission.student : '';
  const isPartOfName = (word: string): boolean =>
    joined.startsWith(word.toLowerCase()) || joined.endsWith(word.toLowerCase());
  const rest = text.replace(EMAIL, HIDDEN).replace(/\p{Lu}\p{Ll}+/gu, (word) => (isPartOfName(word) ? HIDDEN : word));
  return known.length > 0
    ? rest.replace(new RegExp(`(?<![a-z\\d])(${known.join('|')})(?![a-z\\d])`, 'giu'), HIDDEN)
    : rest;
}

export function anonymousMessage(text: string, row: FinalRow): string {
  const paths = row.results.flatMap(({ where, declared }) => [where?.file ?? [], declared?.file ?? []].flat());
  const bare = paths.reduce((rest, path) => rest.replaceAll(path, () => path.replace(/.*\//, '')), text);
  return withoutOwner(bare.replace(FOLDERS, '').replace(PACKAGE, ''), row);
}

/** Only these lines of a source, without comments and blank lines. Also gives where each of them has gone. */
export function anonymousMethod(
  source: string,
  { first, last }: { readonly first: number; readonly last: number },
  row: FinalRow,
): { text: string; lineNumbers: number[] } {
  const lines = withoutComments(source)
    .split('\n')
    .map((text, line) => ({ text: text.trimEnd(), line }))
    .filter(({ text, line }) => text && line >= first && line <= last);
  const indent = /^\s*/.exec(lines[0]?.text ?? '')?.[0] ?? '';
  const text = lines.map(({ text }) => `${text.startsWith(indent) ? text.slice(indent.length) : text}\n`).join('');
  return { text: withoutOwner(text, row), lineNumbers: lines.map(({ line }) => line) };
}
