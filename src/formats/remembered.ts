/** The session as it is kept across a reload. Games are stored in the row form, so one parser checks them. */
import type { Game } from '../core/game';
import { JUDGES, type Judge } from '../core/judges';
import { isOneOf, isRecord } from '../core/values';
import { readSave } from './save/read';
import { writeSave } from './save/write';

export interface Step {
  readonly id: string;
  readonly game: Game;
}

export interface History {
  readonly steps: readonly Step[];
  /** The current step; -1 before the first game. */
  readonly index: number;
  readonly judge: Judge | null;
}

export interface Remembered {
  version: 1;
  steps: { id: string; save: string }[];
  index: number;
  judge: Judge | null;
}

// This is written on every move, so only the undo steps nearest the current one are kept.
const REACH = 30;
const CHARACTER_BUDGET = 20_000;

const texts = new WeakMap<Game, string>();

function textOf(game: Game): string {
  const text = texts.get(game) ?? writeSave(game, 'rows');
  texts.set(game, text);
  return text;
}

export function remember({ steps, index, judge }: History): Remembered {
  const current = steps[index];
  const reach = current ? Math.min(REACH, Math.floor(CHARACTER_BUDGET / textOf(current.game).length) + 1) : 0;
  const first = Math.max(0, index - reach);
  const kept = steps.slice(first, index + reach + 1).map(({ id, game }) => ({ id, save: textOf(game) }));
  return { version: 1, steps: kept, index: index - first, judge };
}

/** Undefined for anything that `remember` did not write. */
export function recall(stored: unknown): History | undefined {
  if (!isRecord(stored) || stored.version !== 1 || !Array.isArray(stored.steps)) return undefined;
  const steps: Step[] = [];
  for (const step of stored.steps as unknown[]) {
    if (!isRecord(step) || typeof step.id !== 'string' || typeof step.save !== 'string') return undefined;
    const { game } = readSave(step.save);
    if (!game) return undefined;
    steps.push({ id: step.id, game });
  }
  const index = typeof stored.index === 'number' && steps[stored.index] ? stored.index : steps.length - 1;
  return { steps, index, judge: isOneOf(JUDGES, stored.judge) ? stored.judge : null };
}
