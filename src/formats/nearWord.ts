import { distance } from 'fastest-levenshtein';

const letters = (word: string): string => word.split('').sort().join('');

export const haveSameLetters = (one: string, other: string): boolean => letters(one) === letters(other);

/** Letters in each other's place are one slip. A capital is half of one, and a word in capitals a whole one. */
export function slipsBetween(typed: string, name: string): number {
  const [a, b] = [typed.toLowerCase(), name.toLowerCase()];
  const inLetters = haveSameLetters(a, b) ? Math.min(distance(a, b), 1) : distance(a, b);
  return inLetters + Math.min(1, (distance(typed, name) - distance(a, b)) / 2);
}

/** The word that was probably meant, if one is a slip or two away. A short word has room for only one slip. */
export function nearWord(given: string, words: readonly string[]): string | undefined {
  const typed = given.toLowerCase();
  const slips = (word: string): number => {
    const wanted = word.toLowerCase();
    if (Math.abs(wanted.length - typed.length) > 3) return Infinity;
    const edits = distance(typed, wanted);
    return edits === 2 && haveSameLetters(typed, wanted) ? 1 : edits;
  };
  return words
    .filter((word) => slips(word) <= (word.length < 6 ? 1 : word.length < 12 ? 2 : 3))
    .sort((a, b) => slips(a) - slips(b))[0];
}
