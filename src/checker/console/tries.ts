/** Finds the number of tries in a closing message, in any wording. */
import { isNumber, type PrintedLine } from './output';

export interface Closing {
  readonly tries: number;
  /** The lines that the program printed only once the secret was guessed. */
  readonly lines: readonly PrintedLine[];
}

const IN_WORDS = [
  'one two three four five six seven eight nine ten eleven twelve',
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth',
].map((words) => words.split(' '));

const TRY_WORD = /^(tries|try|guess(es)?|attempts?|turns?|rounds?|moves?|次)$/;
const COUNTS_DOWN = /^(left|remain\w*|more|to|spare|剩)$/;

function numbersIn({ lines }: Closing): number[] {
  return lines.flat().flatMap((token) => {
    const spelt = IN_WORDS.map((words) => words.indexOf(String(token)) + 1).filter(Boolean);
    return isNumber(token) ? token : spelt;
  });
}

/** The numbers that stand with a word for tries. */
export function claimedTries(lines: readonly PrintedLine[]): number[] {
  return lines.flatMap((line) =>
    line.filter((token, at): token is number => {
      if (!isNumber(token)) return false;
      const wordAt = (offset: number): string => String(line[at + offset]);
      const follows = TRY_WORD.test(wordAt(1)) && !/^[:=]$/.test(wordAt(2)) && !COUNTS_DOWN.test(wordAt(2));
      const precedes = /^(tries|guesses|attempts)$/.test(wordAt(-2)) && /^(:|=|was|is)$/.test(wordAt(-1));
      return follows || (precedes && !COUNTS_DOWN.test(wordAt(-3)));
    }),
  );
}

/** Typical slips: starting from 1, counting before the guess, counting colours. */
const miscounts = (length: number): ((tries: number) => number)[] =>
  [1, -1, 2].map((off) => (tries: number) => tries + off).concat((tries) => length * tries);

/**
 * A game whose number is wrong, or undefined if each is right or none is stated. In unknown words, a number is taken
 * for the tries only if it follows them through games of different lengths.
 */
export function wrongTries(closings: readonly Closing[], length: number): { game: number; said: number[] } | undefined {
  const game = closings.findIndex((closing) => !numbersIn(closing).includes(closing.tries));
  const closing = closings[game];
  if (!closing) return undefined;
  const varies = closings.some(({ tries }) => tries !== closing.tries);
  const miscount = miscounts(length).find((count) =>
    closings.every((other) => numbersIn(other).includes(count(other.tries))),
  );
  const said = varies && miscount ? [miscount(closing.tries)] : claimedTries(closing.lines);
  return said.length > 0 ? { game, said } : undefined;
}
