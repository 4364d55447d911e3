/** The classic game's 1,296 codes, by their number in peg order, and the right answers for all pairs of them. */
import { englishNames, type Code } from '../../core/code';
import { CLASSIC } from '../../core/rules';
import { countOf, times } from '../../core/values';
import { answerTo, colorCounts, tallyOf, unpack } from '../../solver/packed';
import { CodeSpace } from '../../solver/space';
import type { Step } from '../java/steps';

export const COLOR_NAMES = englishNames(CLASSIC);
export const CODE_COUNT = CLASSIC.colors ** CLASSIC.pegs;

/** Makes a RowOfColors of each code, from strings as they are typed or, leniently, from the class's own constants. */
export const makeRows = (from: 'typed' | 'lenient'): Step => [
  'rows',
  'RowOfColors',
  CLASSIC.pegs,
  COLOR_NAMES.join(' '),
  from,
];

export interface Answers {
  readonly codes: readonly Code[];
  /** By row × 1,296 + other row. */
  readonly black: Uint8Array;
  readonly white: Uint8Array;
  /** By row × 6 + colour. */
  readonly count: Uint8Array;
}

let answers: Answers | undefined;

export function rightAnswers(): Answers {
  if (answers) return answers;
  const packed = new CodeSpace(CLASSIC).codes;
  const codes = Array.from(packed, (code) => unpack(code, CLASSIC.pegs));
  const [black, white] = [new Uint8Array(CODE_COUNT ** 2), new Uint8Array(CODE_COUNT ** 2)];
  packed.forEach((row, index) => {
    const counts = colorCounts(row, CLASSIC.pegs);
    packed.forEach((other, column) => {
      const { exact, misplaced } = tallyOf(answerTo('nice', row, counts, other, CLASSIC.pegs), CLASSIC.pegs);
      black[index * CODE_COUNT + column] = exact;
      white[index * CODE_COUNT + column] = misplaced;
    });
  });
  const count = Uint8Array.from(codes.flatMap((code) => times(CLASSIC.colors, (color) => countOf(code, color))));
  return (answers = { codes, black, white, count });
}

export const codeAt = (number: number): Code => rightAnswers().codes[number] ?? [];

/** As the student's program spells it. */
export const spelt = (number: number): string =>
  codeAt(number)
    .map((peg) => COLOR_NAMES[peg])
    .join(' ');

export interface Counts {
  readonly black: number;
  readonly white: number;
}

export function countsFor(secret: number, guess: number): Counts {
  const { black, white } = rightAnswers();
  return { black: black[secret * CODE_COUNT + guess] ?? 0, white: white[secret * CODE_COUNT + guess] ?? 0 };
}
