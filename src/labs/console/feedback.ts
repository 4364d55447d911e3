/** Finds Code Black and Code White in whatever wording the student's program uses. */
import { times } from '../../core/values';
import type { Counts } from './codes';

export interface Reader {
  /** Whether it goes by the words black and white, rather than by the order of the numbers. */
  readonly byLabel: boolean;
  read(printed: string): Counts | undefined;
}

const MOST_NUMBERS = 5;

/** No digit, line break, comma or other colour word stands between a label and its number. */
const GAP = '(?:(?!black|white)[^\\d\\n,]){0,30}?';
const LAYOUTS = [(label: string) => `${label}${GAP}(-?\\d+)`, (label: string) => `(-?\\d+)(?!\\s*[:：])${GAP}${label}`];

/** A program may leave out a count of zero, and say so in words when both are. */
const NO_MATCH = /\b(?:nothing|none|no (?:match|hit|correct|colou?r|peg|black|white|code))|没有|全错/i;

/** The last match is the one to read where a program prints all its verdicts again each time. */
const BY_LABEL = LAYOUTS.flatMap((layout) =>
  [0, -1].map((which): Reader => ({
    byLabel: true,
    read(printed) {
      const [black, white] = ['black|黑', 'white|白'].map(
        (label) => [...printed.matchAll(new RegExp(layout(`(?:${label})`), 'gi'))].at(which)?.[1],
      );
      return black === undefined && white === undefined && !NO_MATCH.test(printed)
        ? undefined
        : { black: Number(black ?? 0), white: Number(white ?? 0) };
    },
  })),
);

const BY_POSITION = times(MOST_NUMBERS, (blackAt) =>
  times(MOST_NUMBERS, (whiteAt): Reader => ({
    byLabel: false,
    read(printed) {
      const numbers = printed.match(/-?\d+/g) ?? [];
      const [black, white] = [numbers[blackAt], numbers[whiteAt]];
      return black && white && blackAt !== whiteAt ? { black: Number(black), white: Number(white) } : undefined;
    },
  })),
).flat();

/** Every way of reading output like this, the likeliest first. A program is right if one reading is right throughout. */
export const readersFor = (printed: string): Reader[] =>
  [...BY_LABEL, ...BY_POSITION].filter((reader) => reader.read(printed));

/** The numbers that a closing message could be giving as the number of tries. */
export function claimedTries(printed: string): number[] {
  const patterns = [
    /(\d+)[ \t]*(?:(?:tries|try|guesses|guess|attempts?|turns?|rounds?)\b(?![ \t]*(?:[:=]|left|remain|to go))|次)/gi,
    /\b(?:tries|guesses|attempts)[ \t]*(?:[:=]|was|is)[ \t]*(\d+)/gi,
  ];
  return patterns.flatMap((pattern) => Array.from(printed.matchAll(pattern), ([, number]) => Number(number)));
}

/** The numbers outside the verdict, any of which may be the number of tries in words that we do not know. */
export const otherNumbers = (printed: string): number[] =>
  Array.from(printed.replace(/.*(?:black|white|黑|白).*/gi, '').matchAll(/\d+/g), Number);
