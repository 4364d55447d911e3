import type { Judge } from '../core/judges';
import { evenSplit, type Cost } from './costs';
import { differences, gather, popcount, type CodeSet, type Packed } from './packed';
import { COUNTS, Slices } from './slices';
import type { CodeSpace } from './space';

export interface Pricer {
  /** Selects the multiset of `guess`, and returns the least that any arrangement of it can cost. */
  select(guess: Packed, canWin: boolean): number;
  /** The cost of an arrangement of the selected multiset, or something above `limit`. */
  price(guess: Packed, limit: number): number;
  /** Skips the arrangements from `start` on that are sure to cost more than `limit`, and returns the next index. */
  skipDear(codes: CodeSet, start: number, limit: number): number;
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
  private set: CodeSet = new Int32Array(0);
  private bound = 0;
  /** The groups that an arrangement can make a difference to, as their counts in common. */
  private readonly groups = new Int32Array(COUNTS);
  private groupCount = 0;
  private readonly groupSizes = new Int32Array(COUNTS);
  private readonly groupBounds = new Float64Array(COUNTS);
  private readonly mostParts: Int32Array;
  private readonly partSizes = new Int32Array(64);

  constructor(
    readonly space: CodeSpace,
    readonly judge: Judge,
    readonly cost: Cost,
  ) {
    this.slices = new Slices(space.pegs, space.colors);
    this.mostParts = Int32Array.from({ length: COUNTS }, (_, common) => answersInGroup(judge, space.pegs, common));
  }

  load(set: CodeSet): void {
    this.set = set;
    this.slices.load(set);
    if (this.judge === 'judge') this.slices.ignoreColors();
  }

  /** No guess at all can cost less. */
  floor(): number {
    return evenSplit(
      this.cost,
      this.set.length,
      this.mostParts.reduce((sum, parts) => sum + parts),
    );
  }

  select(guess: Packed, canWin: boolean): number {
    const { slices, cost, groups, groupSizes, judge } = this;
    const { pegs } = this.space;
    const winning = judge === 'judge' ? 0 : pegs;
    if (judge !== 'judge') slices.matchColors(guess);
    let bound = 0;
    let count = 0;
    for (let common = 0; common <= winning; common++) {
      const size = slices.groupSize(common);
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
    this.work += 12 * slices.words;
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
    const isWorst = this.cost.kind === 'worst';
    if (this.judge !== 'friend') this.slices.matchPlaces(guess);
    this.work += 4 * this.slices.words + 4;
    let total = this.bound;
    for (let index = 0; index < this.groupCount && total <= limit; index++) {
      const common = this.groups[index]!;
      if (isWorst && this.groupSizes[common]! <= total) break;
      const group =
        this.judge === 'friend' ? this.priceByPlaces(guess, common, limit) : this.priceByCount(common, limit);
      total = isWorst ? Math.max(total, group) : total + group - this.groupBounds[common]!;
    }
    return total;
  }

  skipDear(_codes: CodeSet, start: number): number {
    return start;
  }

  private priceByCount(common: number, limit: number): number {
    const { slices } = this;
    const { kind, ofSize } = this.cost;
    const mostExact = this.judge === 'judge' ? this.space.pegs : common;
    let left = this.groupSizes[common]!;
    let total = 0;
    if (kind === 'collisions') {
      for (let exact = 0; exact <= mostExact; exact++) if (slices.hasPart(common, exact)) left--;
      return left;
    }
    for (let exact = 0; exact < mostExact && left > 1; exact++) {
      const size = slices.partSize(common, exact);
      this.work += slices.words;
      left -= size;
      if (kind === 'sum') total += ofSize[size]!;
      else if ((total = Math.max(total, size)) > limit || left <= total) return total;
    }
    return kind === 'sum' ? total + ofSize[left]! : Math.max(total, left);
  }

  /** FriendJudge has up to 64 answers in a group, too many for a plane each, so its codes are taken one by one. */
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
        const code = set[32 * word + 31 - Math.clz32(members & -members)]!;
        const size = ++partSizes[gather(differences(guess, code))]!;
        total = kind === 'worst' ? Math.max(total, size) : total + ofSize[size]! - ofSize[size - 1]!;
      }
    }
    return total;
  }
}

/** How many answers a judge has for codes with so many pegs in common. */
function answersInGroup(judge: Judge, pegs: number, common: number): number {
  if (judge === 'judge') return common === 0 ? pegs + 1 : 0;
  let answers = 0;
  for (let exact = 0, ways = 1; exact <= common && common <= pegs; ways = (ways * (pegs - exact)) / ++exact) {
    // With all pegs in common, one alone cannot be misplaced.
    if (common < pegs || exact !== pegs - 1) answers += judge === 'friend' ? ways : 1;
  }
  return answers;
}
