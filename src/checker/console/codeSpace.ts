import type { Code } from '../../core/code';
import { times } from '../../core/values';
import { ANSWERS, answerTo, colorCounts, pack, tallyOf, type Answer } from '../../solver/packed';
import { codeOfNumber } from '../patterns';
import { agrees, countsFor, type Counts } from './codes';
import type { Wording } from './readers';

/** What a program said about a guess. */
export interface Clue {
  readonly guess: Code;
  readonly said: Partial<Counts>;
  readonly wording?: Wording | undefined;
}

export const fitsAll = (secret: Code, clues: readonly Clue[]): boolean =>
  clues.every(({ guess, said }) => agrees(said, countsFor(secret, guess)));

/** Sifts are remembered until they hold this many codes, which is 64 MB. */
const MOST_REMEMBERED = 16_000_000;

/** Every code of a shape, repeats included, by its number in peg order. There may be a million, so it is kept flat. */
export class CodeSpace {
  readonly all: Int32Array;
  /** What each of the engine's answers counts. */
  private readonly counts: readonly Counts[];
  private readonly packed: Int32Array;
  private readonly sifts = new Map<string, Int32Array>();
  private remembered = 0;

  constructor(
    private readonly length: number,
    private readonly kinds: number,
  ) {
    this.all = new Int32Array(kinds ** length);
    this.packed = new Int32Array(this.all.length);
    for (let code = 0; code < this.all.length; code++) {
      this.all[code] = code;
      this.packed[code] = ((this.packed[Math.floor(code / kinds)] ?? 0) << 4) | (code % kinds);
    }
    this.counts = times(ANSWERS, (answer) => {
      const { exact, misplaced } = tallyOf(answer, length);
      return { black: exact, white: misplaced };
    });
  }

  codeAt(number: number): Code {
    return codeOfNumber(number, this.length, this.kinds);
  }

  hasRepeats(code: number): boolean {
    let seen = 0;
    for (let place = 0; place < this.length; place++) {
      const bit = 1 << (((this.packed[code] ?? 0) >> (4 * place)) & 15);
      if (seen & bit) return true;
      seen |= bit;
    }
    return false;
  }

  /** Gives what this guess earns against a code. */
  judgeOf(guess: Code): (code: number) => Counts {
    const packed = pack(guess);
    const colors = colorCounts(packed, this.length);
    const answerBy = (code: number): Answer => answerTo('nice', packed, colors, this.packed[code] ?? 0, this.length);
    return (code) => this.counts[answerBy(code)] ?? { black: 0, white: 0 };
  }

  /** Gives whether a code could be the secret. */
  testOf({ guess, said }: Clue): (code: number) => boolean {
    const judge = this.judgeOf(guess);
    return (code) => agrees(said, judge(code));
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
    const fits = this.testOf(clue);
    for (const code of codes) if (fits(code)) room[count++] = code;
    const kept = room.slice(0, count);
    this.sifts.set(key, kept);
    this.remembered += count;
    return kept;
  }
}
