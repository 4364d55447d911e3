/** Finds Code Black and Code White by their labels, in whatever layout the student's program uses. */
import type { Counts } from './codes';
import { isNumber, type PrintedLine, type Token } from './output';

type Label = keyof Counts;

/** A count that the output leaves out is undefined. */
export interface Reading extends Partial<Counts> {
  /** Whether each label had just one number to go with it. */
  readonly isPlain: boolean;
}

const NAMES: Readonly<Record<string, Label | undefined>> = {
  __proto__: undefined,
  ...Object.fromEntries(['black', 'blacks', 'bull', 'bulls', '黑'].map((word) => [word, 'black'])),
  ...Object.fromEntries(['white', 'whites', 'cow', 'cows', '白'].map((word) => [word, 'white'])),
};

const PLACE = '(place|position|spot|slot|location)';
const MEANS_WHITE = new RegExp(
  `misplaced|partial|elsewhere|(wrong|incorrect|different|other|not( \\w+){1,3}) ${PLACE}|out of place|位 置 (错|不)`,
);
const MEANS_BLACK = new RegExp(`exact|(right|correct|same)( \\w+){0,2} ${PLACE}|in place|位 置 (都 |也 )?(正|对)`);
/** No label is longer, and no pattern sees more. */
const LONGEST_LABEL = 24;

/** "White (not counting black)" is white: the first name counts, and a description only where there is none. */
function labelOf(words: readonly Token[]): Label | undefined {
  const named = words.find((word) => NAMES[word]);
  if (named !== undefined) return NAMES[named];
  const text = words.filter((word) => !/^[,;|:=]$/.test(String(word))).join(' ');
  if (MEANS_WHITE.test(text)) return 'white';
  return MEANS_BLACK.test(text) ? 'black' : undefined;
}

type Found = readonly [Label | undefined, number];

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
    return clauses(whole, 'before').map(([words, number]): Found => [labelOf(words), number]);
  });

/** In "Guess 3: black …" the 3 is no count. */
const labelsAfter = (lines: readonly PrintedLine[]): Found[] =>
  lines.flatMap((line) =>
    clauses(line, 'after').map(([words, number]): Found => [words[0] === ':' ? undefined : labelOf(words), number]),
  );

/** "2A1B", as the game is scored in China. */
const lettersAfter = (lines: readonly PrintedLine[]): Found[] =>
  lines.flatMap((line) =>
    line.flatMap((token, at): Found[] => {
      const [a, white, b] = line.slice(at + 1, at + 4);
      return isNumber(token) && a === 'a' && isNumber(white) && b === 'b'
        ? [
            ['black', token],
            ['white', white],
          ]
        : [];
    }),
  );

/** A table whose last two columns are headed with the labels. */
function labelsAbove(lines: readonly PrintedLine[]): Found[] {
  let heads: (Label | undefined)[] = [];
  return lines.flatMap((line): Found[] => {
    const numbers = line.filter(isNumber);
    const names = line.flatMap((word) => NAMES[word] ?? []);
    if (numbers.length === 0 && names.length === 2) heads = names;
    return numbers.length < 2 ? [] : numbers.slice(-2).map((number, column) => [heads[column], number]);
  });
}

const LAYOUTS = [labelsBefore, labelsAfter, lettersAfter, labelsAbove];

/**
 * What each reader makes of the lines. There are two readers for each layout, one for the last verdict and one for the
 * first, since a program may print all its rows again each time.
 */
export const readingsOf = (lines: readonly PrintedLine[]): (Reading | undefined)[] =>
  LAYOUTS.flatMap((layout) => {
    const found = layout(lines);
    const blacks = found.flatMap(([label, number]) => (label === 'black' ? number : []));
    const whites = found.flatMap(([label, number]) => (label === 'white' ? number : []));
    const isPlain = blacks.length === 1 && whites.length === 1;
    return [-1, 0].map((which) =>
      blacks.length + whites.length > 0 ? { black: blacks.at(which), white: whites.at(which), isPlain } : undefined,
    );
  });

/** A program may leave out a count of zero. */
export const countsOf = ({ black = 0, white = 0 }: Partial<Counts> = {}): Counts => ({ black, white });
