import { CLASSIC } from '../../core/rules';
import { times } from '../../core/values';
import { CODE_COUNT, countsFor, spelt, type Counts } from './codes';
import { answerTo, type Manner } from './openings';
import { isNumber, linesOf, shapeOf, withoutEchoes, type Line } from './output';
import { countsOf, READERS, type Reading } from './readers';

/** 1234, 3456 and 5612, of which one earns a Code White against nearly any secret. */
const OPENINGS = [51, 569, 1045];
const MOST_TRIES = 30;
/** Some programs allow only eight or ten tries. */
const LATEST_NEAR_MISS = 5;
const ALL_CODES = times(CODE_COUNT, (code) => code);

const promptOf = (line: Line): string => line.map((token) => (isNumber(token) ? '#' : token)).join();

export type Agreement = (said: Counts, right: Counts) => boolean;

export const inFull: Agreement = (said, right) => said.black === right.black && said.white === right.white;
export const inBlack: Agreement = (said, right) => said.black === right.black;
export const swapped: Agreement = (said, right) => said.white === right.black;

export interface Try {
  readonly guess: number;
  /** What the program printed in answer: as it was, and as lines without its prompts. */
  readonly printed: string;
  readonly lines: readonly Line[];
  /** The lines whose like it had not printed before. */
  readonly fresh: readonly Line[];
  /** One for each of the READERS. */
  readonly readings: readonly (Reading | undefined)[];
}

/** Plays against a program whose secret is unknown, choosing each guess from what it has printed so far. */
export class Player {
  readonly tries: Try[] = [];
  readonly typed: string[] = [];
  /** The answer to the winning guess, typed a second time because the program went on reading. */
  encore: Try | undefined;
  /** Whether the game proper is over, so that the input which follows may well upset the program. */
  hasStopped = false;
  /** The guess that is being typed, or that waits for its verdict. */
  private pending: number | undefined;
  private toType: string[] = [];
  private readonly prompts = new Set<string>();
  private readonly shapes = new Set<string>();

  constructor(private readonly manner: Manner) {}

  /** Whether a guess has been typed in full and the program has not asked for more since. */
  get awaitsVerdict(): boolean {
    return this.pending !== undefined && this.toType.length === 0;
  }

  /** The next line of input, given what was printed since the last. Empty to stop the program. */
  nextLine(printed: string): string {
    const line = this.typed.length < this.manner.questions ? answerTo(printed) : this.nextColors(printed);
    if (line !== undefined) this.typed.push(line);
    return line === undefined ? '' : `${line}\n`;
  }

  /** Takes in the answer to the guess that has just been typed. */
  hear(printed: string): void {
    const { pending: guess } = this;
    if (guess === undefined) return;
    const guesses = new Set([guess, ...this.tries.map((other) => other.guess)].map(spelt));
    const lines = linesOf(printed)
      .filter((line) => !this.prompts.has(promptOf(line)))
      .map((line) => withoutEchoes(line, guesses));
    const fresh = lines.filter((line) => !this.shapes.has(shapeOf(line)));
    const heard = { guess, printed, lines, fresh, readings: READERS.map((read) => read(lines)) };
    for (const line of lines) this.shapes.add(shapeOf(line));
    if (this.hasStopped) this.encore = heard;
    else this.tries.push(heard);
    this.pending = undefined;
  }

  /** The secrets that agree with a reader's verdicts, as far as `agree` compares them. */
  secretsFitting(reader: number, agree: Agreement, tries: readonly Try[] = this.tries): number[] {
    return tries.reduce((secrets, { guess, readings }) => {
      const said = countsOf(readings[reader]);
      return secrets.filter((secret) => agree(said, countsFor(secret, guess)));
    }, ALL_CODES);
  }

  /** Those that have found a label anywhere. */
  get readers(): number[] {
    return READERS.flatMap((_, reader) => (this.tries.some(({ readings }) => readings[reader]) ? reader : []));
  }

  private nextColors(printed: string): string | undefined {
    // What comes before the first verdict is a prompt, whatever colours and numbers it names.
    if (this.tries.length === 0 && !this.awaitsVerdict) {
      for (const line of linesOf(printed).slice(-1)) this.prompts.add(promptOf(line));
    }
    if (this.toType.length > 0) return this.toType.shift();
    this.hear(printed);
    if (this.hasStopped) return undefined;
    const isWon = this.isWon();
    this.pending = isWon ? this.tries.at(-1)?.guess : this.choose();
    this.hasStopped = isWon || this.pending === undefined;
    if (this.pending === undefined) return undefined;
    this.toType = this.manner.isOneLine ? [spelt(this.pending)] : spelt(this.pending).split(' ');
    return this.toType.shift();
  }

  /**
   * "0 black 4 white" can be read as four black, so it is a win only if every reading that still fits agrees.
   * A program may also congratulate without giving a verdict, and then offer another game.
   */
  private isWon(): boolean {
    const [last, before] = [this.tries.at(-1), this.tries.slice(0, -1)];
    if (!last) return false;
    const { readers } = this;
    // With swapped labels, four misplaced pegs pass for a win. Only further guesses can tell.
    const isAmbiguous = this.tries.length === 1 || last.fresh.length === 0;
    if (isAmbiguous && readers.some((reader) => this.secretsFitting(reader, swapped).length > 0)) return false;
    const fitting = readers.filter((reader) => this.secretsFitting(reader, inFull).length > 0);
    if (fitting.length > 0) return fitting.every((reader) => last.readings[reader]?.black === CLASSIC.pegs);
    return readers.some(
      (reader) =>
        !last.readings[reader] &&
        last.fresh.length > 0 &&
        this.secretsFitting(reader, inFull, before).includes(last.guess),
    );
  }

  /** If the verdicts contradict each other, one of the two numbers may still lead to the secret, and so to the fault. */
  private choose(): number | undefined {
    if (this.tries.length < OPENINGS.length) return OPENINGS[this.tries.length];
    if (this.tries.length >= MOST_TRIES) return undefined;
    const tried = new Set(this.tries.map(({ guess }) => guess));
    for (const agree of [inFull, inBlack, swapped]) {
      for (const reader of this.readers) {
        const untried = this.secretsFitting(reader, agree).filter((secret) => !tried.has(secret));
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
    return ALL_CODES.find(isNear) ?? secret;
  }
}
