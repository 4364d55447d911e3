import type { Judge } from '../core/judges';
import { costOf, type Heuristic } from './costs';
import { Optimal } from './optimal';
import type { CodeSet, Packed } from './packed';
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

export function chooser(space: CodeSpace, judge: Judge, strategy: Strategy): (set: CodeSet) => Packed {
  if (strategy === 'optimal') {
    const optimal = new Optimal(space, judge);
    return (set) => optimal.choose(set);
  }
  const search = new Search(space, judge, costOf(strategy, space.secrets.length));
  return (set) => search.best(set).guess;
}

/** Plays a strategy against every secret at once. `report` hears the share of secrets found so far. */
export function playAll(shape: Shape, judge: Judge, strategy: Strategy, report?: (done: number) => void): Outcome {
  const space = spaceFor(shape);
  const choose = chooser(space, judge, strategy);
  const histogram: number[] = [];
  let found = 0;
  const count = (depth: number): void => {
    while (histogram.length <= depth) histogram.push(0);
    histogram[depth]!++;
    found++;
  };
  const walk = (set: CodeSet, depth: number): void => {
    // Every strategy guesses the lower of two codes.
    if (set.length <= 2) {
      set.forEach((_, index) => count(depth + index));
      return;
    }
    const guess = choose(set);
    for (const part of split(set, guess, judge, space.pegs)) {
      if (isWin(part, guess)) count(depth);
      else walk(part, depth + 1);
    }
    if (depth <= 2) report?.(found / space.secrets.length);
  };
  walk(space.secrets, 0);
  return {
    total: histogram.reduce((sum, secrets, index) => sum + secrets * (index + 1), 0),
    worst: histogram.length,
    histogram,
  };
}
