import type { Judge } from '../core/judges';
import { costOf, type Heuristic } from './costs';
import { Optimal } from './optimal';
import type { CodeSet, Packed } from './packed';
import { during, type Report } from './progress';
import { Search } from './search';
import { spaceFor, type CodeSpace, type Shape } from './space';
import { isWin, split } from './split';

export type Strategy = Heuristic | 'optimal';

export interface Outcome {
  /** Guesses needed, summed over all secrets. */
  readonly total: number;
  readonly worst: number;
  /** How many secrets need 1, 2, 3… guesses. */
  readonly histogram: readonly number[];
}

export function chooser(
  space: CodeSpace,
  judge: Judge,
  strategy: Strategy,
  takesAnyPerfect = false,
): (set: CodeSet, report?: Report) => Packed {
  if (strategy === 'optimal') {
    const optimal = new Optimal(space, judge, takesAnyPerfect);
    return (set, report) => optimal.choose(set, report);
  }
  const search = new Search(space, judge, costOf(strategy, space.secrets.length), takesAnyPerfect);
  return (set, report) => search.best(set, Infinity, 1, report).guess;
}

/** The shares of the time that the first two guesses take. Symmetry makes them cheap, unless they solve the rest. */
const openingShares = (strategy: Strategy): number[] => (strategy === 'optimal' ? [0.95, 0.5] : [0.001, 0.02]);

/**
 * In proportion to the time for playing out a set. Each guess takes about as long for each code, so this grows with
 * the number of guesses to come, but for the largest sets, which are still symmetric.
 */
const effortOf = (size: number, secrets: number): number =>
  size <= 2 ? 0 : size * Math.log(1 + size / (1 + (32 * size) / secrets));

/** Plays a strategy against every secret at once. */
export function playAll(shape: Shape, judge: Judge, strategy: Strategy, report?: Report): Outcome {
  const space = spaceFor(shape);
  const choose = chooser(space, judge, strategy, true);
  const histogram: number[] = [];
  const count = (depth: number): void => {
    while (histogram.length <= depth) histogram.push(0);
    histogram[depth]!++;
  };
  const opening = openingShares(strategy);
  const effort = (size: number): number => effortOf(size, space.secrets.length);
  let done = 0;
  const walk = (set: CodeSet, depth: number, share: number): void => {
    // Every strategy guesses the lower of two codes.
    if (set.length <= 2) {
      set.forEach((_, index) => count(depth + index));
      return;
    }
    // Until its parts are known, a guess is taken to do no more than halve the set.
    const least = opening[depth] ?? 1 - (2 * effort(set.length / 2)) / effort(set.length);
    const guess = choose(set, during(report, done, share * least));
    const parts = split(set, guess, judge, space.pegs);
    const later = parts.reduce((sum, part) => sum + effort(part.length), 0);
    const own = later === 0 ? 1 : (opening[depth] ?? 1 - later / effort(set.length));
    done += share * own;
    report?.(Math.min(done, 1));
    for (const part of parts) {
      if (isWin(part, guess)) count(depth);
      else walk(part, depth + 1, (share * (1 - own) * effort(part.length)) / later);
    }
  };
  walk(space.secrets, 0, 1);
  return {
    total: histogram.reduce((sum, secrets, index) => sum + secrets * (index + 1), 0),
    worst: histogram.length,
    histogram,
  };
}
