/** The rows and arguments on which a method of the row class is tried, with its right answers. */
import type { ConsoleAssignment } from '../../assignment';
import { seededBy } from '../../core/chance';
import type { Code } from '../../core/code';
import { times } from '../../core/values';
import { codeOfNumber, coveringPairs, numberOfCode, shuffled, type Pair } from '../patterns';
import { guessesMayRepeat, hasRepeats } from './codes';
import { CodeSpace } from './codeSpace';
import type { RowMethod } from './consoleMethods';
import type { Quantity } from './findings';

/** More calls than this take too long, however quick the method is. */
const MOST_CALLS = 2_000_000;
/** Making a row costs far more than a call. */
const MOST_ROWS = 8000;
const ADDED_PAIRS = 1000;

export interface Cases {
  readonly pairAt: (index: number) => Pair;
  readonly right: Uint8Array;
}

export interface CoveringCases extends Cases {
  readonly pairs: readonly Pair[];
}

/** Each row with each argument. Both are lists of numbers. */
export interface AllCases extends Cases {
  readonly rows: Int32Array;
  readonly args: Int32Array;
}

/** Which of a call's two rows may use a peg twice. */
export interface Repeats {
  readonly inRow: boolean;
  readonly inArgument: boolean;
}

/** The row is the secret and the argument the guess, but colours are counted in both. */
export function repeatsFor(assignment: ConsoleAssignment, counts: Quantity): Repeats {
  const inArgument = guessesMayRepeat(assignment);
  return { inRow: assignment.repeats || (counts === 'color' && inArgument), inArgument };
}

function remembered<T>(
  make: (length: number, kinds: number, method: RowMethod, repeats: Repeats) => T,
): (assignment: ConsoleAssignment, method: RowMethod, repeats: Repeats) => T {
  const made = new Map<string, T>();
  return ({ length, pegs }, method, repeats) => {
    const key = JSON.stringify([length, pegs.length, method.counts, repeats]);
    const cases = made.get(key) ?? make(length, pegs.length, method, repeats);
    made.set(key, cases);
    return cases;
  };
}

/** Each pattern of repeats, the smallest first. */
export const coveringCases = remembered((length, kinds, method, repeats): CoveringCases => {
  const pairs =
    method.counts === 'color'
      ? rowsToCountIn(length, kinds, repeats).flatMap((row) => times(kinds, (color): Pair => [row, [color]]))
      : allowedPairs(length, kinds, repeats);
  const right = Uint8Array.from(pairs, (pair) => method.rightAnswer(pair));
  return { pairs, right, pairAt: (index) => pairs[index] ?? [[], []] };
});

/** Few patterns are without repeats, so seeded pairs are added to bring each colour to each place. */
function allowedPairs(length: number, kinds: number, { inRow, inArgument }: Repeats): Pair[] {
  const covering = coveringPairs(length, kinds);
  if (inRow && inArgument) return covering;
  const random = seededBy('pairs without repeats');
  const colors = times(kinds, (color) => color);
  const drawn = (mayRepeat: boolean): Code =>
    mayRepeat ? times(length, () => Math.floor(random() * kinds)) : shuffled(colors, random).slice(0, length);
  return [
    ...covering.filter(([row, other]) => (inRow || !hasRepeats(row)) && (inArgument || !hasRepeats(other))),
    ...times(ADDED_PAIRS, (): Pair => [drawn(inRow), drawn(inArgument)]),
  ];
}

function rowsToCountIn(length: number, kinds: number, repeats: Repeats): Code[] {
  const numbers =
    kinds ** length <= MOST_ROWS
      ? times(kinds ** length, (number) => number)
      : allowedPairs(length, kinds, repeats).map(([row]) => numberOfCode(row, kinds));
  return [...new Set(numbers)]
    .sort((a, b) => a - b)
    .map((number) => codeOfNumber(number, length, kinds))
    .filter((row) => repeats.inRow || !hasRepeats(row));
}

/** Undefined where they are too many, or where the covering cases are all that there are. */
export const allCases = remembered((length, kinds, { counts }, { inRow, inArgument }): AllCases | undefined => {
  if (counts === 'color' || kinds ** length > MOST_ROWS) return undefined;
  const space = new CodeSpace(length, kinds);
  const rows = space.all.filter((code) => inRow || !space.hasRepeats(code));
  const args = space.all.filter((code) => inArgument || !space.hasRepeats(code));
  if (rows.length * args.length > MOST_CALLS) return undefined;
  const right = new Uint8Array(rows.length * args.length);
  let index = 0;
  for (const number of rows) {
    const judge = space.judgeOf(space.codeAt(number));
    for (const other of args) right[index++] = judge(other)[counts];
  }
  const pairAt = (at: number): Pair => [
    space.codeAt(rows[Math.floor(at / args.length)] ?? 0),
    space.codeAt(args[at % args.length] ?? 0),
  ];
  return { rows, args, right, pairAt };
});
