import { COUNTS, MOST_COLORS, PLACE_PLANES } from './layout';
import { openPlaces, popcount, type CodeSet, type Packed } from './packed';

const PLANES = PLACE_PLANES + COUNTS * MOST_COLORS;

/** The plane of the codes that have this code's colour in this place. */
export function placePlane(code: Packed, place: number): number {
  return place * MOST_COLORS + ((code >> (4 * place)) & 15);
}

/** The plane of the codes that have more of this peg's colour than its rank. */
export function colorPlane(code: Packed, ranks: number, place: number): number {
  return PLACE_PLANES + ((ranks >> (4 * place)) & 15) * MOST_COLORS + ((code >> (4 * place)) & 15);
}

/** The carry of a full adder. Two of these and a third for their carries count six planes in three bits. */
export function carry(a: number, b: number, c: number): number {
  return (a & b) | (c & (a ^ b));
}

export function firstBits(count: number): number {
  return count >= 32 ? -1 : ~(-1 << count);
}

export function wordsFor(codes: CodeSet): number {
  return (codes.length + 31) >> 5;
}

/**
 * A set of codes turned on its side: one bit for each code, in a plane for each question such as "red in place 2?"
 * or "at least two reds?". Adding six planes then scores a guess against 32 codes at a time.
 */
export class Slices {
  words = 0;
  planes = new Int32Array(PLANES);
  /** After `matchColors`, one plane for each group: the codes with so many pegs in common. */
  common = new Int32Array(COUNTS);
  readonly groupSizes = new Int32Array(COUNTS);
  /** One bit for each colour that some code uses. */
  usedColors = 0;
  private readonly partSizes = new Int32Array(COUNTS);
  private size = 0;
  private lastWord = 0;

  constructor(private readonly pegs: number) {}

  load(set: CodeSet): void {
    const words = (this.words = wordsFor(set));
    if (this.common.length < COUNTS * words) {
      this.planes = new Int32Array(PLANES * words);
      this.common = new Int32Array(COUNTS * words);
    }
    this.size = set.length;
    this.lastWord = firstBits(set.length - 32 * (words - 1));
    this.usedColors = this.slice(set);
  }

  private slice(set: CodeSet): number {
    const { pegs, words } = this;
    const planes = this.planes.fill(0, 0, PLANES * words);
    // A place where all codes agree is left out, so that "no exact peg" means none that tells anything.
    const open = openPlaces(set);
    let used = 0;
    for (let index = 0; index < set.length; index++) {
      const word = index >> 5;
      for (let place = 0, seen = 0, code = set[index]!; place < pegs; place++, code >>= 4) {
        const color = code & 15;
        planes[(place * MOST_COLORS + color) * words + word]! |= ((open >> (4 * place)) & 1) << index;
        planes[(PLACE_PLANES + ((seen >> (3 * color)) & 7) * MOST_COLORS + color) * words + word]! |= 1 << index;
        seen += 1 << (3 * color);
        used |= 1 << color;
      }
    }
    return used;
  }

  matchColors(guess: Packed, ranks: number): void {
    const { planes, words, common, groupSizes } = this;
    const at0 = colorPlane(guess, ranks, 0) * words,
      at1 = colorPlane(guess, ranks, 1) * words,
      at2 = colorPlane(guess, ranks, 2) * words,
      at3 = colorPlane(guess, ranks, 3) * words,
      at4 = colorPlane(guess, ranks, 4) * words,
      at5 = colorPlane(guess, ranks, 5) * words;
    let one = 0,
      two = 0,
      three = 0,
      four = 0,
      five = 0,
      six = 0;
    for (let word = 0; word < words; word++) {
      const a = planes[at0 + word]!,
        b = planes[at1 + word]!,
        c = planes[at2 + word]!;
      const d = planes[at3 + word]!,
        e = planes[at4 + word]!,
        f = planes[at5 + word]!;
      const left = a ^ b ^ c;
      const right = d ^ e ^ f;
      const leftCarry = carry(a, b, c);
      const rightCarry = carry(d, e, f);
      const ones = left ^ right;
      const twos = leftCarry ^ rightCarry ^ (left & right);
      const fours = carry(leftCarry, rightCarry, left & right);
      common[word] = ~(ones | twos | fours);
      one += popcount((common[words + word] = ones & ~(twos | fours)));
      two += popcount((common[2 * words + word] = twos & ~(ones | fours)));
      three += popcount((common[3 * words + word] = twos & ones));
      four += popcount((common[4 * words + word] = fours & ~(ones | twos)));
      five += popcount((common[5 * words + word] = fours & ones));
      six += popcount((common[6 * words + word] = fours & twos));
    }
    common[words - 1]! &= this.lastWord;
    groupSizes[0] = this.size - one - two - three - four - five - six;
    groupSizes[1] = one;
    groupSizes[2] = two;
    groupSizes[3] = three;
    groupSizes[4] = four;
    groupSizes[5] = five;
    groupSizes[6] = six;
  }

  /** Puts every code in group 0, for a judge who does not tell the pegs in common. */
  ignoreColors(): void {
    this.common.fill(-1, 0, this.words)[this.words - 1]! &= this.lastWord;
    this.groupSizes[0] = this.size;
  }

  /** How many codes of a group have no exact peg. */
  countMissed(guess: Packed, group: number): number {
    const { planes, words, common } = this;
    const at0 = placePlane(guess, 0) * words,
      at1 = placePlane(guess, 1) * words,
      at2 = placePlane(guess, 2) * words,
      at3 = placePlane(guess, 3) * words,
      at4 = placePlane(guess, 4) * words,
      at5 = placePlane(guess, 5) * words;
    let missed = 0;
    for (let word = 0, at = group * words; word < words; word++, at++) {
      const left = planes[at0 + word]! | planes[at1 + word]! | planes[at2 + word]!;
      const right = planes[at3 + word]! | planes[at4 + word]! | planes[at5 + word]!;
      missed += popcount(common[at]! & ~(left | right));
    }
    return missed;
  }

  /** How many codes of a group have each number of exact pegs. The next call reuses the array. */
  countExact(guess: Packed, group: number): Int32Array {
    const { planes, words, common, partSizes } = this;
    const at0 = placePlane(guess, 0) * words,
      at1 = placePlane(guess, 1) * words,
      at2 = placePlane(guess, 2) * words,
      at3 = placePlane(guess, 3) * words,
      at4 = placePlane(guess, 4) * words,
      at5 = placePlane(guess, 5) * words;
    let one = 0,
      two = 0,
      three = 0,
      four = 0,
      five = 0,
      six = 0;
    for (let word = 0, at = group * words; word < words; word++, at++) {
      const members = common[at]!;
      const a = planes[at0 + word]!,
        b = planes[at1 + word]!,
        c = planes[at2 + word]!;
      const d = planes[at3 + word]!,
        e = planes[at4 + word]!,
        f = planes[at5 + word]!;
      const left = a ^ b ^ c;
      const right = d ^ e ^ f;
      const leftCarry = carry(a, b, c);
      const rightCarry = carry(d, e, f);
      const ones = members & (left ^ right);
      const twos = members & (leftCarry ^ rightCarry ^ (left & right));
      const fours = members & carry(leftCarry, rightCarry, left & right);
      one += popcount(ones & ~(twos | fours));
      two += popcount(twos & ~(ones | fours));
      three += popcount(ones & twos);
      if (fours === 0) continue;
      four += popcount(fours & ~(ones | twos));
      five += popcount(fours & ones);
      six += popcount(fours & twos);
    }
    partSizes[0] = this.groupSizes[group]! - one - two - three - four - five - six;
    partSizes[1] = one;
    partSizes[2] = two;
    partSizes[3] = three;
    partSizes[4] = four;
    partSizes[5] = five;
    partSizes[6] = six;
    return partSizes;
  }
}
