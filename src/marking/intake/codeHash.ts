import { createHash } from 'node:crypto';
import type { Project, Report } from '../../checker';

/** A comment, or else a token: a text block, a string, a character, a word or a sign. What is left open runs to its end. */
const COMMENT_OR_TOKEN =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|("""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|[\p{L}\p{N}_$]+|\S)/gu;

const hashOf = (parts: readonly string[]): string => createHash('sha256').update(JSON.stringify(parts)).digest('hex');

const tokensOf = (source: string): string[] =>
  [...source.matchAll(COMMENT_OR_TOKEN)].flatMap(([, token]) => token ?? []);

/** The same for code that differs only in comments, spacing and where its files lie. Untouched starters have none. */
export function codeHashOf(
  { sources }: Pick<Project, 'sources'>,
  { results, notes }: Pick<Report, 'results' | 'notes'>,
): string | undefined {
  if (results.every(({ status }) => status === 'notStarted')) return undefined;
  const spare = new Set(notes.flatMap((note) => (note.kind === 'spareFile' ? note.file : [])));
  const hashes = [...sources].flatMap(([path, source]) => (spare.has(path) ? [] : hashOf(tokensOf(source))));
  return hashOf(hashes.sort()).slice(0, 32);
}
