import type { JudgeTraits } from '../core/judges';
import { evenSplit, type Cost } from './costs';
import { COUNTS } from './layout';
import { differences, gather, lowestBit, popcount, type CodeSet, type Packed } from './packed';
import type { Grouping } from './sieve';
import { Slices } from './slices';
import type { CodeSpace } from './space';

export interface Pricer {
  /** Selects the multiset of `guess`, and returns the least that any arrangement of it can cost. */
  select(guess: Packed, ranks: number, canWin: boolean): number;
  /** The cost of an arrangement of the selected multiset, or something above `limit`. */
  price(guess: Packed, limit: number): number;
  /** Of the selected multiset. */
  grouping(): Grouping;
}

/**
 * Prices guesses against one set, in two steps. A multiset divides the set into groups by pegs in common, and
 * dividing each group evenly bounds the cost of all its arrangements. An arrangement is then priced group by
 * group, largest first, and abandoned once it cannot stay within the limit.
 */
export class Scorer implements Pricer {
  /** Roughly the machine words read so far. It measures effort the same way on any machine. */
  work = 0;
  readonly slices: Slices;
  set: CodeSet = new Int32Array(0);
  bound = Infinity;
  /** The groups that an arrangement can make a difference to, as their counts in common. */
  readonly groups = new Int32Array(COUNTS);
  groupCount = 0;
  readonly groupSizes = new Int32Array(COUNTS);
  private readonly groupBounds = new Float64Array(COUNTS);
  private readonly mostParts: Int32Array;
  private readonly answers: number;
  private readonly partSizes = new Int32Array(64);

  constructor(
    readonly space: CodeSpace,
    readonly traits: JudgeTraits,
    readonly cost: Cost,
  ) {
    this.slices = new Slices(space.pegs);
    this.mostParts = answersInGroups(traits, space.pegs, true);
    this.answers = this.mostParts.reduce((sum, parts) => sum + parts);
  }

  load(set: CodeSet): void {
    this.set = set;
    this.slices.load(set);
    if (!this.traits.tellsMisplaced) this.slices.ignoreColors();
  }

  /** No guess at all can cost less. */
  floor(): number {
    return evenSplit(this.cost, this.set.length, this.answers);
  }

  select(guess: Packed, ranks: number, canWin: boolean): number {
    const { slices } = this;
    if (this.traits.tellsMisplaced) slices.matchColors(guess, ranks);
    this.work += 12 * slices.words;
    return this.boundFor(slices.groupSizes, canWin);
  }

  /** The least that a guess can cost if it makes groups of these sizes. */
  boundFor(sizes: Int32Array, canWin: boolean): number {
    const { cost, groups, groupSizes } = this;
    const winning = this.traits.tellsMisplaced ? this.space.pegs : 0;
    let bound = 0;
    let count = 0;
    for (let common = 0; common <= winning; common++) {
      const size = sizes[common]!;
      if (size === 0) continue;
      const parts = this.mostParts[common]! - (common === winning && !canWin ? 1 : 0);
      const least = evenSplit(cost, size, parts);
      bound = cost.kind === 'worst' ? Math.max(bound, least) : bound + least;
      if (size === 1 || parts === 1) continue;
      groupSizes[common] = size;
      this.groupBounds[common] = least;
      let at = count++;
      for (; at > 0 && groupSizes[groups[at - 1]!]! < size; at--) groups[at] = groups[at - 1]!;
      groups[at] = common;
    }
    this.groupCount = count;
    return (this.bound = bound);
  }

  /** How unevenly the selected multiset divides the set. Even ones tend to hold the best guesses. */
  unevenness(): number {
    let sum = this.bound;
    for (let index = 0; index < this.groupCount; index++) {
      const common = this.groups[index]!;
      sum += this.groupSizes[common]! ** 2 / Math.sqrt(this.mostParts[common]!) / this.set.length;
    }
    return sum;
  }

  price(guess: Packed, limit: number): number {
    const { groups, groupSizes, slices } = this;
    const { tellsPlaces } = this.traits;
    const isWorst = this.cost.kind === 'worst';
    this.work += 4;
    // The codes with no exact peg are one part, often the largest, and are quick to count.
    for (let index = 0; isWorst && index < this.groupCount && groupSizes[groups[index]!]! > limit; index++) {
      const missed = slices.countMissed(guess, groups[index]!);
      this.work += 2 * slices.words;
      if (missed > limit) return missed;
    }
    let total = this.bound;
    for (let index = 0; index < this.groupCount && total <= limit; index++) {
      const common = groups[index]!;
      if (isWorst && groupSizes[common]! <= total) break;
      const group = tellsPlaces ? this.priceByPlaces(guess, common, limit) : this.priceByCount(guess, common);
      total = isWorst ? Math.max(total, group) : total + group - this.groupBounds[common]!;
    }
    return total;
  }

  grouping(): Grouping {
    return this;
  }

  get members(): Int32Array {
    return this.slices.common;
  }

  private priceByCount(guess: Packed, common: number): number {
    const { kind, ofSize } = this.cost;
    const sizes = this.slices.countExact(guess, common);
    this.work += 4 * this.slices.words;
    let total = 0;
    for (let exact = 0; exact < COUNTS; exact++)
      total = kind === 'worst' ? Math.max(total, sizes[exact]!) : total + ofSize[sizes[exact]!]!;
    return total;
  }

  /** Telling places makes up to 64 answers in a group, too many for a plane each, so codes are taken one by one. */
  private priceByPlaces(guess: Packed, common: number, limit: number): number {
    const { set, partSizes } = this;
    const { words, common: planes } = this.slices;
    const { kind, ofSize } = this.cost;
    let total = 0;
    partSizes.fill(0);
    for (let word = 0; word < words && total <= limit; word++) {
      let members = planes[common * words + word]!;
      this.work += 2 * popcount(members);
      for (; members !== 0; members &= members - 1) {
        const code = set[32 * word + lowestBit(members)]!;
        const size = ++partSizes[gather(differences(guess, code))]!;
        total = kind === 'worst' ? Math.max(total, size) : total + ofSize[size]! - ofSize[size - 1]!;
      }
    }
    return total;
  }
}

/** How many answers a judge has for the codes with each number of pegs in common. */
export function answersInGroups(
  { tellsMisplaced, tellsPlaces }: JudgeTraits,
  pegs: number,
  canWin: boolean,
): Int32Array {
  const answers = new Int32Array(COUNTS);
  for (let exact = 0, ways = 1; exact < pegs + Number(canWin); ways = (ways * (pegs - exact)) / ++exact) {
    const count = tellsPlaces ? ways : 1;
    if (!tellsMisplaced) answers[0]! += count;
    // With all pegs in common, one alone cannot be misplaced.
    else for (let common = exact; common <= (exact === pegs - 1 ? exact : pegs); common++) answers[common]! += count;
  }
  return answers;
}
