/** Takes out of a text what would tell a class whose work it is. */
import type { FinalRow } from '../decisions/finalMarks';

const FOLDERS = /[^\s(“]*\/(?=[^\s/]+\.java\b)/gu;
/** Students name their packages after themselves. Java's and Greenfoot's own stay. */
const PACKAGE = /(?<![\p{L}\p{N}_$.])(?!javax?\.|greenfoot\.)(?:[\p{Ll}\p{Lo}][\p{L}\p{N}_]*\.)+(?=\p{Lu}\p{Ll})/gu;
const HIDDEN = '…';

function withoutOwner(text: string, { name, submission }: FinalRow): string {
  const words = [name, submission.student].flatMap((known) => known.match(/\p{L}{3,}|\p{Lo}{2}/gu) ?? []);
  // A short id could as well be a number in the code.
  const known = [...words, ...(submission.id?.match(/[\p{L}\p{N}]{5,}/gu) ?? [])];
  return known.length > 0
    ? text.replace(new RegExp(`(?<![a-z\\d])(${known.join('|')})(?![a-z\\d])`, 'giu'), HIDDEN)
    : text;
}

export function anonymousMessage(text: string, row: FinalRow): string {
  const paths = (row.report?.results ?? []).flatMap(({ where, declared }) =>
    [where?.file ?? [], declared?.file ?? []].flat(),
  );
  const bare = paths.reduce((rest, path) => rest.replaceAll(path, () => path.replace(/.*\//, '')), text);
  return withoutOwner(bare.replace(FOLDERS, '').replace(PACKAGE, ''), row);
}

/** Every line keeps its number. */
export function anonymousSource(source: string, row: FinalRow): string {
  const cleared = source
    .replace(/^([ \t]*package[ \t]+)[^;\r\n]+/m, `$1${HIDDEN}`)
    .replace(/^([ \t]*import[ \t]+(?:static[ \t]+)?)(?!static|javax?\.|greenfoot\.)[^;\r\n]+/gm, `$1${HIDDEN}`)
    .replace(
      /^([ \t/*]*(?:@author\b|(?:author|name|student(?: id)?|e-?mail|id)[ \t]*:)).*?(?=\*\/|$)/gim,
      `$1 ${HIDDEN}`,
    );
  return withoutOwner(cleared, row);
}
