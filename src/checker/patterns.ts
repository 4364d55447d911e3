/** Pairs of secret and guess that stand for all the others, where those are too many to try. */
import { seededBy } from '../core/chance';
import type { Code, Random } from '../core/code';
import { times } from '../core/values';

export type Pair = readonly [secret: Code, guess: Code];

/** Fuel that a sweep over all cases may burn, which is under a second's worth. */
const CHEAP_FUEL = 700_000_000;
/** Two codes of five pegs can repeat in 115,975 ways, and two of six in four million. */
const LONGEST_TRIED_IN_PLACE = 4;
const FEWEST_PAIRS_OF_LONG_CODES = 3000;

export const isCheap = (fuel: number, tried: number, all: number): boolean => (fuel / tried) * all <= CHEAP_FUEL;

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const pool = [...items];
  return items.flatMap(() => pool.splice(Math.floor(random() * pool.length), 1));
}

/** Each way in which so many pegs can repeat, with the colours numbered as they first appear. */
function repeatPatterns(length: number, colors: number): Code[] {
  const grow = (start: Code): Code[] =>
    start.length === length
      ? [start]
      : times(Math.min(colors, Math.max(...start) + 2), (color) => grow([...start, color])).flat();
  return grow([0]);
}

/** How often one colour is in the same place of both codes, and how often elsewhere in each. */
interface ColorUse {
  readonly exact: number;
  readonly inSecret: number;
  readonly inGuess: number;
}

/** Each way of sharing two codes out among colours, whatever their places. */
function colorUses(pegs: number, colors: number): ColorUse[][] {
  const counts = times(pegs + 1, (count) => count);
  const uses = counts
    .flatMap((exact) => counts.flatMap((inSecret) => counts.map((inGuess) => ({ exact, inSecret, inGuess }))))
    .slice(1);
  const grow = (chosen: ColorUse[], from: number, secretRoom: number, guessRoom: number): ColorUse[][] => {
    if (secretRoom === 0 && guessRoom === 0) return [chosen];
    return (chosen.length < colors ? uses.slice(from) : []).flatMap((use, index) =>
      use.exact + use.inSecret > secretRoom || use.exact + use.inGuess > guessRoom
        ? []
        : grow(
            [...chosen, use],
            from + index,
            secretRoom - use.exact - use.inSecret,
            guessRoom - use.exact - use.inGuess,
          ),
    );
  };
  // A colour that fills too many of the other places would meet itself, and be exact.
  return grow([], 0, pegs, pegs).filter((all) => {
    const otherPlaces = all.reduce((sum, { inSecret }) => sum + inSecret, 0);
    return all.every(({ inSecret, inGuess }) => inSecret + inGuess <= otherPlaces);
  });
}

function inRandomPlaces(uses: readonly ColorUse[], colors: number, random: Random): Pair {
  const palette = shuffled(
    times(colors, (color) => color),
    random,
  );
  const pegsOf = (key: keyof ColorUse): Code => uses.flatMap((use, at) => times(use[key], () => palette[at] ?? 0));
  const inSecret = pegsOf('inSecret');
  let inGuess = shuffled(pegsOf('inGuess'), random);
  while (inGuess.some((peg, place) => peg === inSecret[place])) inGuess = shuffled(inGuess, random);
  const secret = [...pegsOf('exact'), ...inSecret];
  const guess = [...pegsOf('exact'), ...inGuess];
  const places = shuffled([...secret.keys()], random);
  return [places.map((place) => secret[place] ?? 0), places.map((place) => guess[place] ?? 0)];
}

/**
 * Up to four pegs: each pattern of repeats, smallest first, and then each again in other colours, so that a fault
 * with one colour shows too. For longer codes: each pattern whatever its places, in seeded places and colours.
 */
export function coveringPairs(pegs: number, colors: number): Pair[] {
  if (pegs > LONGEST_TRIED_IN_PLACE) {
    const random = seededBy('covering pairs');
    const all = colorUses(pegs, colors).sort((a, b) => a.length - b.length);
    const rounds = Math.ceil(FEWEST_PAIRS_OF_LONG_CODES / all.length);
    return times(rounds, () => all.map((uses) => inRandomPlaces(uses, colors, random))).flat();
  }
  const patterns = repeatPatterns(2 * pegs, colors);
  const turned = patterns.map((both, index) => both.map((color) => (color + 1 + (index % (colors - 1))) % colors));
  return [...patterns, ...turned].map((both) => [both.slice(0, pegs), both.slice(pegs)]);
}

/** A code's number in peg order, and back. */
export const numberOfCode = (code: Code, colors: number): number => code.reduce((sum, peg) => sum * colors + peg, 0);

export const codeOfNumber = (number: number, pegs: number, colors: number): Code =>
  times(pegs, (place) => Math.floor(number / colors ** (pegs - 1 - place)) % colors);
