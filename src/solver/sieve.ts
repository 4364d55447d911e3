import type { Cost } from './costs';
import { PLACE_PLANES } from './layout';
import { lowestBit, type CodeSet } from './packed';
import { carry, firstBits, placePlane, wordsFor } from './slices';
import type { Multiset } from './space';

/** How a multiset divides a set by pegs in common. */
export interface Grouping {
  readonly set: CodeSet;
  /** The least that an arrangement can cost. */
  readonly bound: number;
  /** The groups that an arrangement can make a difference to, largest first. */
  readonly groups: Int32Array;
  readonly groupCount: number;
  readonly groupSizes: Int32Array;
  /** A plane for each group. */
  readonly members: Int32Array;
}

/**
 * Slices the other way, for small sets and a judge who counts exact and misplaced pegs: it scores one code against
 * 32 guesses, and counts the parts that each of them loses on the bound.
 */
export class Sieve {
  /** The least that a sum rises by when there is one part fewer. */
  private readonly costOfLoss: number;

  /** `mostParts` has the number of answers in each group, for a guess from outside the set. */
  constructor(
    private readonly pegs: number,
    private readonly mostParts: Int32Array,
    private readonly cost: Cost,
  ) {
    this.costOfLoss = cost.ofSize[2]! - 2 * cost.ofSize[1]!;
  }

  /** One bit for each of 32 arrangements from `start` on, cleared for some that are sure to cost more than `limit`. */
  sift(grouping: Grouping, multiset: Multiset, start: number, limit: number): number {
    const { set, bound, groups, groupCount, groupSizes, members } = grouping;
    const words = wordsFor(set);
    const present = firstBits(multiset.codes.length - start);
    const spare = this.cost.kind === 'worst' ? (limit > 1 ? Infinity : 0) : (limit - bound) / this.costOfLoss;
    if (spare >= 3) return present;
    const planes = (multiset.planes ??= slicePlaces(multiset.codes, this.pegs));
    const at = (start >> 5) * PLACE_PLANES;
    // The guesses that are out, those that the next loss puts out, and those that two more do.
    let out = ~present,
      onLast = spare < 1 ? -1 : 0,
      onLastTwo = spare < 2 ? -1 : 0;
    for (let index = 0; index < groupCount && out !== -1; index++) {
      const common = groups[index]!;
      const parts = this.mostParts[common]!;
      // A crowded group loses a part with each answer that no code gives, any other with each that is given again.
      const isCrowded = groupSizes[common]! > parts;
      let seen0 = 0,
        seen1 = 0,
        seen2 = 0,
        seen3 = 0;
      for (let word = 0; word < words; word++) {
        for (let rest = members[common * words + word]!; rest !== 0 && out !== -1; rest &= rest - 1) {
          const code = set[32 * word + lowestBit(rest)]!;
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
