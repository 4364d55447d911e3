import { createHash } from 'node:crypto';
import type { Project, Report } from '../../checker';
import { tokensOf } from '../../checker';

const hashOf = (parts: readonly string[]): string => createHash('sha256').update(JSON.stringify(parts)).digest('hex');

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
