import { Census } from './census';
import type { Choice } from './choice';
import { ranksOf, type CodeSet, type Packed } from './packed';
import type { Scorer } from './scorer';
import type { Multiset } from './space';
import type { Symmetry } from './symmetry';

/** The minimax guess for a large set. A census rules out nearly all guesses without a look at the set. */
export class Minimax {
  private census: Census | undefined;

  constructor(
    private readonly scorer: Scorer,
    private readonly symmetry: Symmetry,
  ) {}

  /** The scorer and the symmetry must hold this set. */
  best(set: CodeSet, budget: number): Choice {
    const { scorer, symmetry } = this;
    const census = (this.census ??= new Census(scorer.space, scorer.traits));
    census.load(set);
    let guess = set[0]!;
    scorer.select(guess, ranksOf(guess, scorer.space.pegs), true);
    let cost = scorer.price(guess, Infinity);
    for (const { multiset, bound } of this.ranked(census)) {
      if (bound > cost) continue;
      census.select(multiset);
      census.countHits(multiset);
      const { codes, lowest, ranks } = multiset;
      let isSelected = false;
      for (let index = 0; index < codes.length; index++) {
        const code = codes[index]!;
        if (census.rulesOut(code, cost) || symmetry.skips(code)) continue;
        const limit = this.winsTie(code, guess) ? cost : cost - 1;
        if (bound > limit) continue;
        if (scorer.work >= budget) return { guess, cost, proven: false };
        if (!isSelected) scorer.select(lowest, ranks, true);
        isSelected = true;
        const price = scorer.price(code, limit);
        if (price > limit) continue;
        guess = code;
        cost = price;
      }
    }
    return { guess, cost, proven: true };
  }

  private winsTie(guess: Packed, other: Packed): boolean {
    const isPossible = this.symmetry.has(guess);
    return isPossible === this.symmetry.has(other) ? guess < other : isPossible;
  }

  /** A good early guess prunes the rest, and is the answer if the budget runs out. */
  private ranked(census: Census): { multiset: Multiset; bound: number }[] {
    const { scorer, symmetry } = this;
    return scorer.space.multisets
      .filter(({ colors }) => !symmetry.skipsColors(colors))
      .map((multiset) => {
        census.select(multiset);
        return { multiset, bound: scorer.boundFor(census.groupSizes, true), rank: scorer.unevenness() };
      })
      .sort((a, b) => a.rank - b.rank);
  }
}
