/** The live world's position, kept in the workspace's state for as long as its tab is open. */
import * as v from 'valibot';
import { pegLetters, type GreenfootAssignment } from '../../assignment';
import type { Item, Scene } from '../../checker/live';

export const WORLD_KEY = 'liveWorld';

const items = v.array(v.object({ letter: v.string(), x: v.number(), y: v.number() }));
const STORED = v.object({
  version: v.literal(1),
  folder: v.string(),
  board: v.string(),
  seed: v.number(),
  startItems: items,
  position: v.optional(v.object({ secret: v.string(), items })),
});

export type StoredWorld = v.InferOutput<typeof STORED>;

/** All that a world needs to go on where it was. */
export interface WorldToResume {
  readonly seed: number;
  /** What its constructor made. */
  readonly startItems: readonly Item[];
  /** Undefined if the student has not touched it. */
  readonly position: Scene | undefined;
}

/** A position fits any edition that has these. */
const boardOf = (edition: GreenfootAssignment): string =>
  `${edition.length} ${edition.rows} ${pegLetters(edition).join('')}`;

export const toStore = (
  folder: string,
  edition: GreenfootAssignment,
  { seed, startItems, position }: WorldToResume,
): StoredWorld => ({
  version: 1,
  folder,
  board: boardOf(edition),
  seed,
  startItems: [...startItems],
  position: position && { secret: position.secret, items: [...position.items] },
});

export const readStoredWorld = (stored: unknown): StoredWorld | undefined =>
  v.is(STORED, stored) ? stored : undefined;

export function toResume(stored: StoredWorld, edition: GreenfootAssignment): WorldToResume | undefined {
  const { board, seed, startItems, position } = stored;
  return board === boardOf(edition) ? { seed, startItems, position: position && { ...position, edition } } : undefined;
}
