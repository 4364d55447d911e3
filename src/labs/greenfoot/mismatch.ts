/** Compares two scenes, and says how they differ. */
import { boardView, pegSetOf } from '../../board/view';
import { sameCell, zoneOf, type Cell } from '../../core/cells';
import { formatCode } from '../../core/code';
import { FIGURES, homeOf } from '../../core/figures';
import { ANIMALS } from '../../core/rules';
import { sameItems } from '../../core/values';
import { markCells } from '../../formats/save/assemble';
import { ALL_CELLS, CELL_ALPHABET } from '../../formats/save/cellForm';
import { t } from '../../l10n';
import { figureName, listOf } from '../../wording/names';
import { thingName } from '../../wording/saveFile';
import type { Failure } from '../lab';
import { gameOf, lettersAt, marksIn, ROWS, secretOf, type Item, type Scene } from './scene';

const MOST_NAMED = 3;

const keyOf = ({ letter, x, y }: Item): number => letter.charCodeAt(0) + 256 * (x + 256 * y);

/** Two blocks in one cell look like one, and harm nothing. A typed array sorts many times faster. */
function canonical(items: readonly Item[]): number[] {
  const keys: number[] = [];
  for (const key of new Int32Array(items.map(keyOf)).sort())
    if (key !== keys.at(-1) || (key & 255) !== 'b'.charCodeAt(0)) keys.push(key);
  return keys;
}

const sameThings = (a: readonly Item[], b: readonly Item[]): boolean => sameItems(canonical(a), canonical(b));

export const sameScene = (a: Scene, b: Scene): boolean => a.secret === b.secret && sameThings(a.items, b.items);

function differingCells(a: Scene, b: Scene): Cell[] {
  const at = (scene: Scene, cell: Cell): Item[] => scene.items.filter((item) => sameCell(item, cell));
  return ALL_CELLS.filter((cell) => !sameThings(at(a, cell), at(b, cell)));
}

function contents(scene: Scene, cell: Cell): string {
  const names = lettersAt(scene, cell).flatMap((letter) => {
    const thing = CELL_ALPHABET.get(letter);
    return thing ? [thingName(ANIMALS, thing)] : [];
  });
  return names.length > 0 ? names.slice(0, 4).join(' + ') : t('nothing');
}

const balloonsOf = (scene: Scene, y: number): string =>
  listOf(markCells({ rules: ANIMALS }, y).map((cell) => contents(scene, cell)));

export function describeScene(scene: Scene): string {
  const { rows, stands } = gameOf(scene);
  const used = ROWS.flatMap((y) => {
    const pegs = formatCode(ANIMALS, rows[y - 1]?.pegs ?? []);
    if (marksIn(scene, y).some(Boolean)) return t('row {0} holding {1} ({2})', y, pegs, balloonsOf(scene, y));
    return pegs === '...' ? [] : t('row {0} holding {1}', y, pegs);
  });
  const away = FIGURES.filter(
    (figure) => !sameCell(stands[figure], homeOf(figure)) && zoneOf(ANIMALS, stands[figure]) !== 'outside',
  );
  const figures = away.map((figure) => t('{0} at ({1}, {2})', figureName(figure), stands[figure].x, stands[figure].y));
  return listOf([t('the secret {0}', scene.secret), ...used, ...figures]);
}

export function describeDifference(expected: Scene, actual: Scene): string {
  const sentences = differingCells(expected, actual).map((cell) =>
    zoneOf(ANIMALS, cell) === 'marks'
      ? t('row {0} should show [{1}] but shows [{2}]', cell.y, balloonsOf(expected, cell.y), balloonsOf(actual, cell.y))
      : t(
          'cell ({0}, {1}) should hold [{2}] but holds [{3}]',
          cell.x,
          cell.y,
          contents(expected, cell),
          contents(actual, cell),
        ),
  );
  if (expected.secret !== actual.secret)
    sentences.unshift(t('the secret should be {0} but is {1}', expected.secret, actual.secret.slice(0, 20)));
  const distinct = [...new Set(sentences)];
  const more = distinct.length - MOST_NAMED;
  return distinct.slice(0, MOST_NAMED).join(t('; ')) + (more > 0 ? ` ${t('({0} more)', more)}` : '');
}

export const boardsOf = (
  expected: Scene,
  actual: Scene,
  expectedText = '',
  actualText = '',
): NonNullable<Failure['boards']> => ({
  ...pegSetOf(ANIMALS),
  secret: secretOf(expected),
  expected: boardView(gameOf(expected), null, expectedText),
  actual: {
    ...boardView(gameOf(actual), null, actualText),
    bare: ALL_CELLS.filter((cell) => lettersAt(expected, cell).includes('b') && !lettersAt(actual, cell).includes('b')),
  },
  differing: differingCells(expected, actual),
});
