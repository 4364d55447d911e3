import type { Judge } from '../core/judges';
import type { Cost } from './costs';
import type { CodeSet, Packed } from './packed';
import { Scorer, type Pricer } from './scorer';
import type { CodeSpace, Multiset } from './space';
import { Symmetry } from './symmetry';
import { WordScorer } from './wordScorer';

/** Below this size, pricing a guess is cheaper than finding out that it need not be priced. */
const LARGE_SET = 48;

export interface Choice {
  readonly guess: Packed;
  readonly cost: number;
  /** False if the budget ran out, so that a better guess may exist. */
  readonly proven: boolean;
}

/** Goes through the guesses that could be best for a set, under one judge and one cost. */
export class Search {
  private readonly scorer: Scorer;
  private readonly wordScorer: WordScorer | undefined;
  private pricer: Pricer;
  readonly symmetry: Symmetry;

  constructor(
    private readonly space: CodeSpace,
    judge: Judge,
    cost: Cost,
  ) {
    this.pricer = this.scorer = new Scorer(space, judge, cost);
    this.wordScorer = judge === 'nice' ? new WordScorer(this.scorer.slices, space.pegs, cost) : undefined;
    this.symmetry = new Symmetry(space);
  }

  /**
   * The cheapest guess. A guess from outside the set must be cheaper than the set's own best by `margin`, and
   * other ties go to the lowest. `budget` limits the scorer's work.
   */
  best(set: CodeSet, budget = Infinity, margin = 1): Choice {
    const { scorer, symmetry } = this;
    this.load(set);
    const { pricer } = this;
    const floor = scorer.floor();
    let guess = set[0]!;
    let cost = Infinity;
    let tried = 0;
    for (; tried < set.length && cost > floor && (tried === 0 || scorer.work < budget / 2); tried++) {
      const price = this.priceMember(set[tried]!, cost - 1);
      if (price < cost) [guess, cost] = [set[tried]!, price];
    }
    let toBeat = cost - margin;
    if (toBeat < floor) return { guess, cost, proven: true };

    let winsTiesBelow = 0;
    const inPegOrder = set.length < LARGE_SET;
    for (const { codes, colors } of inPegOrder ? this.space.multisets : this.mostPromising(toBeat, budget)) {
      if (scorer.work >= budget || (inPegOrder && toBeat < floor && codes[0]! > winsTiesBelow)) break;
      if (symmetry.skipsColors(colors)) continue;
      const bound = pricer.select(codes[0]!, false);
      for (let index = 0; index < codes.length && scorer.work < budget; index++) {
        const loosest = codes[index]! < winsTiesBelow ? cost : toBeat;
        if (bound > loosest || (index = pricer.skipDear(codes, index, loosest)) === codes.length) break;
        const code = codes[index]!;
        const limit = code < winsTiesBelow ? cost : toBeat;
        if (symmetry.skips(code)) continue;
        const price = pricer.price(code, limit);
        if (price > limit) continue;
        guess = winsTiesBelow = code;
        cost = price;
        toBeat = price - 1;
      }
    }
    return { guess, cost, proven: tried === set.length && scorer.work < budget };
  }

  load(set: CodeSet, thorough = set.length >= LARGE_SET): void {
    this.scorer.work = 0;
    this.scorer.load(set);
    this.pricer = (set.length <= 32 ? this.wordScorer : undefined) ?? this.scorer;
    this.symmetry.load(set, this.scorer.slices.usedColors(), thorough);
  }

  /** The cost of guessing a code of the loaded set; above `limit` if that is too dear or the code has a lower twin. */
  priceMember(code: Packed, limit: number): number {
    const { pricer } = this;
    return this.symmetry.skips(code) || pricer.select(code, true) > limit ? Infinity : pricer.price(code, limit);
  }

  priceOf(set: CodeSet, guess: Packed): number {
    this.load(set, false);
    this.pricer.select(guess, true);
    return this.pricer.price(guess, Infinity);
  }

  /** Reports each guess from outside the loaded set that costs no more than `limit`, twins apart. */
  eachOutsider(set: CodeSet, limit: number, report: (guess: Packed, cost: number) => void): void {
    const { pricer, symmetry } = this;
    if (limit < this.scorer.floor()) return;
    for (const { codes, colors } of this.space.multisets) {
      if (symmetry.skipsColors(colors) || pricer.select(codes[0]!, false) > limit) continue;
      for (let index = 0; index < codes.length; index++) {
        const code = codes[index]!;
        if (symmetry.skips(code)) continue;
        const price = pricer.price(code, limit);
        if (price <= limit && !set.includes(code)) report(code, price);
      }
    }
  }

  /** A good early guess prunes the rest, and is the answer if the budget runs out. */
  private mostPromising(limit: number, budget: number): Multiset[] {
    const { scorer, symmetry } = this;
    const ranked: { multiset: Multiset; rank: number }[] = [];
    for (const multiset of this.space.multisets) {
      if (scorer.work >= budget) break;
      if (symmetry.skipsColors(multiset.colors) || scorer.select(multiset.codes[0]!, false) > limit) continue;
      ranked.push({ multiset, rank: scorer.unevenness() });
    }
    return ranked.sort((a, b) => a.rank - b.rank).map(({ multiset }) => multiset);
  }
}
