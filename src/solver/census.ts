import type { JudgeTraits } from '../core/judges';
import { COUNTS, MOST_PEGS } from './layout';
import { colorCounts, openPlaces, popcount, type CodeSet, type Packed } from './packed';
import type { CodeSpace, Multiset } from './space';

const choose = (count: number, taken: number): number =>
  taken === 0 ? 1 : (choose(count - 1, taken - 1) * count) / taken;

/** By inclusion and exclusion: what "shares at least these k pegs" adds to "shares exactly c", at c × COUNTS + k. */
const WEIGHTS = Int32Array.from({ length: COUNTS * COUNTS }, (_, index) => {
  const [common, shared] = [Math.floor(index / COUNTS), index % COUNTS];
  return shared < common ? 0 : (-1) ** (shared - common) * choose(shared, common);
});

/**
 * For every bag of pegs, how many codes of a set contain it, and how many of those have each colour in each place.
 * That gives the groups of a multiset, and the exact pegs that any arrangement scores in each group altogether,
 * in a time that does not depend on the size of the set.
 */
export class Census {
  /** Of the selected multiset, by pegs in common. */
  readonly groupSizes = new Int32Array(COUNTS);
  /** A row has a count for each colour and place, and then the number of codes. */
  private readonly width: number;
  /** Where each bag's row begins, by its `colorCounts`. A bag comes before those that it contains. */
  private readonly rowOf = new Map<number, number>();
  private readonly rows: Int32Array;
  /** The pegs whose colours the judge compares: all or none. */
  private readonly bagSize: number;
  /** For each subset of the selected multiset's pegs, the bag that a code must contain to share them, and its row. */
  private readonly bags: Int32Array;
  private readonly bagRows: Int32Array;
  /** A row for each group, and one for each number of pegs shared. */
  private readonly hits: Int32Array;
  private readonly shared: Int32Array;

  constructor(
    private readonly space: CodeSpace,
    private readonly traits: JudgeTraits,
  ) {
    this.width = space.colors * MOST_PEGS + 1;
    this.bagSize = traits.tellsMisplaced ? space.pegs : 0;
    const addBags = (bag: number, color: number, room: number): void => {
      if (color === space.colors) this.rowOf.set(bag, this.rowOf.size * this.width);
      else for (let count = room; count >= 0; count--) addBags(bag + (count << (3 * color)), color + 1, room - count);
    };
    addBags(0, 0, this.bagSize);
    this.rows = new Int32Array(this.rowOf.size * this.width);
    this.bags = new Int32Array(1 << this.bagSize);
    this.bagRows = new Int32Array(1 << this.bagSize);
    this.hits = new Int32Array(COUNTS * this.width);
    this.shared = new Int32Array(COUNTS * this.width);
  }

  load(set: CodeSet): void {
    const { rows, rowOf, width, bagSize } = this;
    const { pegs, colors } = this.space;
    const open = openPlaces(set);
    rows.fill(0);
    for (let index = 0; index < set.length; index++) {
      const row = rowOf.get(colorCounts(set[index]!, bagSize))!;
      for (let place = 0, code = set[index]!; place < pegs; place++, code >>= 4)
        rows[row + (code & 15) * MOST_PEGS + place]! += (open >> (4 * place)) & 1;
      rows[row + width - 1]!++;
    }
    // One colour at a time, each bag passes its codes on to the bag with one peg fewer.
    for (let shift = 0; shift < 3 * colors; shift += 3) {
      rowOf.forEach((row, bag) => {
        if (((bag >> shift) & 7) === 0 || rows[row + width - 1] === 0) return;
        const smaller = rowOf.get(bag - (1 << shift))!;
        for (let column = 0; column < width; column++) rows[smaller + column]! += rows[row + column]!;
      });
    }
  }

  /** Finds the sizes of the multiset's groups. */
  select({ lowest, ranks }: Multiset): void {
    const { bags, bagRows, width } = this;
    for (let place = 0; place < this.bagSize; place++) {
      // Ranks rise with the place, so this peg asks for more of its colour than any before it.
      const shift = 3 * ((lowest >> (4 * place)) & 15);
      const needed = (((ranks >> (4 * place)) & 15) + 1) << shift;
      for (let subset = 0; subset < 1 << place; subset++)
        bags[subset + (1 << place)] = (bags[subset]! & ~(7 << shift)) | needed;
    }
    for (let subset = 0; subset < bags.length; subset++) bagRows[subset] = this.rowOf.get(bags[subset]!)!;
    this.sumByGroup(width - 1, width);
    for (let common = 0; common < COUNTS; common++) this.groupSizes[common] = this.hits[(common + 1) * width - 1]!;
  }

  /** Readies `rulesOut` for the arrangements of the selected multiset. */
  countHits({ colors }: Multiset): void {
    for (let color = 0; color < this.space.colors; color++)
      if ((colors >> color) & 1) this.sumByGroup(color * MOST_PEGS, color * MOST_PEGS + this.space.pegs);
  }

  /**
   * Whether the guess is sure to leave a part larger than `limit`. Otherwise all but `limit` codes of a group have an
   * exact peg and, if the judge only counts them, all but twice as many have a second, and so on.
   */
  rulesOut(guess: Packed, limit: number): boolean {
    const { hits, width } = this;
    const { pegs } = this.space;
    for (let common = 0; common <= this.bagSize; common++) {
      let needed = this.groupSizes[common]! - limit;
      if (needed <= 0) continue;
      if (!this.traits.tellsPlaces) for (let more = needed - limit; more > 0; more -= limit) needed += more;
      for (let place = 0, code = guess; place < pegs; place++, code >>= 4)
        needed -= hits[common * width + (code & 15) * MOST_PEGS + place]!;
      if (needed > 0) return true;
    }
    return false;
  }

  private sumByGroup(from: number, to: number): void {
    const { rows, bagRows, hits, shared, width, bagSize } = this;
    for (let count = 0; count <= bagSize; count++)
      for (let column = from; column < to; column++) shared[count * width + column] = 0;
    for (let subset = 0; subset < bagRows.length; subset++) {
      const source = bagRows[subset]!;
      const target = popcount(subset) * width;
      for (let column = from; column < to; column++) shared[target + column]! += rows[source + column]!;
    }
    for (let common = 0; common <= bagSize; common++) {
      for (let column = from; column < to; column++) {
        let sum = 0;
        for (let count = common; count <= bagSize; count++)
          sum += Math.imul(WEIGHTS[common * COUNTS + count]!, shared[count * width + column]!);
        hits[common * width + column] = sum;
      }
    }
  }
}
