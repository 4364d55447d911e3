/** A Greenfoot world as the Java side reports it. Unlike a Game, it can hold anything anywhere, several deep. */
import { BOARD_LETTERS, pegLetters, rulesOf, worldSize, type GreenfootAssignment } from '../../assignment';
import { sameCell, zoneOf, type Cell } from '../../core/cells';
import { EMPTY_SYMBOL, type Code, type Pegs } from '../../core/code';
import { AT_HOME, byFigure, FIGURE_LETTERS, FIGURES, type Figure } from '../../core/figures';
import { newGame, type Game } from '../../core/game';
import type { Mark, Marks } from '../../core/judges';
import { times } from '../../core/values';
import { splitLines } from '../../formats/lines';
import { readCellForm } from '../../formats/save/cellForm';
import { contentOf } from '../../formats/save/parseResult';

export interface Item extends Cell {
  readonly letter: string;
}

export interface Scene {
  readonly edition: GreenfootAssignment;
  readonly secret: string;
  readonly items: readonly Item[];
}

export const MARK_LETTERS: Readonly<Record<Mark, string>> = {
  exact: BOARD_LETTERS.OrangeBalloon,
  misplaced: BOARD_LETTERS.YellowBalloon,
};

export const rowsOf = ({ rows }: GreenfootAssignment): number[] => times(rows, (index) => index + 1);

/** Column by column, as save.txt lists them. */
export function cellsOf(edition: GreenfootAssignment): Cell[] {
  const { width, height } = worldSize(edition);
  return times(width * height, (index) => ({ x: Math.floor(index / height), y: index % height }));
}

export const isBalloon = ({ letter }: Partial<Item>): boolean =>
  letter === MARK_LETTERS.exact || letter === MARK_LETTERS.misplaced;

export const isBlock = ({ letter }: Partial<Item>): boolean => letter === BOARD_LETTERS.Block;

export const isFigure = ({ letter }: Partial<Item>): boolean =>
  FIGURES.some((figure) => FIGURE_LETTERS[figure] === letter);

const startItems = new WeakMap<GreenfootAssignment, readonly Item[]>();

export function startItemsOf(edition: GreenfootAssignment): readonly Item[] {
  const items = startItems.get(edition) ?? [
    ...cellsOf(edition)
      .filter((cell) => ['top', 'middle'].includes(zoneOf(rulesOf(edition), cell)))
      .map(({ x, y }) => ({ letter: BOARD_LETTERS.Block, x, y })),
    ...FIGURES.map((figure) => ({ letter: FIGURE_LETTERS[figure], ...AT_HOME[figure] })),
  ];
  startItems.set(edition, items);
  return items;
}

export const lettersAt = ({ items }: Scene, cell: Cell): string[] =>
  items.filter((item) => sameCell(item, cell)).map(({ letter }) => letter);

export const edit = (scene: Scene, remove: (item: Item) => boolean, add: readonly Item[] = []): Scene => ({
  edition: scene.edition,
  secret: scene.secret,
  items: [...scene.items.filter((item) => !remove(item)), ...add],
});

export const withItems = (scene: Scene, add: readonly Item[]): Scene => edit(scene, () => false, add);

export const pegItems = (y: number, guess: string): Item[] =>
  guess.split('').flatMap((letter, x) => (letter === EMPTY_SYMBOL ? [] : [{ letter, x, y }]));

export const markItems = (y: number, marks: Marks): Item[] =>
  marks.flatMap((mark, place) => (mark ? [{ letter: MARK_LETTERS[mark], x: marks.length + 1 + place, y }] : []));

export const standOf = ({ items }: Scene, figure: Figure): Cell =>
  items.find(({ letter }) => letter === FIGURE_LETTERS[figure]) ?? { x: -1, y: -1 };

export const withFigureAt = (scene: Scene, figure: Figure, { x, y }: Cell): Scene =>
  edit(scene, ({ letter }) => letter === FIGURE_LETTERS[figure], [{ letter: FIGURE_LETTERS[figure], x, y }]);

/** The opening board with these rows of pegs, by row number, and no balloons. */
export const sceneWith = (
  edition: GreenfootAssignment,
  secret: string,
  guesses: Readonly<Record<number, string>> = {},
): Scene => ({
  edition,
  secret,
  items: [...startItemsOf(edition), ...Object.entries(guesses).flatMap(([y, guess]) => pegItems(Number(y), guess))],
});

/** The board that a save's text describes, on the usual blocks. Other lines are passed over. */
export function sceneOfSave(edition: GreenfootAssignment, text: string): Scene {
  const written = readCellForm(splitLines(text), rulesOf(edition)).entries.flatMap((entry) => {
    const content = contentOf(entry);
    const [letter] = [...entry.alphabet].find(([, other]) => other === content) ?? [];
    return letter === undefined || content?.kind === 'nothing' || isBlock({ letter }) ? [] : { letter, ...entry.cell };
  });
  const blocks = startItemsOf(edition).filter(isBlock);
  return { edition, secret: text.trim().split('\n', 1).join().trim(), items: [...blocks, ...written] };
}

export function pegsIn({ edition, items }: Scene, y: number): Pegs {
  const letters = pegLetters(edition);
  const inRow = items.filter((item) => item.y === y && letters.includes(item.letter));
  return times(edition.length, (x) => inRow.find((item) => item.x === x)).map((item) =>
    item ? letters.indexOf(item.letter) : null,
  );
}

export const balloonsIn = ({ items }: Scene, y: number): Item[] =>
  items.filter((item) => item.y === y && isBalloon(item));

export function marksIn(scene: Scene, y: number): Marks {
  const { length } = scene.edition;
  const inRow = balloonsIn(scene, y);
  return times(length, (place) => inRow.find((item) => item.x === length + 1 + place)).map((item) =>
    item ? (item.letter === MARK_LETTERS.exact ? 'exact' : 'misplaced') : null,
  );
}

/** Pegs and balloons, which are what a row holds. */
export const isPlayed = (item: Partial<Item>): boolean => !isBlock(item) && !isFigure(item);

export const isEmptyRow = ({ items }: Scene, y: number): boolean =>
  !items.some((item) => item.y === y && isPlayed(item));

export const isSecret = ({ length, pegs }: GreenfootAssignment, text: string): boolean =>
  text.length === length && text.split('').every((sign) => pegs.some(({ letter }) => letter === sign));

/** The first pegs in order, with a gap where there is room: wde for the handout. */
export const exampleSecret = ({ length, pegs }: GreenfootAssignment): string =>
  times(length, (place) => pegs.at(place === length - 1 ? -1 : place % pegs.length)?.letter).join('');

/** A letter that is no peg counts as the first, so that a student's broken secret can still be drawn. */
export function secretOf({ edition, secret }: Scene): Code {
  const letters = pegLetters(edition);
  return times(edition.length, (place) => Math.max(0, letters.indexOf(secret.charAt(place))));
}

/** As much of the scene as a board can show. */
export const gameOf = (scene: Scene): Game => ({
  ...newGame(rulesOf(scene.edition), secretOf(scene)),
  rows: rowsOf(scene.edition).map((y) => ({
    pegs: pegsIn(scene, y),
    verdict: marksIn(scene, y).some(Boolean) ? { marks: marksIn(scene, y), judge: null } : null,
  })),
  stands: byFigure((figure) => standOf(scene, figure)),
});
