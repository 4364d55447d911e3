import { evenSplit, type Cost } from './costs';
import { popcount, type CodeSet, type Packed } from './packed';
import type { Pricer } from './scorer';
import { COUNTS, type Slices } from './slices';

/**
 * The Scorer for NiceJudge and at most 32 codes, where a plane is one integer and a guess is priced in registers.
 * Nearly all the sets in a strategy's tree are this small.
 */
export class WordScorer implements Pricer {
  private bound = 0;
  private groupCount = 0;
  private readonly groups = new Int32Array(COUNTS);
  private readonly groupSizes = new Int32Array(COUNTS);
  private readonly groupBounds = new Float64Array(COUNTS);
  private readonly boundByCommon = new Float64Array(COUNTS);
  /** evenSplit by number of parts and size. */
  private readonly least = new Float64Array((COUNTS + 1) * 33);
  private readonly isWorst: boolean;
  private readonly countsParts: boolean;

  constructor(
    private readonly slices: Slices,
    private readonly pegs: number,
    private readonly cost: Cost,
  ) {
    this.isWorst = cost.kind === 'worst';
    this.countsParts = cost.kind === 'collisions';
    for (let parts = 1; parts <= COUNTS; parts++) {
      for (let size = 1; size <= 32; size++) this.least[parts * 33 + size] = evenSplit(cost, size, parts);
    }
  }

  select(guess: Packed, canWin: boolean): number {
    const { pegs, least, isWorst } = this;
    this.slices.matchColors(guess);
    const { common: planes } = this.slices;
    let bound = 0;
    for (let common = 0; common <= pegs; common++) {
      const parts = common < pegs ? common + 1 : canWin ? pegs : pegs - 1;
      const group = least[parts * 33 + popcount(planes[common]!)]!;
      this.boundByCommon[common] = group;
      bound = isWorst ? Math.max(bound, group) : bound + group;
    }
    this.groupCount = -1;
    return (this.bound = bound);
  }

  /** Largest first. Most multisets fall to their bound, so this waits until an arrangement is priced. */
  private sortGroups(): void {
    const { groups, groupSizes, groupBounds } = this;
    let count = 0;
    for (let common = 1; common <= this.pegs; common++) {
      const members = this.slices.common[common]!;
      const size = popcount(members);
      if (size < 2) continue;
      let at = count++;
      for (; at > 0 && groupSizes[at - 1]! < size; at--) {
        groups[at] = groups[at - 1]!;
        groupSizes[at] = groupSizes[at - 1]!;
        groupBounds[at] = groupBounds[at - 1]!;
      }
      groups[at] = members;
      groupSizes[at] = size;
      groupBounds[at] = this.boundByCommon[common]!;
    }
    this.groupCount = count;
  }

  /** Most parts only: most arrangements fail on the largest group alone, which needs only two bits of the count. */
  skipDear(codes: CodeSet, start: number, limit: number): number {
    if (this.groupCount < 0) this.sortGroups();
    const members = this.groups[0]!;
    const needed = (this.groupSizes[0]! - this.groupBounds[0]! + this.bound - limit) | 0;
    const { planes, placeStarts, common } = this.slices;
    if (!this.countsParts || this.groupCount === 0 || needed < 2) return start;
    // Two bits take four exact pegs for none and five for one, so they may miss a part or two.
    const spare = members & common[4]! ? 1 : members & (common[5]! | common[6]!) ? 2 : 0;
    const at1 = placeStarts[1]!,
      at2 = placeStarts[2]!,
      at3 = placeStarts[3]!,
      at4 = placeStarts[4]!,
      at5 = placeStarts[5]!;
    for (let index = start; index < codes.length; index++) {
      const guess = codes[index]!;
      const a = planes[guess & 15]!,
        b = planes[at1 + ((guess >> 4) & 15)]!,
        c = planes[at2 + ((guess >> 8) & 15)]!;
      const d = planes[at3 + ((guess >> 12) & 15)]!,
        e = planes[at4 + ((guess >> 16) & 15)]!,
        f = planes[at5 + (guess >> 20)]!;
      const left = a ^ b ^ c;
      const right = d ^ e ^ f;
      const twos = ((a & b) | (c & (a ^ b))) ^ ((d & e) | (f & (d ^ e))) ^ (left & right);
      if (partsAmong(members, left ^ right, twos) + spare >= needed) return index;
    }
    return codes.length;
  }

  price(guess: Packed, limit: number): number {
    if (this.groupCount < 0) this.sortGroups();
    const { planes, placeStarts } = this.slices;
    // Slices.addChosen, kept in registers.
    const a = planes[guess & 15]!;
    const b = planes[placeStarts[1]! + ((guess >> 4) & 15)]!;
    const c = planes[placeStarts[2]! + ((guess >> 8) & 15)]!;
    const d = planes[placeStarts[3]! + ((guess >> 12) & 15)]!;
    const e = planes[placeStarts[4]! + ((guess >> 16) & 15)]!;
    const f = planes[placeStarts[5]! + (guess >> 20)]!;
    const left = a ^ b ^ c;
    const right = d ^ e ^ f;
    const leftCarry = (a & b) | (c & (a ^ b));
    const rightCarry = (d & e) | (f & (d ^ e));
    const ones = left ^ right;
    const twos = leftCarry ^ rightCarry ^ (left & right);
    const fours = (leftCarry & rightCarry) | (left & right & (leftCarry ^ rightCarry));

    let total = this.bound;
    for (let index = 0; index < this.groupCount && total <= limit; index++) {
      const members = this.groups[index]!;
      const low = members & ~fours;
      const high = members & fours;
      let group = this.countsParts
        ? this.groupSizes[index]! - partsAmong(low, ones, twos)
        : this.priceOfFour(low, ones, twos);
      if (high !== 0) {
        const more = this.countsParts ? -partsAmong(high, ones, twos) : this.priceOfFour(high, ones, twos);
        group = this.isWorst ? Math.max(group, more) : group + more;
      }
      total = this.isWorst ? Math.max(total, group) : total + group - this.groupBounds[index]!;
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
    return this.isWorst
      ? Math.max(both, one, two, neither)
      : ofSize[both]! + ofSize[one]! + ofSize[two]! + ofSize[neither]!;
  }
}

/** 1 unless the word is 0, without a branch that the processor could only guess at. */
const any = (word: number): number => (word | (0 - word)) >>> 31;

const partsAmong = (members: number, ones: number, twos: number): number =>
  any(members & ones & twos) +
  any(members & ones & ~twos) +
  any(members & ~ones & twos) +
  any(members & ~(ones | twos));
