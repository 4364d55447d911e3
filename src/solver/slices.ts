import { popcount, type CodeSet, type Packed } from './packed';

/** A count runs from 0 to 6 pegs. */
export const COUNTS = 7;
const MOST_PEGS = 6;

/**
 * A set of codes turned on its side: one bit for each code, in a plane for each question such as "red in place 2?"
 * or "at least two reds?". Adding six planes then scores a guess against 32 codes at a time.
 */
export class Slices {
  words = 0;
  /** One plane for each count: the codes with so many exact pegs, after `matchPlaces`. */
  exact = new Int32Array(0);
  /** Likewise for the pegs in common, after `matchColors`. */
  common = new Int32Array(0);
  planes = new Int32Array(0);
  /** Where the planes of each place begin. Places that the board lacks share one empty plane. */
  readonly placeStarts = new Int32Array(MOST_PEGS);
  private readonly chosen = new Int32Array(MOST_PEGS);
  private lastWordMask = 0;

  constructor(
    private readonly pegs: number,
    private readonly colors: number,
  ) {}

  load(set: CodeSet): void {
    const { pegs, colors } = this;
    const words = (this.words = (set.length + 31) >> 5);
    const emptyPlane = 2 * pegs * colors;
    if (this.exact.length < COUNTS * words) {
      this.planes = new Int32Array((emptyPlane + 1) * words);
      this.exact = new Int32Array(COUNTS * words);
      this.common = new Int32Array(COUNTS * words);
    }
    const { planes } = this;
    planes.fill(0, 0, (emptyPlane + 1) * words);
    for (let place = 0; place < MOST_PEGS; place++)
      this.placeStarts[place] = (place < pegs ? place * colors : emptyPlane) * words;
    this.lastWordMask = -1 >>> (32 * words - set.length);

    for (let index = 0; index < set.length; index++) {
      for (let place = 0, code = set[index]!; place < pegs; place++, code >>= 4) {
        planes[(place * colors + (code & 15)) * words + (index >> 5)]! |= 1 << index;
      }
    }
    for (let color = 0; color < colors; color++) {
      for (let place = 0; place < pegs; place++) this.countColor(color, place);
    }
  }

  /** One bit for each colour that some code uses. */
  usedColors(): number {
    let used = 0;
    for (let color = 0; color < this.colors; color++) {
      for (let word = 0; word < this.words; word++)
        if (this.planes[this.atLeast(color, 0) + word] !== 0) used |= 1 << color;
    }
    return used;
  }

  matchPlaces(guess: Packed): void {
    const { chosen, placeStarts, words } = this;
    for (let place = 0; place < MOST_PEGS; place++, guess >>= 4)
      chosen[place] = placeStarts[place]! + (guess & 15) * words;
    this.addChosen(this.exact);
  }

  /** The guess's second red is in common with the codes that have at least two, and so on. */
  matchColors(guess: Packed): void {
    const { chosen, pegs } = this;
    for (let place = 0, seen = 0; place < MOST_PEGS; place++, guess >>= 4) {
      const color = guess & 15;
      chosen[place] = place < pegs ? this.atLeast(color, (seen >> (3 * color)) & 7) : this.placeStarts[place]!;
      seen += 1 << (3 * color);
    }
    this.addChosen(this.common);
    this.common[this.words - 1]! &= this.lastWordMask;
  }

  /** Puts every code under count 0, for a judge who does not tell the pegs in common. */
  ignoreColors(): void {
    this.common.fill(0).fill(-1, 0, this.words);
    this.common[this.words - 1]! &= this.lastWordMask;
  }

  groupSize(common: number): number {
    const { words } = this;
    let size = 0;
    for (let word = 0; word < words; word++) size += popcount(this.common[common * words + word]!);
    return size;
  }

  partSize(common: number, exact: number): number {
    const { words, common: groups, exact: places } = this;
    let size = 0;
    for (let word = 0; word < words; word++)
      size += popcount(groups[common * words + word]! & places[exact * words + word]!);
    return size;
  }

  hasPart(common: number, exact: number): boolean {
    const { words, common: groups, exact: places } = this;
    for (let word = 0; word < words; word++)
      if (groups[common * words + word]! & places[exact * words + word]!) return true;
    return false;
  }

  /** Where the plane "more than `others` of this colour" begins. */
  private atLeast(color: number, others: number): number {
    return (this.pegs * (this.colors + color) + others) * this.words;
  }

  private countColor(color: number, place: number): void {
    const { planes, words } = this;
    const here = (place * this.colors + color) * words;
    const first = this.atLeast(color, 0);
    for (let word = 0; word < words; word++) {
      const found = planes[here + word]!;
      for (let at = first + place * words + word; at > first + word; at -= words)
        planes[at]! |= planes[at - words]! & found;
      planes[first + word]! |= found;
    }
  }

  /** Two full adders and a third for their carries give each code's count in three bits. */
  private addChosen(out: Int32Array): void {
    const { planes, words, chosen } = this;
    const at0 = chosen[0]!,
      at1 = chosen[1]!,
      at2 = chosen[2]!,
      at3 = chosen[3]!,
      at4 = chosen[4]!,
      at5 = chosen[5]!;
    for (let word = 0; word < words; word++) {
      const a = planes[at0 + word]!,
        b = planes[at1 + word]!,
        c = planes[at2 + word]!;
      const d = planes[at3 + word]!,
        e = planes[at4 + word]!,
        f = planes[at5 + word]!;
      const left = a ^ b ^ c;
      const right = d ^ e ^ f;
      const leftCarry = (a & b) | (c & (a ^ b));
      const rightCarry = (d & e) | (f & (d ^ e));
      const ones = left ^ right;
      const twos = leftCarry ^ rightCarry ^ (left & right);
      const fours = (leftCarry & rightCarry) | (left & right & (leftCarry ^ rightCarry));
      const low = ~(twos | fours);
      out[word] = low & ~ones;
      out[words + word] = low & ones;
      out[2 * words + word] = twos & ~(ones | fours);
      out[3 * words + word] = twos & ones;
      out[4 * words + word] = fours & ~(ones | twos);
      out[5 * words + word] = fours & ones;
      out[6 * words + word] = fours & twos;
    }
  }
}
