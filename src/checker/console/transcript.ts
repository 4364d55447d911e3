/** What a program has said to each guess of one run. */
import type { Code } from '../../core/code';
import { spelt, type Counts } from './codes';
import type { Clue } from './codeSpace';
import type { GameSetup } from './gameSetup';
import { asWord, isNumber, linesOf, shapeOf, withoutEchoes, type PrintedLine } from './output';
import { countsOf, type Reading } from './readers';

export interface Try {
  readonly guess: Code;
  /** What the program printed in answer: as it was, and as lines without its prompts. */
  readonly printed: string;
  readonly lines: readonly PrintedLine[];
  /** The lines whose like it had not printed before. */
  readonly newLines: readonly PrintedLine[];
  /** One for each reader. An assignment's pattern is the only reader where there is one. */
  readonly readings: readonly (Reading | undefined)[];
}

/** How much of a verdict is believed. */
export type CountsBelieved = (said: Counts) => Partial<Counts>;

export const bothCounts: CountsBelieved = (said) => said;
export const blackOnly: CountsBelieved = ({ black }) => ({ black });
export const whiteOnly: CountsBelieved = ({ white }) => ({ white });
export const whiteAsBlack: CountsBelieved = ({ white }) => ({ black: white });

/** Those that have found a verdict anywhere. */
export const readersOf = (tries: readonly Try[]): number[] =>
  [...(tries[0]?.readings.keys() ?? [])].filter((reader) => tries.some(({ readings }) => readings[reader]));

/** A last try without a verdict is no clue, since it may have been the win. */
export const judgedBy = (tries: readonly Try[], reader: number): readonly Try[] =>
  tries.at(-1)?.readings[reader] ? tries : tries.slice(0, -1);

export const cluesIn = (setup: GameSetup, tries: readonly Try[], reader: number, believed = bothCounts): Clue[] =>
  tries.map(({ guess, readings }) => {
    const { black, white } = believed(countsOf(readings[reader]));
    const isWhiteUntold = setup.verdicts.isCertain && readings[reader]?.white === undefined;
    return { guess, said: isWhiteUntold ? { black } : { black, white }, wording: readings[reader]?.wording };
  });

export const promptOf = (line: PrintedLine): string => line.map((token) => (isNumber(token) ? '#' : token)).join();

export class Transcript {
  private readonly heard: Try['readings'][] = [];
  private readonly prompts = new Set<string>();
  private readonly shapes = new Set<string>();
  private readonly guesses = new Set<string>();
  private readonly pegWords: readonly string[];

  constructor(private readonly setup: GameSetup) {
    this.pegWords = setup.assignment.pegs.map(asWord);
  }

  /** What comes before the first verdict is a prompt, whatever colours and numbers it names. */
  notePrompt(printed: string): void {
    for (const line of linesOf(printed).slice(-1)) this.prompts.add(promptOf(line));
  }

  add(guess: Code, printed: string): Try {
    this.guesses.add(spelt(this.pegWords, guess));
    const lines = linesOf(printed)
      .filter((line) => !this.prompts.has(promptOf(line)))
      .map((line) => withoutEchoes(line, this.pegWords, this.guesses, guess.length));
    const shapes = lines.map((line) => shapeOf(line, this.pegWords));
    const newLines = lines.filter((_, index) => !this.shapes.has(shapes[index] ?? ''));
    for (const shape of shapes) this.shapes.add(shape);
    const readings = this.setup.verdicts.read(printed, lines, this.heard);
    this.heard.push(readings);
    return { guess, printed, lines, newLines, readings };
  }
}
