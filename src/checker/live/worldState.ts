/** A live world as the Java side lists it. */
import type { GreenfootAssignment } from '../../assignment';
import type { Cell } from '../../core/cells';
import type { Scene } from '../greenfoot/scene';

export interface Actor extends Cell {
  readonly type: string;
  /** Empty for an actor that is no part of the board. */
  readonly letter: string;
  /** Whether it shows a text. */
  readonly isSign: boolean;
}

export interface WorldState {
  /** False before the constructor has made one, and in the console lab. */
  readonly exists: boolean;
  readonly scene: Scene;
  readonly actors: readonly Actor[];
  readonly texts: readonly string[];
}

export interface ListedWorld {
  readonly secret: string;
  readonly texts: readonly string[];
  readonly actors: readonly [type: string, letter: string, x: number, y: number, isSign: boolean][];
}

export const noWorld = (edition: GreenfootAssignment): WorldState => ({
  exists: false,
  scene: { edition, secret: '', items: [] },
  actors: [],
  texts: [],
});

export function stateOf(edition: GreenfootAssignment, listed: ListedWorld | null): WorldState {
  if (!listed) return noWorld(edition);
  const actors = listed.actors.map(([type, letter, x, y, isSign]) => ({ type, letter, x, y, isSign }));
  const items = actors.flatMap(({ letter, x, y }) => (letter ? { letter, x, y } : []));
  return { exists: true, scene: { edition, secret: listed.secret, items }, actors, texts: listed.texts };
}
