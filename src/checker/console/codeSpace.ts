import type { Code } from '../../core/code';
import { codeOfNumber } from '../patterns';
import { agrees, countsFor, type Counts } from './codes';

/** What a program said about a guess. */
export interface Clue {
  readonly guess: Code;
  readonly said: Partial<Counts>;
}

export const fitsAll = (secret: Code, clues: readonly Clue[]): boolean =>
  clues.every(({ guess, said }) => agrees(said, countsFor(secret, guess)));

/** Sifts are remembered until they hold this many codes, which is 64 MB. */
const MOST_REMEMBERED = 16_000_000;

/** Every code of a shape, repeats included, by its number in peg order. There may be a million, so it is kept flat. */
export class CodeSpace {
  readonly all: Int32Array;
  private readonly pegs: Uint8Array;
  private readonly unpaired: Int8Array;
  private readonly sifts = new Map<string, Int32Array>();
  private remembered = 0;

  constructor(
    private readonly length: number,
    private readonly kinds: number,
  ) {
    this.all = new Int32Array(kinds ** length);
    this.pegs = new Uint8Array(this.all.length * length);
    this.unpaired = new Int8Array(kinds);
    for (let code = 0; code < this.all.length; code++) {
      this.all[code] = code;
      for (let place = length - 1, rest = code; place >= 0; place--, rest = (rest / kinds) | 0)
        this.pegs[code * length + place] = rest % kinds;
    }
  }

  codeAt(number: number): Code {
    return codeOfNumber(number, this.length, this.kinds);
  }

  hasRepeats(code: number): boolean {
    let seen = 0;
    for (let place = 0; place < this.length; place++) {
      const bit = 1 << (this.pegs[code * this.length + place] ?? 0);
      if (seen & bit) return true;
      seen |= bit;
    }
    return false;
  }

  black(code: number, guess: Code): number {
    let count = 0;
    for (let place = 0; place < this.length; place++)
      if (this.pegs[code * this.length + place] === guess[place]) count++;
    return count;
  }

  /** Black and white together. */
  shared(code: number, guess: Code): number {
    const { unpaired, length } = this;
    for (let kind = 0; kind < this.kinds; kind++) unpaired[kind] = 0;
    for (const peg of guess) unpaired[peg] = (unpaired[peg] ?? 0) + 1;
    let count = 0;
    for (let place = 0; place < length; place++) {
      const peg = this.pegs[code * length + place] ?? 0;
      const left = unpaired[peg] ?? 0;
      unpaired[peg] = left - 1;
      if (left > 0) count++;
    }
    return count;
  }

  fits(code: number, { guess, said }: Clue): boolean {
    const black = this.black(code, guess);
    return (
      (said.black ?? black) === black && (said.white === undefined || this.shared(code, guess) - black === said.white)
    );
  }

  /** The codes that could be the secret. Games begin alike and grow by one clue, so most of the work is done already. */
  fitting(clues: readonly Clue[]): Int32Array {
    if (this.remembered > MOST_REMEMBERED) {
      this.sifts.clear();
      this.remembered = 0;
    }
    let codes = this.all;
    let key = '';
    for (const clue of clues) {
      if (codes.length === 0) break;
      key += `${clue.guess.join()}:${clue.said.black ?? ''}/${clue.said.white ?? ''} `;
      codes = this.sifts.get(key) ?? this.sift(codes, clue, key);
    }
    return codes;
  }

  private sift(codes: Int32Array, clue: Clue, key: string): Int32Array {
    const room = new Int32Array(codes.length);
    let count = 0;
    for (const code of codes) if (this.fits(code, clue)) room[count++] = code;
    const kept = room.slice(0, count);
    this.sifts.set(key, kept);
    this.remembered += count;
    return kept;
  }
}
