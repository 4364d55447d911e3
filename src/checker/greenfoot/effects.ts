/** What each method should do to a scene, by the engine's rules. Both the checks and the stand-ins use these. */
import type { Cell } from '../../core/cells';
import { isFull } from '../../core/code';
import { homeOf } from '../../core/figures';
import { marksFor, type Judge } from '../../core/judges';
import { gameScore, rowScore } from '../../core/score';
import { writeSave } from '../../formats/save/writeSave';
import {
  edit,
  gameOf,
  isBalloon,
  markItems,
  pegItems,
  pegsIn,
  ROWS,
  secretOf,
  withFigureAt,
  type Scene,
} from './scene';

export const cleared = (scene: Scene, row: number): Scene => edit(scene, (item) => item.y === row && isBalloon(item));

export const allCleared = (scene: Scene): Scene => edit(scene, isBalloon);

export function judged(scene: Scene, judge: Judge, row: number): Scene {
  const pegs = pegsIn(scene, row);
  return edit(
    cleared(scene, row),
    () => false,
    isFull(pegs) ? markItems(row, marksFor(judge, secretOf(scene), pegs)) : [],
  );
}

export const allJudged = (scene: Scene, judge: Judge): Scene =>
  ROWS.reduce((before, row) => judged(before, judge, row), scene);

export function cheated(scene: Scene, { x, y }: Cell, wholeRow: boolean): Scene {
  const pegs = pegsIn(scene, y);
  const revealed = pegItems(y, scene.secret).filter((item) => (wholeRow || item.x === x) && pegs[item.x] === null);
  return withFigureAt(
    edit(scene, () => false, revealed),
    'naughty',
    homeOf('naughty'),
  );
}

export const scoreOfRow = (scene: Scene, row: number): number => rowScore(gameOf(scene), row);

export const scoreOf = (scene: Scene): number => gameScore(gameOf(scene));

export const saveText = (scene: Scene): string => writeSave(gameOf(scene));
