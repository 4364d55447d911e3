/** How a game first ended. Its help is that of its notes, which take no more from then on. */
export interface GameResult {
  /** As a save. Notes that were stored without one get it from the game's first finished position. */
  readonly board?: string;
  /** Rows below the winning one that were judged before it. */
  readonly early?: readonly number[];
  readonly endedAt?: number;
}

/** What is known of a game besides its board. Undo and Restart leave it as it is. */
import * as v from 'valibot';
import type { Peg, Pegs } from '../core/code';
import { HELP_KINDS, type Help } from '../core/help';
import { isRecord } from '../core/values';

export interface GameNotes {
  /** Its best score when a loss or Give Up first showed the secret. */
  readonly finalScore?: number;
  /** Digests of the positions that it was loaded from or saved as, by which it knows a file as its own. */
  readonly filed?: readonly string[];
  /** Whose place in the high scores it shares. */
  readonly holder?: string;
  /** The files that it was loaded from. */
  readonly sources?: readonly string[];
  readonly help?: readonly Help[];
  /** In milliseconds. A game that was loaded has no start. */
  readonly startedAt?: number;
  readonly result?: GameResult;
  /** A challenge's latest position, as a save, from which it is resumed. */
  readonly challenge?: string;
  /** Tells a challenge from others on the same secret. The daily game and a twelve-character code have none. */
  readonly serial?: number;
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
  result: v.object({ board: v.optional(v.string()), early: v.optional(v.array(number)), endedAt: v.optional(number) }),
  filed: v.array(v.string()),
  holder: v.string(),
  challenge: v.string(),
  serial: v.pipe(number, v.integer(), v.minValue(0)),
  daily: v.string(),
  isPractice: v.literal(true),
  given: number,
  level: number,
  seed: number,
  held: v.array(v.nullable(number)),
  crossed: v.array(number),
};

/** A note of the wrong shape is dropped, and the others are kept. */
export function recallNotes(stored: unknown): GameNotes {
  if (!isRecord(stored)) return {};
  // Stored notes may have a result's parts on their own.
  const { endedAt, early } = stored;
  const hasEnded = endedAt !== undefined || early !== undefined;
  const notes: Record<string, unknown> = { ...(hasEnded && { result: { endedAt, early } }), ...stored };
  return Object.fromEntries(
    Object.entries<v.GenericSchema>(SHAPES).flatMap(([key, shape]) =>
      v.is(shape, notes[key]) ? [[key, notes[key]]] : [],
    ),
  );
}
