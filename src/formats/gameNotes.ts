/** What is known of a game besides its board. Undo and Restart leave it as it is. */
import * as v from 'valibot';
import type { Peg, Pegs } from '../core/code';
import { HELP_KINDS, type Help } from '../core/help';
import { isRecord } from '../core/values';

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

const number = v.number();

const SHAPES: { [Key in keyof GameNotes]-?: v.GenericSchema<GameNotes[Key]> } = {
  finalScore: number,
  sources: v.array(v.string()),
  help: v.array(v.picklist(HELP_KINDS)),
  startedAt: number,
  endedAt: number,
  early: v.array(number),
  challenge: v.string(),
  daily: v.string(),
  isPractice: v.literal(true),
  given: number,
  level: number,
  seed: number,
  held: v.array(v.nullable(number)),
  crossed: v.array(number),
};

/** A note of the wrong shape is dropped, and the others are kept. */
export const recallNotes = (stored: unknown): GameNotes =>
  Object.fromEntries(
    Object.entries<v.GenericSchema>(SHAPES).flatMap(([key, shape]) =>
      isRecord(stored) && v.is(shape, stored[key]) ? [[key, stored[key]]] : [],
    ),
  );
