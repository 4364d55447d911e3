/** The session as it is kept across a reload. Games are stored in the row form, so one parser checks them. */
import * as v from 'valibot';
import type { Game } from '../core/game';
import { JUDGES, type Judge } from '../core/judges';
import { isEdition, LIMITS, withoutPictures, type Rules } from '../core/rules';
import { isOneOf, isRecord } from '../core/values';
import { recallNotes, type GameNotes } from './gameNotes';
import { readSave } from './save/readSave';
import { writeSave } from './save/writeSave';

const VERSION = 1;

export interface Step {
  readonly id: string;
  readonly game: Game;
}

export interface History {
  readonly steps: readonly Step[];
  /** The current step; -1 before the first game. */
  readonly index: number;
  readonly judge: Judge | null;
  /** By game id, the latest last. */
  readonly notes: ReadonlyMap<string, GameNotes>;
}

export interface Remembered {
  version: typeof VERSION;
  /** A game of an edition has its rules with it, since their file may change. */
  steps: { id: string; save: string; edition?: Rules }[];
  index: number;
  judge: Judge | null;
  notes?: [id: string, notes: GameNotes][];
}

const within = ([least, most]: readonly [number, number]): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const EDITION: v.GenericSchema<Rules> = v.object({
  pegSet: v.picklist(['animals', 'colors']),
  pegs: within(LIMITS.pegs),
  colors: within(LIMITS.colors),
  rows: within(LIMITS.rows),
  repeats: v.boolean(),
  kinds: v.array(v.object({ letter: v.string(), name: v.string() })),
  score: v.object({
    exact: v.number(),
    misplaced: v.number(),
    message: v.string(),
    comments: v.array(v.object({ from: v.number(), text: v.string() })),
  }),
  highscores: v.number(),
});

// This is written after a move, so only the undo steps nearest the current one are kept.
const REACH = 30;
const CHARACTER_BUDGET = 20_000;
const NOTED_GAMES = 100;

const texts = new WeakMap<Game, string>();

function textOf(game: Game): string {
  const text = texts.get(game) ?? writeSave(game, 'rows');
  texts.set(game, text);
  return text;
}

export const rememberStep = ({ id, game }: Step): Remembered['steps'][number] => ({
  id,
  save: textOf(game),
  ...(isEdition(game.rules) && { edition: withoutPictures(game.rules) }),
});

export function remember({ steps, index, judge, notes }: History): Remembered {
  const current = steps[index];
  const reach = current ? Math.min(REACH, Math.floor(CHARACTER_BUDGET / textOf(current.game).length) + 1) : 0;
  const first = Math.max(0, index - reach);
  const kept = steps.slice(first, index + reach + 1).map(rememberStep);
  return { version: VERSION, steps: kept, index: index - first, judge, notes: [...notes].slice(-NOTED_GAMES) };
}

export function recallStep(stored: unknown): Step | undefined {
  if (!isRecord(stored) || typeof stored.id !== 'string' || typeof stored.save !== 'string') return undefined;
  const { game } = readSave(stored.save, v.is(EDITION, stored.edition) ? stored.edition : undefined);
  return game ? { id: stored.id, game } : undefined;
}

const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Whether a later version of the extension wrote this, or any of the games in it. */
export function isFromLaterVersion(stored: unknown): boolean {
  const isLater = (step: unknown): boolean =>
    isRecord(step) && Number(/^mastermind format (\d+)/.exec(String(step.save))?.[1]) > 1;
  return isRecord(stored) && (Number(stored.version) > VERSION || listIn(stored.steps).some(isLater));
}

export interface Recalled {
  readonly history: History;
  /** The steps that could not be read, as they were stored. */
  readonly unreadable: readonly unknown[];
  readonly lostCurrent: boolean;
}

/** All that can be read. In place of an unreadable current step comes the nearest before it. */
export function recall(stored: unknown): Recalled {
  const isOurs = isRecord(stored) && stored.version === VERSION && Array.isArray(stored.steps);
  const { steps: storedSteps = stored === undefined ? [] : [stored], index, judge, notes } = isOurs ? stored : {};
  const all = listIn(storedSteps);
  const read = all.map(recallStep);
  const steps = read.filter((step) => step !== undefined);
  const current = typeof index === 'number' && index in all ? index : all.length - 1;
  const upToCurrent = read.slice(0, current + 1).filter(Boolean).length;
  return {
    history: {
      steps,
      index: Math.max(upToCurrent, Math.min(1, steps.length)) - 1,
      judge: isOneOf(JUDGES, judge) ? judge : null,
      notes: new Map(listIn(notes).map((noted) => [String(listIn(noted)[0]), recallNotes(listIn(noted)[1])])),
    },
    unreadable: all.filter((_, at) => !read[at]),
    lostCurrent: current >= 0 && !read[current],
  };
}
