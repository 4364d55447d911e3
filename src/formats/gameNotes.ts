/** What is known of a game besides its board. Undo and Restart leave it as it is. */
import type { Peg, Pegs } from '../core/code';
import { HELP_KINDS, type Help } from '../core/help';
import { isListOf, isOneOf, isRecord, isText, type Check } from '../core/values';

export interface GameNotes {
  /** Its best score when a loss or Give Up first showed the secret. */
  readonly finalScore?: number;
  /** The files that it was loaded from. */
  readonly sources?: readonly string[];
  readonly help?: readonly Help[];
  /** In milliseconds. A game that was loaded has no start. */
  readonly startedAt?: number;
  readonly endedAt?: number;
  /** Rows below the winning one that were judged before it. */
  readonly early?: readonly number[];
  /** A challenge's latest position, as a save, from which it is resumed. */
  readonly challenge?: string;
  /** The date of a daily game. */
  readonly daily?: string;
  /** Practice, such as an earlier day's game, stays out of the statistics. */
  readonly isPractice?: boolean;
  /** How many rows a puzzle came with, and its level and seed unless it came from a file. */
  readonly given?: number;
  readonly level?: number;
  readonly seed?: number;
  readonly held?: Pegs;
  readonly crossed?: readonly Peg[];
}

const number: Check = (value) => typeof value === 'number';

const CHECKS: Record<keyof GameNotes, Check> = {
  finalScore: number,
  sources: isListOf(isText),
  help: isListOf((value) => isOneOf(HELP_KINDS, value)),
  startedAt: number,
  endedAt: number,
  early: isListOf(number),
  challenge: isText,
  daily: isText,
  isPractice: (value) => value === true,
  given: number,
  level: number,
  seed: number,
  held: isListOf((value) => value === null || number(value)),
  crossed: isListOf(number),
};

export const recallNotes = (stored: unknown): GameNotes =>
  Object.fromEntries(
    Object.entries(CHECKS).flatMap(([key, check]) =>
      isRecord(stored) && check(stored[key]) ? [[key, stored[key]]] : [],
    ),
  );
