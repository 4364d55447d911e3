import type { JudgeTraits } from '../core/judges';
import { evenSplit, type Cost } from './costs';
import { COUNTS, WORD_SIZES } from './layout';
import { popcount, type CodeSet, type Packed } from './packed';
import { answersInGroups, type Pricer } from './scorer';
import type { Grouping } from './sieve';
import { carry, colorPlane, placePlane, type Slices } from './slices';

const UNSORTED = -1;

/**
 * The Scorer for NiceJudge and at most 32 codes, where a plane is one integer and a guess is priced in registers.
 * Nearly all the sets in a strategy's tree are this small.
 */
export class WordScorer implements Pricer {
  set: CodeSet = new Int32Array(0);
  private size = 0;
  bound = Infinity;
  /** The three bits of each code's count of pegs in common. */
  private readonly counts = new Int32Array(3);
  /** By pegs in common. */
  readonly members = new Int32Array(COUNTS);
  /** The groups that an arrangement can make a difference to, largest first. */
  readonly groups = new Int32Array(COUNTS);
  groupCount = 0;
  readonly groupSizes = new Int32Array(COUNTS);
  /** The least that a group can cost, by pegs in common and size. */
  private readonly leastInSet: Float64Array;
  private readonly leastOutside: Float64Array;
  private least: Float64Array;
  private readonly kind: Cost['kind'];

  constructor(
    private readonly slices: Slices,
    traits: JudgeTraits,
    private readonly pegs: number,
    private readonly cost: Cost,
  ) {
    this.kind = cost.kind;
    this.leastInSet = leastCosts(cost, answersInGroups(traits, pegs, true));
    this.least = this.leastOutside = leastCosts(cost, answersInGroups(traits, pegs, false));
  }

  /** The slices must hold the same set. */
  load(set: CodeSet): void {
    this.set = set;
    this.size = set.length;
  }

  select(guess: Packed, ranks: number, canWin: boolean): number {
    const { planes } = this.slices;
    const a = planes[colorPlane(guess, ranks, 0)]!,
      b = planes[colorPlane(guess, ranks, 1)]!,
      c = planes[colorPlane(guess, ranks, 2)]!;
    const d = planes[colorPlane(guess, ranks, 3)]!,
      e = planes[colorPlane(guess, ranks, 4)]!,
      f = planes[colorPlane(guess, ranks, 5)]!;
    const left = a ^ b ^ c;
    const right = d ^ e ^ f;
    const leftCarry = carry(a, b, c);
    const rightCarry = carry(d, e, f);
    const ones = left ^ right;
    const twos = leftCarry ^ rightCarry ^ (left & right);
    const fours = carry(leftCarry, rightCarry, left & right);
    this.counts[0] = ones;
    this.counts[1] = twos;
    this.counts[2] = fours;
    this.groupCount = UNSORTED;
    const least = (this.least = canWin ? this.leastInSet : this.leastOutside);
    const size1 = popcount(ones & ~(twos | fours)),
      size2 = popcount(twos & ~(ones | fours)),
      size3 = popcount(ones & twos);
    let rest = this.size - size1 - size2 - size3;
    let high = 0;
    if (fours !== 0) {
      const size4 = popcount(fours & ~(ones | twos)),
        size5 = popcount(fours & ones),
        size6 = popcount(fours & twos);
      rest -= size4 + size5 + size6;
      high = this.combine(
        least[4 * WORD_SIZES + size4]!,
        least[5 * WORD_SIZES + size5]!,
        least[6 * WORD_SIZES + size6]!,
      );
    }
    const low = this.combine(
      least[WORD_SIZES + size1]!,
      least[2 * WORD_SIZES + size2]!,
      least[3 * WORD_SIZES + size3]!,
    );
    return (this.bound = this.combine(least[rest]!, low, high));
  }

  private combine(a: number, b: number, c: number): number {
    return this.kind === 'worst' ? Math.max(a, b, c) : a + b + c;
  }

  grouping(): Grouping {
    if (this.groupCount === UNSORTED) this.sortGroups();
    return this;
  }

  /** Most multisets fall to their bound, so this waits until an arrangement is looked at. */
  private sortGroups(): void {
    const { groups, groupSizes, members, counts } = this;
    const ones = counts[0]!,
      twos = counts[1]!,
      fours = counts[2]!;
    let count = 0;
    for (let common = 1; common <= this.pegs; common++) {
      const group = (ones ^ ((common & 1) - 1)) & (twos ^ (((common >> 1) & 1) - 1)) & (fours ^ ((common >> 2) - 1));
      if ((group & (group - 1)) === 0) continue;
      const size = (groupSizes[common] = popcount(group));
      members[common] = group;
      let at = count++;
      for (; at > 0 && groupSizes[groups[at - 1]!]! < size; at--) groups[at] = groups[at - 1]!;
      groups[at] = common;
    }
    this.groupCount = count;
  }

  price(guess: Packed, limit: number): number {
    if (this.groupCount === UNSORTED) this.sortGroups();
    const { planes } = this.slices;
    const a = planes[placePlane(guess, 0)]!,
      b = planes[placePlane(guess, 1)]!,
      c = planes[placePlane(guess, 2)]!;
    const d = planes[placePlane(guess, 3)]!,
      e = planes[placePlane(guess, 4)]!,
      f = planes[placePlane(guess, 5)]!;
    const left = a ^ b ^ c;
    const right = d ^ e ^ f;
    const leftCarry = carry(a, b, c);
    const rightCarry = carry(d, e, f);
    const ones = left ^ right;
    const twos = leftCarry ^ rightCarry ^ (left & right);
    const fours = carry(leftCarry, rightCarry, left & right);

    let total = this.bound;
    for (let index = 0; index < this.groupCount && total <= limit; index++) {
      const common = this.groups[index]!;
      const members = this.members[common]!;
      const few = this.priceOfFour(members & ~fours, ones, twos);
      const many = (members & fours) === 0 ? 0 : this.priceOfFour(members & fours, ones, twos);
      if (this.kind === 'worst') total = Math.max(total, few, many);
      else total += few + many - this.least[common * WORD_SIZES + this.groupSizes[common]!]!;
    }
    return total;
  }

  /** The cost of the four parts into which two bits of the exact count divide these codes. */
  private priceOfFour(members: number, ones: number, twos: number): number {
    const { ofSize } = this.cost;
    const both = popcount(members & ones & twos);
    const one = popcount(members & ones) - both;
    const two = popcount(members & twos) - both;
    const neither = popcount(members & ~(ones | twos));
    return this.kind === 'worst'
      ? Math.max(both, one, two, neither)
      : ofSize[both]! + ofSize[one]! + ofSize[two]! + ofSize[neither]!;
  }
}

function leastCosts(cost: Cost, mostParts: Int32Array): Float64Array {
  const least = new Float64Array(COUNTS * WORD_SIZES);
  mostParts.forEach((parts, common) => {
    for (let size = 1; size < WORD_SIZES && parts > 0; size++)
      least[common * WORD_SIZES + size] = evenSplit(cost, size, parts);
  });
  return least;
}
