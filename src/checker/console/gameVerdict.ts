/** What one run shows about a program: that it is right, that it is wrong, or nothing for certain. */
import type { Code } from '../../core/code';
import type { Cause } from '../result';
import { countsFor, spelt } from './codes';
import type { Clue } from './codeSpace';
import { fewestClues } from './fewestClues';
import type { GameFault } from './findings';
import type { GameSetup } from './gameSetup';
import { cluesIn, type Try } from './transcript';

export interface WrongGame {
  readonly kind: 'wrong';
  /** Worked out only for the one run that is shown. */
  readonly fault: () => GameFault;
  readonly cause?: Cause;
  readonly printed?: string;
  /** The reader whose counts are wrong, if that is the fault. */
  readonly reader?: number;
  /** What holds instead, unless another run confirms the secret. */
  readonly otherwise?: GameVerdict;
}

export type GameVerdict =
  | { kind: 'right'; readers: readonly number[]; secret: Code }
  | WrongGame
  /** The secret was not found. `hasGivenUp` if the program clearly ended the game, as a limit of tries makes it. */
  | { kind: 'unfinished'; reader?: number; hasGivenUp?: boolean }
  | { kind: 'unclear' };

export const UNCLEAR: GameVerdict = { kind: 'unclear' };
export const PLAYS_ON: GameVerdict = { kind: 'wrong', fault: () => ({ kind: 'playsOn' }) };

/** Whether the verdicts leave a secret that the rules allow, or one that can still be guessed and then refused. */
export function hasSecret(setup: GameSetup, tries: readonly Try[], reader: number): boolean {
  const { space, assignment } = setup;
  const mayRepeat = assignment.repeats || assignment.dialogue?.repeatsInGuess !== false;
  return space.fitting(cluesIn(setup, tries, reader)).some((code) => mayRepeat || !space.hasRepeats(code));
}

export function wrongVerdict({ assignment }: GameSetup, secret: Code, { guess, said, wording }: Clue): GameFault {
  const words = wording && { actual: wording.said, expected: wording.with(countsFor(secret, guess)) };
  return { kind: 'verdict', pegs: assignment.pegs, secret, guess, actual: said, words };
}

export function contradictionIn(setup: GameSetup, tries: readonly Try[], reader: number): WrongGame {
  const { space, assignment } = setup;
  const fault = (): GameFault => ({
    kind: 'contradiction',
    verdicts: fewestClues(space, cluesIn(setup, tries, reader), assignment.repeats).map(({ guess, said, wording }) => ({
      guess: spelt(assignment.pegs, guess),
      said,
      words: wording?.said,
    })),
  });
  return { kind: 'wrong', fault, reader, printed: tries[0]?.printed };
}
