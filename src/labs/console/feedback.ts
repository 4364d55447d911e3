/** Finds Code Black and Code White in whatever wording the student's program uses. */
import { times } from '../../core/values';
import type { Counts } from './codes';

export type Reader = (printed: string) => Counts | undefined;

const MOST_NUMBERS = 5;

const labelled =
  (pattern: (label: string) => string): Reader =>
  (printed) => {
    const [black, white] = ['black|黑', 'white|白'].map(
      (label) => new RegExp(pattern(`(?:${label})`), 'i').exec(printed)?.[1],
    );
    return black === undefined && white === undefined
      ? undefined
      : { black: Number(black ?? 0), white: Number(white ?? 0) };
  };

/** No digit, line break, comma or other colour word stands between a label and its number. */
const GAP = '(?:(?!black|white)[^\\d\\n,()-]){0,30}?';

const BY_LABEL: readonly Reader[] = [
  labelled((label) => `${label}${GAP}(-?\\d+)`),
  labelled((label) => `(-?\\d+)(?!\\s*[:：])${GAP}${label}`),
];

const byPosition =
  (blackAt: number, whiteAt: number): Reader =>
  (printed) => {
    const numbers = printed.match(/-?\d+/g) ?? [];
    return numbers.length > Math.max(blackAt, whiteAt)
      ? { black: Number(numbers[blackAt]), white: Number(numbers[whiteAt]) }
      : undefined;
  };

/**
 * Every way of reading output like this. Where it names black and white beside numbers, those names count;
 * otherwise any two of its numbers may be the ones. A program is right if one reading is right throughout.
 */
export function readersFor(printed: string): Reader[] {
  const named = BY_LABEL.filter((read) => read(printed));
  if (named.length > 0) return named;
  const positions = times(MOST_NUMBERS, (black) =>
    times(MOST_NUMBERS, (white) => (black === white ? [] : [byPosition(black, white)])),
  );
  return positions.flat(2).filter((read) => read(printed));
}

/** The number of tries that a closing message claims, if it claims one. */
export function claimedTries(printed: string): number | undefined {
  const unit = '(?:tries|try|guesses|guess|attempts?|turns?|rounds?)';
  const found =
    new RegExp(`(\\d+)[ \\t]*(?:${unit}\\b|次)`, 'i').exec(printed) ??
    /\b(?:tries|guesses|attempts)[ \t]*[:=][ \t]*(\d+)/i.exec(printed);
  return found ? Number(found[1]) : undefined;
}
