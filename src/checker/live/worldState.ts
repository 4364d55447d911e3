/** A live world as the Java side lists it. */
import type { Cell } from '../../core/cells';
import { ALL_CELLS } from '../../formats/save/cellForm';
import { lettersAt, type Scene } from '../greenfoot/scene';
import type { Run } from '../java/steps';

export interface Actor extends Cell {
  readonly type: string;
  /** Empty for an actor that is no part of the board. */
  readonly letter: string;
  /** Whether it shows a text. */
  readonly isSign: boolean;
}

export interface WorldState {
  readonly scene: Scene;
  readonly actors: readonly Actor[];
  readonly texts: readonly string[];
}

export interface ListedWorld {
  readonly secret: string;
  readonly texts: readonly string[];
  readonly actors: readonly [type: string, letter: string, x: number, y: number, isSign: boolean][];
}

export const NO_WORLD: WorldState = { scene: { secret: '', items: [] }, actors: [], texts: [] };

export function stateOf(listed: ListedWorld | null): WorldState {
  if (!listed) return NO_WORLD;
  const actors = listed.actors.map(([type, letter, x, y, isSign]) => ({ type, letter, x, y, isSign }));
  const items = actors.flatMap(({ letter, x, y }) => (letter ? { letter, x, y } : []));
  return { scene: { secret: listed.secret, items }, actors, texts: listed.texts };
}

/** Of several in a cell, a save names the first of these. */
const PRECEDENCE = ['j', 'n', 'f', 'c', 'w', 'd', 'p', 'e', 'o', 'y'];

/** The 57 lines, with each thing where it really is. */
export function linesOf(scene: Scene): string {
  const letterAt = (cell: Cell): string => PRECEDENCE.find((letter) => lettersAt(scene, cell).includes(letter)) ?? 'x';
  return [scene.secret, ...ALL_CELLS.map((cell) => `${letterAt(cell)} ${cell.x} ${cell.y}`), ''].join('\n');
}

/** From a run of the one step `actors`. */
export const stateIn = (run: Run | undefined): WorldState =>
  stateOf(JSON.parse(run?.results[0]?.value ?? 'null') as ListedWorld | null);
