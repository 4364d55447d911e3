/** Finds Code Black and Code White by their labels, in whatever layout the student's program uses. */
import { COUNT_NAMES, ownCountOf, usualCountOf, type Count, type OwnLabels } from '../../assignment';
import type { Counts } from './codes';
import { isNumber, type PrintedLine, type Token } from './output';

/** A verdict as the program has worded it. */
export interface Wording {
  readonly said: string;
  /** The same words with other counts. Undefined if they have no place for one. */
  readonly with: (counts: Counts) => string | undefined;
}

/** A count that the output leaves out is undefined. */
export interface Reading extends Partial<Counts> {
  /** Whether each label had just one number to go with it. */
  readonly isPlain: boolean;
  /** Known only where an assignment's pattern has found it. */
  readonly wording?: Wording | undefined;
}

/** No label is longer, and no pattern sees more. */
const LONGEST_LABEL = 24;

/** A number, with the words that may be its label. */
type Found = readonly [label: readonly Token[], number];

/** Each number of a line with the words on one side of it, up to the next number. */
function clauses(line: PrintedLine, side: 'before' | 'after'): [Token[], number][] {
  const found: [Token[], number][] = [];
  let words: Token[] = [];
  for (const token of side === 'before' ? line : line.toReversed()) {
    if (!isNumber(token)) words.push(token);
    else {
      const nearest = words.slice(-LONGEST_LABEL);
      found.push([side === 'before' ? nearest : nearest.reverse(), token]);
      words = [];
    }
  }
  return side === 'before' ? found : found.reverse();
}

/** A number alone on its line belongs to the line above. */
const labelsBefore = (lines: readonly PrintedLine[]): Found[] =>
  lines.flatMap((line, index) => {
    const above = lines[index - 1] ?? [];
    const whole = isNumber(line[0]) && line.length === 1 && !above.some(isNumber) ? [...above, ...line] : line;
    return clauses(whole, 'before');
  });

/** In "Guess 3: black …" the 3 is no count. */
const labelsAfter = (lines: readonly PrintedLine[]): Found[] =>
  lines.flatMap((line) =>
    clauses(line, 'after').map(([words, number]): Found => [words[0] === ':' ? [] : words, number]),
  );

/** "2A1B", as the game is scored in China. */
const lettersAfter = (lines: readonly PrintedLine[]): Found[] =>
  lines.flatMap((line) =>
    line.flatMap((token, at): Found[] => {
      const [a, white, b] = line.slice(at + 1, at + 4);
      return isNumber(token) && a === 'a' && isNumber(white) && b === 'b'
        ? [
            [['black'], token],
            [['white'], white],
          ]
        : [];
    }),
  );

/** A table whose last two columns are headed with the labels. */
function labelsAbove(lines: readonly PrintedLine[], own: OwnLabels): Found[] {
  let heads: Token[] = [];
  return lines.flatMap((line): Found[] => {
    const numbers = line.filter(isNumber);
    const usual = line.filter((word) => COUNT_NAMES[word]);
    const names = usual.length === 2 ? usual : line.filter((word) => COUNT_NAMES[word] ?? ownCountOf(own, [`${word}`]));
    if (numbers.length === 0 && names.length === 2) heads = names;
    return numbers.length < 2 ? [] : numbers.slice(-2).map((number, at) => [heads.slice(at, at + 1), number]);
  });
}

const LAYOUTS = [labelsBefore, labelsAfter, lettersAfter, labelsAbove];

/** An edition's own label counts only where no number has a usual one, so that it never spoils a reading. */
function numbersFor(count: Count, found: readonly Found[], own: OwnLabels): number[] {
  const labelled = found.map(([label, number]) => {
    const words = label.map(String).filter((word) => !/^[,;|:=]$/.test(word));
    return { number, words, usual: usualCountOf(words) };
  });
  const byUsual = labelled.filter(({ usual }) => usual === count);
  const byOwn = labelled.filter(({ usual, words }) => !usual && ownCountOf(own, words) === count);
  return (byUsual.length > 0 ? byUsual : byOwn).map(({ number }) => number);
}

/**
 * What each reader makes of the lines. There are two readers for each layout, one for the last verdict and one for the
 * first, since a program may print all its rows again each time.
 */
export const readingsOf = (lines: readonly PrintedLine[], own: OwnLabels): (Reading | undefined)[] =>
  LAYOUTS.flatMap((layout) => {
    const found = layout(lines, own);
    const blacks = numbersFor('black', found, own);
    const whites = numbersFor('white', found, own);
    const isPlain = blacks.length === 1 && whites.length === 1;
    return [-1, 0].map((which) =>
      blacks.length + whites.length > 0 ? { black: blacks.at(which), white: whites.at(which), isPlain } : undefined,
    );
  });

/** A program may leave out a count of zero. */
export const countsOf = ({ black = 0, white = 0 }: Partial<Counts> = {}): Counts => ({ black, white });
