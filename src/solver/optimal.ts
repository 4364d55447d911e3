import type { Judge } from '../core/judges';
import { tabulate } from './costs';
import type { CodeSet, Packed } from './packed';
import { during, type Report } from './progress';
import { Search } from './search';
import type { CodeSpace } from './space';
import { isWin, split } from './split';

/** Looking for symmetries pays earlier here than for a heuristic, since each guess saved is a search saved. */
const SYMMETRIC_SET = 16;

/** The share of a choice's time that goes to the first guess tried, which has no limit to prune by. */
const FIRST_TRY = 0.3;

interface Option {
  readonly guess: Packed;
  readonly inSet: boolean;
  /** The total if every part were then solved as fast as its size allows. */
  readonly bound: number;
}

interface Known {
  readonly set: CodeSet;
  /** The least total is at least this, and exactly this once `exact`. */
  total: number;
  exact: boolean;
  /** The best guess as far as looking one guess ahead can tell. */
  readonly guess: Packed;
}

/** The strategy with the least total of guesses over all secrets, by branch and bound. */
export class Optimal {
  private readonly search: Search;
  private readonly leastTotal: Float64Array;
  private readonly known = new Map<number, Known>();

  constructor(
    private readonly space: CodeSpace,
    private readonly judge: Judge,
    takesAnyPerfect: boolean,
  ) {
    const { secrets, pegs, multisets } = space;
    // No set splits into more parts than all secrets do, and there one arrangement of a multiset is like another.
    const branches = Math.max(
      ...multisets.map(
        ({ codes }) => split(secrets, codes[0]!, judge, pegs).filter((part) => !isWin(part, codes[0]!)).length,
      ),
    );
    this.leastTotal = tabulate(secrets.length, (size) => fullTreeTotal(size, branches));
    this.search = new Search(space, judge, { kind: 'sum', ofSize: this.leastTotal }, takesAnyPerfect);
  }

  /** Of the guesses that reach the least total, a code of the set if there is one, then the lowest. */
  choose(set: CodeSet, report?: Report): Packed {
    const known = this.entry(set);
    if (known.exact && known.total <= 2 * set.length) return known.guess;
    let total = known.exact ? known.total : this.totalWith(set, known.guess, Infinity, during(report, 0, FIRST_TRY));
    let chosen: Option | undefined;
    const options = [...this.options(set, total)];
    const share = (1 - FIRST_TRY) / options.length;
    for (const [index, option] of options.entries()) {
      const takesTie = !chosen || (option.inSet === chosen.inSet ? option.guess < chosen.guess : option.inSet);
      const limit = takesTie ? total : total - 1;
      if (option.bound > total) break;
      if (option.bound > limit || (known.exact && !takesTie)) continue;
      const reached = this.totalWith(set, option.guess, limit, during(report, FIRST_TRY + index * share, share));
      if (reached <= limit && reached < Infinity) [chosen, total] = [option, reached];
    }
    return chosen!.guess;
  }

  /** The least total for the set or, if that is above `limit`, a lower bound above `limit`. */
  private solve(set: CodeSet, limit: number): number {
    const known = this.entry(set);
    if (known.exact || known.total > limit) return known.total;
    // The guess from looking ahead often meets its bound, and otherwise leaves few others worth listing.
    let best = Math.min(limit + 1, this.totalWith(set, known.guess, limit));
    for (const { guess, bound } of best > known.total ? this.options(set, best - 1) : []) {
      if (bound >= best || best === known.total) break;
      if (guess !== known.guess) best = Math.min(best, this.totalWith(set, guess, best - 1));
    }
    known.exact = best <= limit;
    return (known.total = best);
  }

  /** The least total that starts with this guess, or something above `limit`. */
  private totalWith(set: CodeSet, guess: Packed, limit: number, report?: Report): number {
    const parts = split(set, guess, this.judge, this.space.pegs).filter((part) => !isWin(part, guess));
    if (parts[0]?.length === set.length) return Infinity;
    let total = parts.reduce((sum, part) => sum + this.leastTotal[part.length]!, set.length);
    const open = parts.filter((part) => part.length > 2).sort((a, b) => b.length - a.length);
    // Looking one guess ahead in every part often rules the guess out before any part is solved.
    const bounds: number[] = [];
    for (const part of open) {
      bounds.push(this.entry(part).total);
      total += bounds.at(-1)! - this.leastTotal[part.length]!;
      if (total > limit) return total;
    }
    // Small parts first: they are cheap to solve, and tighten the limit for the large ones.
    for (let index = open.length - 1; index >= 0 && total <= limit; index--) {
      const others = total - bounds[index]!;
      total = others + this.solve(open[index]!, limit - others);
      report?.(effortOf(open.slice(index)) / effortOf(open));
    }
    return total;
  }

  /** What is known of a set. Different orders of guesses often lead to the same one. */
  private entry(set: CodeSet): Known {
    let hash = 0;
    for (let index = 0; index < set.length; index++) hash = Math.imul(hash ^ set[index]!, 0x9e3779b1) ^ (hash >>> 15);
    for (let key = hash >> 2; ; key++) {
      const known = this.known.get(key) ?? this.lookAhead(key, set);
      if (known.set.length === set.length && known.set.every((code, index) => code === set[index])) return known;
    }
  }

  private lookAhead(key: number, set: CodeSet): Known {
    // A code of the set saves one guess on itself, so an outsider gains only if it is cheaper by two.
    const { guess, cost } = this.search.best(set, Infinity, 2);
    const total = set.length + cost - (set.includes(guess) ? 1 : 0);
    // Then all parts have one or two codes, and their bounds are met.
    const known = { set, total, exact: total <= 2 * set.length, guess };
    this.known.set(key, known);
    return known;
  }

  /** Lazily, because most searches end after the first few, and looking for a twin is slow. */
  private *options(set: CodeSet, limit: number): Generator<Option> {
    const options: Option[] = [];
    this.search.load(set, set.length >= SYMMETRIC_SET);
    for (const guess of set) {
      const bound = set.length - 1 + this.search.priceMember(guess, limit - set.length + 1);
      if (bound <= limit && bound < Infinity) options.push({ guess, inSet: true, bound });
    }
    this.search.eachOutsider(set, limit - set.length, (guess, cost) =>
      options.push({ guess, inSet: false, bound: set.length + cost }),
    );
    const hasLowerTwin = this.search.symmetry.twinTest();
    for (const option of options.sort((a, b) => a.bound - b.bound)) if (!hasLowerTwin(option.guess)) yield option;
  }
}

/** In proportion to the time for solving these sets, roughly. */
const effortOf = (sets: readonly CodeSet[]): number => sets.reduce((sum, { length }) => sum + length ** 2, 0);

/** The total for so many codes if every guess found one of them and split the rest into `branches` parts. */
function fullTreeTotal(size: number, branches: number): number {
  let total = 0;
  for (let found = 1; size > 0; size -= found, found *= branches) total += size;
  return total;
}
