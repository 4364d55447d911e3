import type { JudgeTraits } from '../core/judges';
import { LOW_BITS } from './layout';
import { differences, type CodeSet, type Packed } from './packed';
import type { CodeSpace } from './space';

/** Exchanges two places, two colours, or both at once. A pair of equals exchanges nothing. */
interface Swap {
  readonly shiftA: number;
  readonly shiftB: number;
  readonly colorA: number;
  readonly colorB: number;
  /** The lowest bit of each peg that changes colour. */
  readonly pegBits: number;
}

function apply({ shiftA, shiftB, colorA, colorB, pegBits }: Swap, code: Packed): Packed {
  const moved = ((code >> shiftA) ^ (code >> shiftB)) & 15;
  code ^= (moved << shiftA) | (moved << shiftB);
  const neither = differences(code, colorA * LOW_BITS) & differences(code, colorB * LOW_BITS);
  return code ^ Math.imul(pegBits & ~neither, colorA ^ colorB);
}

/**
 * The swaps that map a set onto itself. Two guesses that such a swap exchanges split the set alike, so only the
 * lower needs a price. They are found from the set itself, whichever judges' verdicts made it.
 */
export class Symmetry {
  private swaps: Swap[] = [];
  /** For each colour, the bit of the next lower colour that is as good as it, if any. */
  private readonly twinBelow: Int32Array;
  private spareColors = 0;
  private readonly members: Int32Array;
  private marked: CodeSet = new Int32Array(0);
  private readonly pegBits: number;

  constructor(
    private readonly space: CodeSpace,
    private readonly traits: JudgeTraits,
  ) {
    this.members = new Int32Array(1 << (4 * space.pegs - 5));
    this.twinBelow = new Int32Array(space.colors);
    this.pegBits = LOW_BITS >> (4 * (6 - space.pegs));
  }

  /** Without `thorough`, this only notes that one colour which no code uses is as good as another. */
  load(set: CodeSet, usedColors: number, thorough: boolean): void {
    const unused = ~usedColors & ((1 << this.space.colors) - 1);
    this.spareColors = unused & (unused - 1);
    this.swaps = [];
    this.twinBelow.fill(0);
    if (!thorough) return;
    this.mark(this.marked, false);
    this.mark((this.marked = set), true);
    this.findSwaps(set, usedColors);
  }

  private mark(set: CodeSet, isMember: boolean): void {
    const { members } = this;
    for (let index = 0; index < set.length; index++) {
      const word = set[index]! >> 5;
      members[word] = isMember ? members[word]! | (1 << set[index]!) : 0;
    }
  }

  /** Whether the set that was last loaded thoroughly has this code. */
  has(code: Packed): boolean {
    return ((this.members[code >> 5]! >> code) & 1) === 1;
  }

  /** Whether every guess made of these colours has a lower twin. */
  skipsColors(colors: number): boolean {
    if (colors & this.spareColors) return true;
    if (this.swaps.length === 0) return false;
    for (let color = 1; color < this.space.colors; color++)
      if ((colors >> color) & 1 && this.twinBelow[color]! & ~colors) return true;
    return false;
  }

  skips(guess: Packed): boolean {
    const { swaps } = this;
    for (let index = 0; index < swaps.length; index++) if (apply(swaps[index]!, guess) < guess) return true;
    return false;
  }

  /**
   * A test like `skips` that also finds a lower twin several swaps away, as 1112 is from 1222.
   * It stays valid for this set after another is loaded.
   */
  twinTest(): (guess: Packed) => boolean {
    const { swaps } = this;
    if (swaps.length === 0) return () => false;
    return (guess) => {
      const twins = new Set([guess]);
      for (const twin of twins) {
        if (twin < guess) return true;
        for (const swap of swaps) twins.add(apply(swap, twin));
      }
      return false;
    };
  }

  private findSwaps(set: CodeSet, usedColors: number): void {
    const { pegs, colors } = this.space;
    const tryOut = (
      placeA: number,
      placeB: number,
      colorA: number,
      colorB: number,
      pegBits = this.pegBits,
    ): boolean => {
      const swap = { shiftA: 4 * placeA, shiftB: 4 * placeB, colorA, colorB, pegBits };
      const holds =
        (usedColors >> colorA) & (usedColors >> colorB) & 1 || colorA === colorB ? this.preserves(swap, set) : false;
      if (holds) this.swaps.push(swap);
      return holds;
    };
    for (let high = 1; high < colors; high++) {
      let low = high - 1;
      while (low >= 0 && !tryOut(0, 0, low, high)) low--;
      if (low >= 0) this.twinBelow[high] = 1 << low;
    }
    for (let placeA = 1; placeA < pegs; placeA++) {
      let found = false;
      for (let placeB = placeA - 1; placeB >= 0 && !found; placeB--) {
        found = tryOut(placeA, placeB, 0, 0);
        for (let high = 1; high < colors && !found; high++) {
          for (let low = 0; low < high && !found; low++) found = tryOut(placeA, placeB, low, high);
        }
      }
    }
    if (this.traits.tellsMisplaced) return;
    // Without marks for misplaced pegs, a colour in one place has nothing to do with the same colour in another.
    for (let place = 0; place < pegs; place++) {
      for (let high = 1; high < colors; high++) {
        let low = high - 1;
        while (low >= 0 && !tryOut(0, 0, low, high, 1 << (4 * place))) low--;
      }
    }
  }

  private preserves(swap: Swap, set: CodeSet): boolean {
    const { space } = this;
    if (set === (swap.pegBits === this.pegBits ? space.secrets : space.codes)) return true;
    // From both ends, because neighbours in a sorted set tend to pass or fail together.
    for (let low = 0, high = set.length - 1; low <= high; low++, high--) {
      if (!this.has(apply(swap, set[low]!)) || !this.has(apply(swap, set[high]!))) return false;
    }
    return true;
  }
}
