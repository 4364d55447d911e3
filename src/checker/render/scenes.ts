/** A Greenfoot world, and how two differ, in short words. */
import { sameCell, zoneOf, type Cell } from '../../core/cells';
import { formatCode } from '../../core/code';
import { FIGURES, homeOf } from '../../core/figures';
import { ANIMALS } from '../../core/rules';
import { countOf } from '../../core/values';
import { markCells } from '../../formats/save/assemble';
import { CELL_ALPHABET } from '../../formats/save/cellForm';
import { t } from '../../l10n';
import { figureName, listOf } from '../../wording/names';
import { contentName } from '../../wording/saveFile';
import { differingCells } from '../greenfoot/comparing';
import { gameOf, lettersAt, marksIn, ROWS, type Scene } from '../greenfoot/scene';

export interface Difference {
  readonly place: string;
  readonly expected: string;
  readonly actual: string;
}

export function letterName(letter: string): string {
  const content = CELL_ALPHABET.get(letter);
  return letter === 'o' ? t('orange') : letter === 'y' ? t('yellow') : content ? contentName(ANIMALS, content) : letter;
}

const contents = (scene: Scene, cell: Cell): string =>
  lettersAt(scene, cell).slice(0, 4).map(letterName).join(' + ') || t('nothing');

const balloonCells = (y: number): Cell[] => markCells({ rules: ANIMALS }, y);

function balloonCounts(scene: Scene, y: number): string {
  const letters = balloonCells(y).flatMap((cell) => lettersAt(scene, cell));
  const kinds = [...new Set(letters)].sort();
  return listOf(kinds.map((letter) => `${countOf(letters, letter)} ${letterName(letter)}`)) || t('nothing');
}

export function describeScene(scene: Scene): string {
  if (scene.items.length === 0) return t('an empty world');
  const { rows, stands } = gameOf(scene);
  const used = ROWS.flatMap((y) => {
    const pegs = formatCode(ANIMALS, rows[y - 1]?.pegs ?? []);
    if (marksIn(scene, y).some(Boolean)) return t('row {0} holding {1} ({2})', y, pegs, balloonCounts(scene, y));
    return pegs === '...' ? [] : t('row {0} holding {1}', y, pegs);
  });
  const away = FIGURES.filter(
    (figure) => !sameCell(stands[figure], homeOf(figure)) && zoneOf(ANIMALS, stands[figure]) !== 'outside',
  );
  const figures = away.map((figure) => t('{0} at ({1}, {2})', figureName(figure), stands[figure].x, stands[figure].y));
  return listOf([t('the secret {0}', scene.secret), ...used, ...figures]);
}

/** A row's balloons are counted, unless the counts agree and only their order can tell them apart. */
export function differences(expected: Scene, actual: Scene): Difference[] {
  const both = (place: string, describe: (scene: Scene) => string): Difference => ({
    place,
    expected: describe(expected),
    actual: describe(actual),
  });
  const found = differingCells(expected, actual).map((cell) => {
    if (zoneOf(ANIMALS, cell) !== 'marks')
      return both(t('cell ({0}, {1})', cell.x, cell.y), (scene) => contents(scene, cell));
    const counted = both(t('row {0}', cell.y), (scene) => balloonCounts(scene, cell.y));
    if (counted.expected !== counted.actual) return counted;
    return both(counted.place, (scene) =>
      balloonCells(cell.y)
        .map((other) => contents(scene, other))
        .join(' | '),
    );
  });
  if (expected.secret !== actual.secret) found.unshift(both(t('the secret'), ({ secret }) => secret.slice(0, 20)));
  return [...new Map(found.map((difference) => [difference.place, difference])).values()];
}
