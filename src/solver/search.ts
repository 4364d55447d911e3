import { JUDGE_TRAITS, type Judge } from '../core/judges';
import type { Choice } from './choice';
import { evenSplit, fewestParts, type Cost } from './costs';
import { Minimax } from './minimax';
import { lowestBit, ranksOf, type CodeSet, type Packed } from './packed';
import type { Report } from './progress';
import { answersInGroups, Scorer, type Pricer } from './scorer';
import { MOST_TO_SHORTLIST, Shortlist } from './shortlist';
import { Sieve } from './sieve';
import { firstBits } from './slices';
import type { CodeSpace, Multiset } from './space';
import { Symmetry } from './symmetry';
import { WordScorer } from './wordScorer';

/** Below this size, pricing a guess is cheaper than finding out that it need not be priced. */
const LARGE_SET = 48;
/** From this size, a census of the set saves minimax more than it costs. */
const CENSUS_SET = 160;

type Found = (guess: Packed, cost: number) => void;

/** Goes through the guesses that could be best for a set, under one judge and one cost. */
export class Search {
  readonly symmetry: Symmetry;
  private readonly scorer: Scorer;
  private readonly wordScorer: WordScorer | undefined;
  private readonly sieve: Sieve | undefined;
  private shortlist: Shortlist | undefined;
  private readonly minimax: Minimax | undefined;
  private pricer: Pricer;
  /** The most that a guess may cost. One more is allowed to a guess that would win the tie. */
  private limit = Infinity;
  private winsTiesBelow: Packed = 0;

  constructor(
    private readonly space: CodeSpace,
    judge: Judge,
    private readonly cost: Cost,
    /** All guesses that tell every code apart play alike, so totals do not need the lowest of them. */
    private readonly takesAnyPerfect = false,
  ) {
    const traits = JUDGE_TRAITS[judge];
    this.pricer = this.scorer = new Scorer(space, traits, cost);
    this.symmetry = new Symmetry(space, traits);
    if (cost.kind === 'worst') this.minimax = new Minimax(this.scorer, this.symmetry);
    if (traits.tellsMisplaced && !traits.tellsPlaces) {
      this.wordScorer = new WordScorer(this.scorer.slices, traits, space.pegs, cost);
      this.sieve = new Sieve(space.pegs, answersInGroups(traits, space.pegs, false), cost);
    }
  }

  /**
   * The cheapest guess. A guess from outside the set must be cheaper than the set's own best by `margin`, and
   * other ties go to the lowest. `budget` limits the scorer's work.
   */
  best(set: CodeSet, budget = Infinity, margin = 1, report?: Report): Choice {
    const { scorer } = this;
    this.load(set);
    if (this.minimax && set.length >= CENSUS_SET) return this.minimax.best(set, budget);
    const floor = scorer.floor();
    let guess = set[0]!;
    let cost = Infinity;
    let tried = 0;
    for (; tried < set.length && cost > floor && (tried === 0 || scorer.work < budget / 2); tried++) {
      const price = this.priceMember(set[tried]!, cost - 1);
      if (price >= cost) continue;
      guess = set[tried]!;
      cost = price;
    }
    if (cost - margin < floor) return { guess, cost, proven: true };

    const enough = this.takesAnyPerfect ? evenSplit(this.cost, set.length, set.length) : -1;
    const found: Found = (outsider, price) => {
      guess = outsider;
      cost = price;
      this.limit = price - 1;
      this.winsTiesBelow = price === enough ? 0 : outsider;
    };
    if (set.length < LARGE_SET)
      this.eachMultiset(set, cost - margin, budget, (multiset) => this.scan(multiset, budget, found));
    else {
      this.mostPromising(set, cost - margin, budget).forEach((multiset, index, all) => {
        if (scorer.work < budget) this.scan(multiset, budget, found);
        report?.(index / all.length);
      });
    }
    return { guess, cost, proven: tried === set.length && scorer.work < budget };
  }

  load(set: CodeSet, thorough = set.length >= LARGE_SET): void {
    this.scorer.work = 0;
    this.scorer.load(set);
    this.wordScorer?.load(set);
    this.pricer = (set.length <= 32 ? this.wordScorer : undefined) ?? this.scorer;
    this.symmetry.load(set, this.scorer.slices.usedColors, thorough);
  }

  /** The cost of guessing a code of the loaded set; above `limit` if that is too dear or the code has a lower twin. */
  priceMember(code: Packed, limit: number): number {
    const { pricer } = this;
    if (this.symmetry.skips(code) || pricer.select(code, ranksOf(code, this.space.pegs), true) > limit) return Infinity;
    return pricer.price(code, limit);
  }

  priceOf(set: CodeSet, guess: Packed): number {
    this.load(set, false);
    this.pricer.select(guess, ranksOf(guess, this.space.pegs), true);
    return this.pricer.price(guess, Infinity);
  }

  /** Reports each guess from outside the loaded set that costs no more than `limit`, twins apart. */
  eachOutsider(set: CodeSet, limit: number, report: Found): void {
    const found: Found = (guess, cost) => {
      if (!set.includes(guess)) report(guess, cost);
    };
    this.eachMultiset(set, limit, Infinity, (multiset) => this.scan(multiset, Infinity, found));
  }

  /** Sets the limit, which `visit` may lower, and goes in peg order through the multisets that might stay within it. */
  private eachMultiset(set: CodeSet, limit: number, budget: number, visit: (multiset: Multiset) => void): void {
    const { scorer, symmetry } = this;
    const { multisets } = this.space;
    const floor = scorer.floor();
    // Other judges have one group or many answers in each, so that counting parts rules out little.
    const isListed = this.wordScorer && set.length <= MOST_TO_SHORTLIST;
    const shortlist = isListed ? (this.shortlist ??= new Shortlist(this.space, scorer.traits)) : undefined;
    shortlist?.load(set);
    this.limit = limit;
    this.winsTiesBelow = 0;
    for (let start = 0; start < multisets.length; start += 32) {
      const loosest = this.limitFor(multisets[start]!.lowest);
      if (loosest < floor) return;
      let left =
        shortlist?.reaching(start, fewestParts(this.cost, set.length, loosest)) ?? firstBits(multisets.length - start);
      for (; left !== 0; left &= left - 1) {
        const multiset = multisets[start + lowestBit(left)]!;
        if (scorer.work >= budget || this.limitFor(multiset.lowest) < floor) return;
        if (!symmetry.skipsColors(multiset.colors)) visit(multiset);
      }
    }
  }

  /** Reports the arrangements that are within the limit. Codes of the set may or may not be among them. */
  private scan(multiset: Multiset, budget: number, found: Found): void {
    const { pricer, scorer, symmetry } = this;
    const { codes, lowest, ranks } = multiset;
    const sieve = scorer.set.length <= MOST_TO_SHORTLIST ? this.sieve : undefined;
    const bound = pricer.select(lowest, ranks, false);
    for (let start = 0; start < codes.length && bound <= this.limitFor(codes[start]!); start += 32) {
      let left =
        sieve?.sift(pricer.grouping(), multiset, start, this.limitFor(codes[start]!)) ??
        firstBits(codes.length - start);
      for (; left !== 0; left &= left - 1) {
        const code = codes[start + lowestBit(left)]!;
        const limit = this.limitFor(code);
        if (bound > limit || scorer.work >= budget) return;
        if (symmetry.skips(code)) continue;
        const price = pricer.price(code, limit);
        if (price <= limit) found(code, price);
      }
    }
  }

  private limitFor(guess: Packed): number {
    return guess < this.winsTiesBelow ? this.limit + 1 : this.limit;
  }

  /** A good early guess prunes the rest, and is the answer if the budget runs out. */
  private mostPromising(set: CodeSet, limit: number, budget: number): Multiset[] {
    const { scorer } = this;
    const ranked: { multiset: Multiset; rank: number }[] = [];
    this.eachMultiset(set, limit, budget, (multiset) => {
      if (scorer.select(multiset.lowest, multiset.ranks, false) <= limit)
        ranked.push({ multiset, rank: scorer.unevenness() });
    });
    return ranked.sort((a, b) => a.rank - b.rank).map(({ multiset }) => multiset);
  }
}
