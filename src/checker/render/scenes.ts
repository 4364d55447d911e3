/** A Greenfoot world, and how two differ, in short words. */
import { GREENFOOT_HANDOUT, rulesOf, type GreenfootAssignment } from '../../assignment';
import { sameCell, zoneOf, type Cell } from '../../core/cells';
import { EMPTY_SYMBOL } from '../../core/code';
import { FIGURE_LETTERS, FIGURES, homeOf, type Figure } from '../../core/figures';
import { countOf } from '../../core/values';
import { markCells } from '../../formats/save/assemble';
import { t } from '../../l10n';
import { figureName, listOf, pegTitle } from '../../wording/names';
import { differingCells } from '../greenfoot/comparing';
import { figureClass } from '../greenfoot/edition';
import {
  gameOf,
  isBlock,
  isEmptyRow,
  lettersAt,
  MARK_LETTERS,
  marksIn,
  pegsIn,
  rowsOf,
  type Scene,
} from '../greenfoot/scene';

export interface Difference {
  readonly place: string;
  readonly expected: string;
  readonly actual: string;
}

export function figureTitle(edition: GreenfootAssignment, figure: Figure): string {
  const name = figureClass(edition, figure);
  return name === figureClass(GREENFOOT_HANDOUT, figure) ? figureName(figure) : name;
}

function letterName(edition: GreenfootAssignment, letter: string): string {
  const peg = edition.pegs.find((candidate) => candidate.letter === letter);
  const figure = FIGURES.find((candidate) => FIGURE_LETTERS[candidate] === letter);
  if (peg) return pegTitle(peg);
  if (figure) return figureTitle(edition, figure);
  return isBlock({ letter }) ? t('block') : letter === MARK_LETTERS.exact ? t('orange') : t('yellow');
}

const contents = (scene: Scene, cell: Cell): string =>
  lettersAt(scene, cell)
    .slice(0, 4)
    .map((letter) => letterName(scene.edition, letter))
    .join(' + ') || t('nothing');

const balloonCells = ({ edition }: Scene, y: number): Cell[] => markCells({ rules: rulesOf(edition) }, y);

function balloonCounts(scene: Scene, y: number): string {
  const letters = balloonCells(scene, y).flatMap((cell) => lettersAt(scene, cell));
  const kinds = [...new Set(letters)].sort();
  return (
    listOf(kinds.map((letter) => `${countOf(letters, letter)} ${letterName(scene.edition, letter)}`)) || t('nothing')
  );
}

export function describeScene(scene: Scene): string {
  if (scene.items.length === 0) return t('an empty world');
  const { edition } = scene;
  const { rules, stands } = gameOf(scene);
  const used = rowsOf(edition).flatMap((y) => {
    const pegs = pegsIn(scene, y)
      .map((peg) => edition.pegs[peg ?? -1]?.letter ?? EMPTY_SYMBOL)
      .join('');
    if (marksIn(scene, y).some(Boolean)) return t('row {0} holding {1} ({2})', y, pegs, balloonCounts(scene, y));
    return isEmptyRow(scene, y) ? [] : t('row {0} holding {1}', y, pegs);
  });
  const away = FIGURES.filter(
    (figure) => !sameCell(stands[figure], homeOf(figure)) && zoneOf(rules, stands[figure]) !== 'outside',
  );
  const figures = away.map((figure) =>
    t('{0} at ({1}, {2})', figureTitle(edition, figure), stands[figure].x, stands[figure].y),
  );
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
    if (zoneOf(rulesOf(expected.edition), cell) !== 'marks')
      return both(t('cell ({0}, {1})', cell.x, cell.y), (scene) => contents(scene, cell));
    const counted = both(t('row {0}', cell.y), (scene) => balloonCounts(scene, cell.y));
    if (counted.expected !== counted.actual) return counted;
    return both(counted.place, (scene) =>
      balloonCells(scene, cell.y)
        .map((other) => contents(scene, other))
        .join(' | '),
    );
  });
  if (expected.secret !== actual.secret) found.unshift(both(t('the secret'), ({ secret }) => secret.slice(0, 20)));
  return [...new Map(found.map((difference) => [difference.place, difference])).values()];
}
