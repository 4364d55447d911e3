/** Words that fit a dialogue's regular expression, for students who cannot read one yet. */
import { dialoguePattern } from '../conflicts';

/** Reads a simple expression as the words that it stands for. */
const GUESSES: readonly (readonly [RegExp, string])[] = [
  [/(?<!\\)[\^$]|\\b/g, ''],
  [/\{try\}|\\d[*+]?/g, '1'],
  [/\\[sDW][*+]?\??|(?<!\\)\.[*+]\??/g, ' '],
  [/(?<!\\)\((?:\?:)?([^()|]*)[^()]*(?<!\\)\)/g, '$1'],
  [/(?<!\\)\[(\w)[^\]]*\]/g, '$1'],
  [/(?<!\\)\|.*|(?<!\\)[?*+]/g, ''],
  [/\\n/g, '\n'],
  [/\\(.)/g, '$1'],
];

/** For the first guess. Undefined unless the expression really reads these values from the words. */
export function sampleOutput(source: string, values: Readonly<Record<string, string>>): string | undefined {
  // Split at its named groups, the expression has their names at the odd places.
  const sample = source
    .split(/\(\?<(\w+)>[^()]*\)/)
    .map((piece, index) =>
      index % 2 === 1 ? values[piece] : GUESSES.reduce((text, [sign, words]) => text.replace(sign, words), piece),
    )
    .join('');
  const match = [...sample.matchAll(dialoguePattern(source))].at(-1);
  const isTrue = match && Object.entries(match.groups ?? {}).every(([name, value]) => values[name] === value);
  return isTrue && sample.trim() ? sample : undefined;
}
