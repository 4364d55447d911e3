/** The console lab's inputs and findings. They are plain data, which can be stored and told without the assignment. */
import type { Code } from '../../core/code';
import type { Counts } from './codes';

/** What a method of the row class counts: one colour, Code Black or Code White. */
export type Quantity = 'color' | keyof Counts;

/** A call on a row. Its codes are indices into `pegs`. */
export interface RowCall {
  readonly kind: 'row';
  readonly name: string;
  readonly counts: Quantity;
  readonly pegs: readonly string[];
  readonly row: Code;
  /** The other row, or the one colour. */
  readonly argument: Code;
}

/** A run of the game's main, which its seed and the typed lines repeat. */
export interface GamePlay {
  readonly kind: 'game';
  /** The game's class. */
  readonly owner: string;
  readonly seed: number;
  readonly typed: readonly string[];
  readonly lastGuess?: string;
}

export type ConsoleInput = RowCall | GamePlay;

/** A verdict has no `white` if the program does not tell that. */
export type GameFault =
  | { kind: 'verdict'; pegs: readonly string[]; secret: Code; guess: Code; actual: Partial<Counts> }
  | { kind: 'contradiction'; verdicts: readonly { guess: string; said: Partial<Counts> }[] }
  | { kind: 'tries'; expected: number; actual: readonly number[] }
  | { kind: 'guessLength'; expected: number; actual: number }
  | { kind: 'endsEarly'; tries: number }
  | { kind: 'sameSecret'; secret: string; games: number }
  | { kind: 'samePeg'; place: number; peg: string; games: number }
  | { kind: 'pegNeverDrawn'; pegs: readonly string[]; games: number }
  | { kind: 'neverRepeats' | 'oneKindOnly'; games: number }
  | { kind: 'repeatInSecret'; secret: string }
  | { kind: 'readsNothing'; isLineEach: boolean }
  | { kind: 'unmatched'; pattern: string; isTooSlow: boolean }
  | { kind: 'noVerdict' | 'playsOn' | 'unreadable' | 'neverWon' | 'identity' };

/** `owner` is the game's class. */
export type ConsoleFinding = GameFault & { owner: string };
