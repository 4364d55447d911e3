import { differences, type CodeSet, type Packed } from './packed';
import type { CodeSpace } from './space';

const LOW_BITS = 0x111111;

/** Exchanges two places, two colours, or both at once. A pair of equals exchanges nothing. */
interface Swap {
  readonly shiftA: number;
  readonly shiftB: number;
  readonly colorA: number;
  readonly colorB: number;
}

function apply({ shiftA, shiftB, colorA, colorB }: Swap, code: Packed, pegBits: number): Packed {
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
  private readonly pegBits: number;

  constructor(private readonly space: CodeSpace) {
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
    const { members } = this;
    for (let index = 0; index < set.length; index++) members[set[index]! >> 5]! |= 1 << set[index]!;
    this.findSwaps(set, usedColors);
    for (let index = 0; index < set.length; index++) members[set[index]! >> 5] = 0;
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
    const { swaps, pegBits } = this;
    for (let index = 0; index < swaps.length; index++) if (apply(swaps[index]!, guess, pegBits) < guess) return true;
    return false;
  }

  /**
   * A test like `skips` that also finds a lower twin several swaps away, as 1112 is from 1222.
   * It stays valid for this set after another is loaded.
   */
  twinTest(): (guess: Packed) => boolean {
    const { swaps, pegBits } = this;
    return (guess) => {
      const twins = new Set([guess]);
      for (const twin of twins) {
        if (twin < guess) return true;
        for (const swap of swaps) twins.add(apply(swap, twin, pegBits));
      }
      return false;
    };
  }

  private findSwaps(set: CodeSet, usedColors: number): void {
    const { pegs, colors } = this.space;
    const tryOut = (placeA: number, placeB: number, colorA: number, colorB: number): boolean => {
      const swap = { shiftA: 4 * placeA, shiftB: 4 * placeB, colorA, colorB };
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
  }

  private preserves(swap: Swap, set: CodeSet): boolean {
    const { members, pegBits } = this;
    if (set === this.space.secrets) return true;
    // From both ends, because neighbours in a sorted set tend to pass or fail together.
    for (let low = 0, high = set.length - 1; low <= high; low++, high--) {
      const first = apply(swap, set[low]!, pegBits);
      const last = apply(swap, set[high]!, pegBits);
      if (((members[first >> 5]! >> first) & (members[last >> 5]! >> last) & 1) === 0) return false;
    }
    return true;
  }
}
