import { CLASSIC } from '../../core/rules';
import { times } from '../../core/values';
import { CODE_COUNT, codeAt, COLOR_NAMES, countsFor, type Counts } from './codes';
import { readersFor, type Reader } from './feedback';

/** 1234, 3456 and 5612: whatever the secret, one of them earns a Code White. */
const OPENINGS = [51, 569, 1045];
const MOST_TRIES = 30;
/** Some programs allow only eight or ten tries. */
const LATEST_NEAR_MISS = 5;

type Agreement = (said: Counts, right: Counts) => boolean;

const inFull: Agreement = (said, right) => said.black === right.black && said.white === right.white;

export interface Try {
  readonly guess: number;
  /** What the program printed in answer. */
  printed: string;
}

/** Plays against a program whose secret is unknown, choosing each guess from what it has printed so far. */
export class Player {
  readonly tries: Try[] = [];
  /** Whether the program gave a verdict on a further guess after it had said four Code Black. */
  playedOnAfterWin = false;
  private toType: string[] = [];
  private afterWin = false;
  private done = false;

  get readers(): Reader[] {
    return readersFor(this.tries[0]?.printed ?? '');
  }

  /** Whether a guess has been typed in full and the program has not asked for more since. */
  get isWaitingForVerdict(): boolean {
    return !this.hasStopped && this.toType.length === 0;
  }

  /** Whether the game proper is over, so that the input which follows may well upset the program. */
  get hasStopped(): boolean {
    return this.done || this.afterWin;
  }

  /** The next line of input, given what was printed since the last. Empty for the end of input. */
  nextLine(printed: string): string {
    if (this.toType.length === 0 && !this.done) {
      this.hear(printed);
      const guess = this.afterWin ? OPENINGS[0] : this.choose();
      this.done ||= guess === undefined;
      if (guess !== undefined && !this.done) {
        if (!this.afterWin) this.tries.push({ guess, printed: '' });
        this.toType = codeAt(guess).map((peg) => `${COLOR_NAMES[peg] ?? ''}\n`);
      }
    }
    return this.toType.shift() ?? '';
  }

  /** Takes in the answer to the guess that has just been typed. */
  hear(printed: string): void {
    const last = this.tries.at(-1);
    if (!last || this.done || this.toType.length > 0) return;
    if (this.afterWin) {
      this.playedOnAfterWin = this.likeliest.some((reader) => reader.byLabel && reader.read(printed));
      this.done = true;
      return;
    }
    last.printed = printed;
    // "0 black 4 white" can be read as four black, so it is a win only if every reading that still fits agrees.
    // A program may also congratulate without giving a verdict, and then offer another game.
    const { likeliest } = this;
    this.afterWin =
      likeliest.length > 0 &&
      likeliest.every((reader) => (reader.read(printed)?.black ?? CLASSIC.pegs) === CLASSIC.pegs);
  }

  /** The readings that some secret fits, and of those the ones by label if there are any. */
  private get likeliest(): Reader[] {
    const fits = (reader: Reader): boolean => this.secretsFitting(reader).length > 0;
    const byLabel = this.readers.filter((reader) => reader.byLabel && fits(reader));
    return byLabel.length > 0 ? byLabel : this.readers.filter(fits);
  }

  /** The secrets that agree with every verdict, as far as `agree` compares them. */
  secretsFitting(reader: Reader, agree: Agreement = inFull): number[] {
    const verdicts = this.tries.flatMap(({ guess, printed }) => {
      const said = reader.read(printed);
      return said ? [{ guess, said }] : [];
    });
    return times(CODE_COUNT, (secret) => secret).filter((secret) =>
      verdicts.every(({ guess, said }) => agree(said, countsFor(secret, guess))),
    );
  }

  /** If the verdicts contradict each other, one of the two numbers may still lead to the secret, and so to the fault. */
  private choose(): number | undefined {
    if (this.tries.length < OPENINGS.length) return OPENINGS[this.tries.length];
    if (this.tries.length >= MOST_TRIES) return undefined;
    const agreements: Agreement[] = [
      inFull,
      (said, right) => said.black === right.black,
      (said, right) => said.white === right.black,
    ];
    for (const agree of agreements) {
      for (const reader of this.readers) {
        const untried = this.secretsFitting(reader, agree).filter((secret) =>
          this.tries.every(({ guess }) => guess !== secret),
        );
        const guess = untried[untried.length >> 1];
        if (guess !== undefined) return untried.length === 1 && agree === inFull ? this.nearMissOr(guess) : guess;
      }
    }
    return undefined;
  }

  /** Three Code Black must not end the game, so the known secret is first missed by one peg. */
  private nearMissOr(secret: number): number {
    const isNear = (guess: number): boolean => countsFor(secret, guess).black === CLASSIC.pegs - 1;
    if (this.tries.length > LATEST_NEAR_MISS || this.tries.some(({ guess }) => isNear(guess))) return secret;
    return times(CODE_COUNT, (guess) => guess).find(isNear) ?? secret;
  }
}
