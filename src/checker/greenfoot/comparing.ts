/** How two scenes differ. */
import { worldSize } from '../../assignment';
import { sameCell, type Cell } from '../../core/cells';
import { sameItems } from '../../core/values';
import { cellsOf, type Item, type Scene } from './scene';

const keyOf = ({ letter, x, y }: Item): number => letter.charCodeAt(0) + 256 * (x + 256 * y);

/** Two blocks in one cell look like one, and harm nothing. A typed array sorts many times faster. */
function canonical(items: readonly Item[]): number[] {
  const keys: number[] = [];
  for (const key of new Int32Array(items.map(keyOf)).sort())
    if (key !== keys.at(-1) || (key & 255) !== 'b'.charCodeAt(0)) keys.push(key);
  return keys;
}

const sameInAnyOrder = (a: readonly Item[], b: readonly Item[]): boolean => sameItems(canonical(a), canonical(b));

export const sameScene = (a: Scene, b: Scene): boolean =>
  a === b || (a.secret === b.secret && sameInAnyOrder(a.items, b.items));

export function differingCells(a: Scene, b: Scene): Cell[] {
  const at = (scene: Scene, cell: Cell): Item[] => scene.items.filter((item) => sameCell(item, cell));
  return cellsOf(a.edition).filter((cell) => !sameInAnyOrder(at(a, cell), at(b, cell)));
}

/** Whether all that is out of place stands where it would with x and y the wrong way round, or at the edge nearest to that. */
export function isTransposed(expected: Scene, actual: Scene): boolean {
  const { width, height } = worldSize(expected.edition);
  const wanted = new Set(expected.items.map(keyOf));
  const found = new Set(actual.items.map(keyOf));
  const mirrorsOf = ({ letter, x, y }: Item): number[] => [
    keyOf({ letter, x: y, y: x }),
    keyOf({ letter, x: Math.min(y, width - 1), y: Math.min(x, height - 1) }),
  ];
  const lacking = expected.items.filter((item) => !found.has(keyOf(item)));
  const mirrored = new Set(expected.items.flatMap(mirrorsOf));
  return (
    expected.secret === actual.secret &&
    lacking.length > 0 &&
    lacking.every((item) => mirrorsOf(item).some((key) => found.has(key))) &&
    [...found].every((key) => wanted.has(key) || mirrored.has(key))
  );
}
