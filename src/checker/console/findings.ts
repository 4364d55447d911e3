/** The console lab's inputs and findings. They are plain data, which can be stored and told without the assignment. */
import type { Counts } from './codes';

/** A call on a RowOfColors. Codes and colours are known by their numbers. */
export interface RowCall {
  readonly kind: 'row';
  readonly name: string;
  readonly row: number;
  readonly takes: 'row' | 'color';
  readonly argument: number;
}

/** A run of Game.main, which its seed and the typed lines repeat. */
export interface GamePlay {
  readonly kind: 'game';
  readonly seed: number;
  readonly typed: readonly string[];
  readonly lastGuess?: number;
}

export type ConsoleInput = RowCall | GamePlay;

export type ConsoleFinding =
  | { kind: 'verdict'; secret: number; guess: number; actual: Counts }
  | { kind: 'contradiction'; verdicts: readonly { guess: number; said: Counts }[] }
  | { kind: 'tries'; expected: number; actual: readonly number[] }
  | { kind: 'endsEarly'; tries: number }
  | { kind: 'sameSecret'; secret: number; games: number }
  | { kind: 'readsNothing' | 'noVerdict' | 'playsOn' | 'unreadable' | 'identity' };
