/** Guesses that are made up from the rules. */
import type { ConsoleAssignment } from '../../assignment';
import { seededBy } from '../../core/chance';
import type { Code, Random } from '../../core/code';
import { countOf, sameItems, times } from '../../core/values';
import { codeOfNumber, shuffled } from '../patterns';
import { codeFrom, guessesMayRepeat, kindsIn, mayBeGuessed } from './codes';

const OPENING_COUNT = 3;
/** So many guesses are made up for each one that is typed. */
const CHOICE = 6;

/** Between them they move each colour to other places, so one earns a Code White against nearly any secret. */
export function openingGuesses(assignment: ConsoleAssignment): Code[] {
  const kinds = assignment.pegs.length;
  const firstPegs = times(OPENING_COUNT, (index) => (index * Math.ceil(kinds / OPENING_COUNT)) % kinds);
  // With few kinds, those come round to the same peg.
  return [...new Set([...firstPegs, 1])].slice(0, OPENING_COUNT).map((first) => codeFrom(assignment, first));
}

/** For a game whose secret is typed. A few seeds in a row bring every kind of peg, and repeats where the rules allow them. */
export function secretToType(assignment: ConsoleAssignment, seed: number): Code {
  const random = seededBy(`secret ${seed}`);
  const code = codeFrom(assignment, seed * (assignment.length - 1));
  const copies = assignment.repeats && guessesMayRepeat(assignment) ? seed % Math.min(3, code.length) : 0;
  return shuffled(
    code.map((peg, place) => (place <= copies ? (code[0] ?? peg) : peg)),
    random,
  );
}

/** The secret with another peg in this place. There may be none that can be guessed. */
export const nearMiss = (assignment: ConsoleAssignment, secret: Code, place: number): Code | undefined =>
  assignment.pegs
    .map((_, peg) => secret.with(place, peg))
    .find((guess) => guess[place] !== secret[place] && mayBeGuessed(assignment, guess));

/** The secret's own colours, and as many others as a guess needs. Miscounts come from colours that both codes hold. */
function colorsToTry(assignment: ConsoleAssignment, secret: Code): number[] {
  const own = [...new Set(secret)];
  const others = [...assignment.pegs.keys()].filter((peg) => !own.includes(peg));
  const needed = guessesMayRepeat(assignment) ? 0 : secret.length - own.length;
  return [...own, ...others.slice(0, needed + 1)].sort((a, b) => a - b);
}

/** The same for two pairs that differ only in the names of their colours and the order of their places. */
export const patternOf = (secret: Code, guess: Code): string =>
  [...new Set([...secret, ...guess])]
    .map((color) => {
      const exact = secret.filter((peg, place) => peg === color && guess[place] === color).length;
      return `${exact}${countOf(secret, color)}${countOf(guess, color)}`;
    })
    .sort()
    .join();

/** Wrong guesses at a known secret. Those whose pattern is not yet in `tried` come first, and are added to it. */
export function testingGuesses(
  assignment: ConsoleAssignment,
  secret: Code,
  count: number,
  tried: Set<string>,
  random: Random,
): Code[] {
  const colors = colorsToTry(assignment, secret);
  const madeUp = times(count * CHOICE, (index) =>
    guessesMayRepeat(assignment) && index > 0
      ? secret.map(() => colors[Math.floor(random() * colors.length)] ?? 0)
      : shuffled(index === 0 ? secret : colors, random).slice(0, secret.length),
  ).filter((guess) => !sameItems(guess, secret) && mayBeGuessed(assignment, guess));
  const chosen = new Set<Code>();
  for (const guess of madeUp) {
    if (chosen.size === count || tried.has(patternOf(secret, guess))) continue;
    tried.add(patternOf(secret, guess));
    chosen.add(guess);
  }
  return [...new Set([...chosen, ...madeUp])].slice(0, count);
}

/** Fewer colours make a smaller code, and then earlier ones do. */
export const bySize = (a: Code, b: Code): number =>
  kindsIn(a) - kindsIn(b) || (a.map((peg, place) => peg - (b[place] ?? 0)).find(Boolean) ?? 0);

/** The smallest wrong guess for each way in which a guess can meet the secret, the smallest first. */
export function smallestGuesses(assignment: ConsoleAssignment, secret: Code, most: number): Code[] {
  const colors = colorsToTry(assignment, secret);
  const byKinds = times(secret.length + 1, (): Code[] => []);
  for (let number = 0; number < colors.length ** secret.length; number++) {
    const guess = codeOfNumber(number, secret.length, colors.length).map((index) => colors[index] ?? 0);
    byKinds[kindsIn(guess)]?.push(guess);
  }
  const smallest = new Map<string, Code>();
  for (const guess of byKinds.flat()) {
    if (smallest.size === most) break;
    if (sameItems(guess, secret) || !mayBeGuessed(assignment, guess)) continue;
    // Which side of its exact partner a peg stands on matters to a loop that pairs from the left.
    const firstWrong = guess.findIndex((peg, place) => peg !== secret[place]);
    const pattern = `${patternOf(secret, guess)} ${firstWrong === 0 ? 'left' : 'right'}`;
    if (!smallest.has(pattern)) smallest.set(pattern, guess);
  }
  return [...smallest.values()];
}
