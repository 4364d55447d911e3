/** What is known of a game besides its board. Undo and Restart leave it as it is. */
import type { Peg, Pegs } from '../core/code';
import { HELP_KINDS, type Help } from '../core/help';
import { isOneOf, isRecord } from '../core/values';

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
  /** The date of a daily game. One for an earlier day is practice. */
  readonly daily?: string;
  readonly isPractice?: boolean;
  /** How many rows a puzzle came with, and its level and seed unless it came from a file. */
  readonly given?: number;
  readonly level?: number;
  readonly seed?: number;
  readonly held?: Pegs;
  readonly crossed?: readonly Peg[];
}

type Check = (value: unknown) => boolean;

const number: Check = (value) => typeof value === 'number';
const text: Check = (value) => typeof value === 'string';
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);

const CHECKS: Record<keyof GameNotes, Check> = {
  finalScore: number,
  sources: listOf(text),
  help: listOf((value) => isOneOf(HELP_KINDS, value)),
  startedAt: number,
  endedAt: number,
  early: listOf(number),
  challenge: text,
  daily: text,
  isPractice: (value) => value === true,
  given: number,
  level: number,
  seed: number,
  held: listOf((value) => value === null || number(value)),
  crossed: listOf(number),
};

export const recallNotes = (stored: unknown): GameNotes =>
  Object.fromEntries(
    Object.entries(CHECKS).flatMap(([key, check]) =>
      isRecord(stored) && check(stored[key]) ? [[key, stored[key]]] : [],
    ),
  );
