/** Codes, and the right answer to a guess. */
import type { ConsoleAssignment } from '../../assignment';
import type { Code } from '../../core/code';
import { marksFor, tally } from '../../core/judges';
import { times } from '../../core/values';

export interface Counts {
  readonly black: number;
  readonly white: number;
}

export function countsFor(secret: Code, guess: Code): Counts {
  const { exact, misplaced } = tally(marksFor('nice', secret, guess));
  return { black: exact, white: misplaced };
}

/** A count that was not said agrees with any. */
export const agrees = (said: Partial<Counts>, right: Counts): boolean =>
  (said.black ?? right.black) === right.black && (said.white ?? right.white) === right.white;

export const kindsIn = (code: Code): number => new Set(code).size;

export const hasRepeats = (code: Code): boolean => kindsIn(code) < code.length;

/** As the student's program spells it. */
export const spelt = (pegs: readonly string[], code: Code, separator = ' '): string =>
  code.map((peg) => pegs[peg]).join(separator);

export const guessesMayRepeat = ({ dialogue }: ConsoleAssignment): boolean => dialogue?.repeatsInGuess ?? true;

export const mayBeGuessed = (assignment: ConsoleAssignment, code: Code): boolean =>
  guessesMayRepeat(assignment) || !hasRepeats(code);

/** The kinds of peg in their order, from this one on and round again. */
export const codeFrom = ({ length, pegs }: ConsoleAssignment, first: number): Code =>
  times(length, (place) => (first + place) % pegs.length);

export const countWithoutRepeats = (length: number, kinds: number): number =>
  times(length, (place) => Math.max(0, kinds - place)).reduce((product, choices) => product * choices, 1);

export const secretCount = ({ length, pegs, repeats }: ConsoleAssignment): number =>
  repeats ? pegs.length ** length : countWithoutRepeats(length, pegs.length);
