import type { JudgeTraits } from '../core/judges';
import { COUNTS } from './layout';
import { colorCounts, ranksOf, type CodeSet } from './packed';
import { answersInGroups } from './scorer';
import { firstBits, Slices } from './slices';
import type { CodeSpace } from './space';

/** Larger sets give nearly every multiset enough codes for all its answers. */
export const MOST_TO_SHORTLIST = 96;

/** Tells, for 32 multisets at once, which could divide a small set into enough parts. */
export class Shortlist {
  /** Has a bit for each multiset. */
  private readonly slices: Slices;
  /** The groups into which a code divides the multisets, kept by its `colorCounts` for others of the same colours. */
  private readonly rowOf = new Map<number, number>();
  private readonly groups: Int32Array;
  private readonly rows = new Int32Array(MOST_TO_SHORTLIST);
  private readonly mostParts: Int32Array;
  private size = 0;

  constructor(
    private readonly space: CodeSpace,
    traits: JudgeTraits,
  ) {
    this.mostParts = answersInGroups(traits, space.pegs, false);
    this.slices = new Slices(space.pegs);
    this.slices.load(new Int32Array(space.multisets.map(({ lowest }) => lowest)));
    this.groups = new Int32Array(space.multisets.length * this.slices.common.length);
  }

  load(set: CodeSet): void {
    const { slices, rowOf } = this;
    const { pegs } = this.space;
    this.size = set.length;
    for (let index = 0; index < set.length; index++) {
      const code = set[index]!;
      const counts = colorCounts(code, pegs);
      let row = rowOf.get(counts);
      if (row === undefined) {
        rowOf.set(counts, (row = rowOf.size * COUNTS * slices.words));
        slices.matchColors(code, ranksOf(code, pegs));
        this.groups.set(slices.common, row);
      }
      this.rows[index] = row;
    }
  }

  /**
   * One bit for each multiset from `start` on. A group makes no more parts than it has codes or answers.
   * `parts` runs from 1 to 32.
   */
  reaching(start: number, parts: number): number {
    const { groups, rows, size } = this;
    // Counts in five bits, from so high that it overflows on reaching `parts`.
    const first = 32 - parts;
    let ones = (first << 31) >> 31,
      twos = (first << 30) >> 31,
      fours = (first << 29) >> 31,
      eights = (first << 28) >> 31,
      sixteens = (first << 27) >> 31;
    let reached = 0;
    for (let common = 0; common <= this.space.pegs; common++) {
      const at = common * this.slices.words + (start >> 5);
      let one = 0,
        two = 0,
        three = 0,
        four = 0;
      for (let index = 0; index < size; index++) {
        const members = groups[rows[index]! + at]!;
        four |= three & members;
        three |= two & members;
        two |= one & members;
        one |= members;
      }
      // Four codes are taken to give all the answers of their group.
      for (let part = 0; part < this.mostParts[common]!; part++) {
        let added = part === 0 ? one : part === 1 ? two : part === 2 ? three : four;
        // What is added carries on wherever it clears a bit.
        added &= ~(ones ^= added);
        added &= ~(twos ^= added);
        added &= ~(fours ^= added);
        added &= ~(eights ^= added);
        reached |= added & ~(sixteens ^= added);
      }
    }
    return reached & firstBits(this.space.multisets.length - start);
  }
}
