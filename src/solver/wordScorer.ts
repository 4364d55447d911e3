import type { JudgeTraits } from '../core/judges';
import { evenSplit, type Cost } from './costs';
import { COUNTS, PLACE_PLANES, WORD_SIZES } from './layout';
import { lowestBit, popcount, type CodeSet, type Packed } from './packed';
import { answersInGroups, type Pricer } from './scorer';
import { carry, colorPlane, firstBits, placePlane, wordsFor, type Slices } from './slices';
import type { Multiset } from './space';

const UNSORTED = -1;

/**
 * The Scorer for NiceJudge and at most 32 codes, where a plane is one integer and a guess is priced in registers.
 * Nearly all the sets in a strategy's tree are this small.
 */
export class WordScorer implements Pricer {
  private set: CodeSet = new Int32Array(0);
  private size = 0;
  private bound = Infinity;
  /** The three bits of each code's count of pegs in common. */
  private readonly counts = new Int32Array(3);
  /** By pegs in common. */
  private readonly members = new Int32Array(COUNTS);
  /** The groups that an arrangement can make a difference to, largest first. */
  private readonly groups = new Int32Array(COUNTS);
  private groupCount = 0;
  private readonly groupSizes = new Int32Array(COUNTS);
  /** The least that a group can cost, by pegs in common and size. */
  private readonly leastInSet: Float64Array;
  private readonly leastOutside: Float64Array;
  private least: Float64Array;
  private readonly mostParts: Int32Array;
  /** The least that a sum rises by when there is one part fewer. */
  private readonly costOfLoss: number;
  private readonly kind: Cost['kind'];

  constructor(
    private readonly slices: Slices,
    traits: JudgeTraits,
    private readonly pegs: number,
    private readonly cost: Cost,
  ) {
    this.kind = cost.kind;
    this.costOfLoss = cost.ofSize[2]! - 2 * cost.ofSize[1]!;
    this.mostParts = answersInGroups(traits, pegs, false);
    this.leastInSet = leastCosts(cost, answersInGroups(traits, pegs, true));
    this.least = this.leastOutside = leastCosts(cost, this.mostParts);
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

  /** Slices the other way: scores one code against 32 guesses, and counts the parts that each loses on the bound. */
  sift(multiset: Multiset, start: number, limit: number): number {
    const { set } = this;
    const present = firstBits(multiset.codes.length - start);
    const spare = this.kind === 'worst' ? (limit > 1 ? Infinity : 0) : (limit - this.bound) / this.costOfLoss;
    if (spare >= 3) return present;
    if (this.groupCount === UNSORTED) this.sortGroups();
    const planes = (multiset.planes ??= slicePlaces(multiset.codes, this.pegs));
    const at = (start >> 5) * PLACE_PLANES;
    // The guesses that are out, those that the next loss puts out, and those that two more do.
    let out = ~present,
      onLast = spare < 1 ? -1 : 0,
      onLastTwo = spare < 2 ? -1 : 0;
    for (let index = 0; index < this.groupCount && out !== -1; index++) {
      const common = this.groups[index]!;
      const parts = this.mostParts[common]!;
      // A crowded group loses a part with each answer that no code gives, any other with each that is given again.
      const isCrowded = this.groupSizes[common]! > parts;
      let seen0 = 0,
        seen1 = 0,
        seen2 = 0,
        seen3 = 0;
      for (let members = this.members[common]!; members !== 0; members &= members - 1) {
        const code = set[lowestBit(members)]!;
        const a = planes[at + placePlane(code, 0)]!,
          b = planes[at + placePlane(code, 1)]!,
          c = planes[at + placePlane(code, 2)]!;
        const d = planes[at + placePlane(code, 3)]!,
          e = planes[at + placePlane(code, 4)]!,
          f = planes[at + placePlane(code, 5)]!;
        const left = a ^ b ^ c;
        const right = d ^ e ^ f;
        const leftCarry = carry(a, b, c),
          rightCarry = carry(d, e, f);
        const ones = left ^ right;
        const twos = leftCarry ^ rightCarry ^ (left & right);
        // Four or more exact pegs are rare, and get the benefit of the doubt.
        const few = ~carry(leftCarry, rightCarry, left & right);
        const exact0 = few & ~(ones | twos),
          exact1 = few & ones & ~twos,
          exact2 = few & twos & ~ones,
          exact3 = ones & twos;
        const loss = isCrowded ? 0 : (seen0 & exact0) | (seen1 & exact1) | (seen2 & exact2) | (seen3 & exact3);
        out |= onLast & loss;
        onLast |= onLastTwo & loss;
        onLastTwo |= loss;
        seen0 |= exact0;
        seen1 |= exact1;
        seen2 |= exact2;
        seen3 |= exact3;
      }
      for (let exact = 0; isCrowded && exact < parts && exact < 4; exact++) {
        const loss = ~(exact === 0 ? seen0 : exact === 1 ? seen1 : exact === 2 ? seen2 : seen3);
        out |= onLast & loss;
        onLast |= onLastTwo & loss;
        onLastTwo |= loss;
      }
    }
    return ~out;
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

/** The planes of each word of codes lie together. */
function slicePlaces(codes: CodeSet, pegs: number): Int32Array {
  const planes = new Int32Array(PLACE_PLANES * wordsFor(codes));
  for (let index = 0; index < codes.length; index++) {
    for (let place = 0; place < pegs; place++)
      planes[(index >> 5) * PLACE_PLANES + placePlane(codes[index]!, place)]! |= 1 << index;
  }
  return planes;
}
