/** What each method should do to a scene, by the engine's rules. Both the checks and the stand-ins use these. */
import { NOTHING_LETTER, pegLetters, rulesOf } from '../../assignment';
import type { Cell } from '../../core/cells';
import { isFull } from '../../core/code';
import { FIGURE_LETTERS, homeOf } from '../../core/figures';
import { marksFor, tally, type Judge, type Marks } from '../../core/judges';
import { isBetween } from '../../core/values';
import { scoreOfMarks } from '../../core/score';
import { cellKey } from '../../formats/save/parseResult';
import { writeCells } from '../../formats/save/writeSave';
import {
  edit,
  isBalloon,
  isBlock,
  MARK_LETTERS,
  markItems,
  marksIn,
  pegItems,
  pegsIn,
  rowsOf,
  secretOf,
  withFigureAt,
  withItems,
  type Scene,
} from './scene';

export const cleared = (scene: Scene, row: number): Scene => edit(scene, (item) => item.y === row && isBalloon(item));

export const allCleared = (scene: Scene): Scene => edit(scene, isBalloon);

export const withMarks = (scene: Scene, row: number, marks: Marks): Scene =>
  withItems(cleared(scene, row), markItems(row, marks));

export function judged(scene: Scene, judge: Judge, row: number): Scene {
  const pegs = pegsIn(scene, row);
  return withMarks(scene, row, isFull(pegs) ? marksFor(judge, secretOf(scene), pegs) : []);
}

export const allJudged = (scene: Scene, judge: Judge): Scene =>
  rowsOf(scene.edition).reduce((before, row) => judged(before, judge, row), scene);

export function cheated(scene: Scene, { x, y }: Cell, wholeRow: boolean): Scene {
  const pegs = pegsIn(scene, y);
  const revealed = pegItems(y, scene.secret).filter((item) => (wholeRow || item.x === x) && pegs[item.x] === null);
  return withFigureAt(withItems(scene, revealed), 'naughty', homeOf('naughty'));
}

export const scoreOfRow = (scene: Scene, row: number): number =>
  isBetween(row, 1, scene.edition.rows) ? scoreOfMarks(scene.edition, tally(marksIn(scene, row))) : 0;

export const scoreOf = (scene: Scene): number =>
  Math.max(...rowsOf(scene.edition).map((row) => scoreOfRow(scene, row)));

/** The secret, and a line for each cell. Of several things in a cell it names a character, else a peg, else a balloon. */
export function saveText({ edition, secret, items }: Scene): string {
  const order = [...Object.values(FIGURE_LETTERS), ...pegLetters(edition), ...Object.values(MARK_LETTERS)];
  const lastFirst = items
    .filter((item) => !isBlock(item))
    .sort((a, b) => order.indexOf(b.letter) - order.indexOf(a.letter));
  const letters = new Map(lastFirst.map((item) => [cellKey(item), item.letter]));
  return writeCells(rulesOf(edition), secret, (cell) => letters.get(cellKey(cell)) ?? NOTHING_LETTER);
}
