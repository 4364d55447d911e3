import type { Judge } from '../core/judges';
import type { Choice } from './choice';
import { costOf, type Heuristic } from './costs';
import type { CodeSet, Packed } from './packed';
import { Search } from './search';
import type { CodeSpace } from './space';

/**
 * The scorer's work that one piece of advice may take: more on the boards that have a second to spare, and more for
 * a hint than for each of a review's many rows.
 */
function budgetFor({ codes }: CodeSpace, heuristic: Heuristic): number {
  if (codes.length <= 40_000) return 2_500_000;
  return heuristic === 'minimax' ? 100_000_000 : 24_000_000;
}

const SAMPLE_SIZE = 500;

/**
 * The strategy's guess, for someone who is waiting. Where proving it best would take too long, the guesses are
 * tried on a sample of the set as well, and the better of the two findings is returned as not proven.
 */
export function advise(space: CodeSpace, judge: Judge, heuristic: Heuristic, set: CodeSet): Choice {
  const search = new Search(space, judge, costOf(heuristic, set.length));
  const budget = budgetFor(space, heuristic);
  const found = search.best(set, budget);
  if (found.proven || set.length <= 2 * SAMPLE_SIZE) return found;
  const guess = search.best(sample(set), budget / 2).guess;
  const cost = search.priceOf(set, guess);
  return cost < found.cost ? { guess, cost, proven: false } : found;
}

/** Steps of the golden ratio spread evenly without falling into step with the codes' own pattern. */
function sample(set: CodeSet): CodeSet {
  const picked = new Set<Packed>();
  for (let step = 0; step < SAMPLE_SIZE; step++)
    picked.add(set[Math.floor(((step * 0.618033988749895) % 1) * set.length)]!);
  return Int32Array.from(picked).sort();
}
