/** A Greenfoot world as the Java side reports it. Unlike a Game, it can hold anything anywhere, several deep. */
import { boardWidth, markColumn, sameCell, zoneOf, type Cell } from '../../core/cells';
import { formatCode, pegSymbols, type Code, type Pegs } from '../../core/code';
import { AT_HOME, byFigure, FIGURE_LETTERS, FIGURES, type Figure } from '../../core/figures';
import { newGame, type Game } from '../../core/game';
import type { Marks } from '../../core/judges';
import { ANIMALS } from '../../core/rules';
import { times } from '../../core/values';
import { markLetters } from '../../formats/save/alphabet';
import { ALL_CELLS } from '../../formats/save/cellForm';

export interface Item extends Cell {
  readonly letter: string;
}

export interface Scene {
  readonly secret: string;
  readonly items: readonly Item[];
}

export const ROWS = times(ANIMALS.rows, (index) => index + 1);
const PEG_LETTERS = pegSymbols(ANIMALS);
const MARK_LETTERS = markLetters(ANIMALS);

export const isBalloon = ({ letter }: Item): boolean =>
  letter === MARK_LETTERS.exact || letter === MARK_LETTERS.misplaced;

export const isBlock = ({ letter }: Partial<Item>): boolean => letter === 'b';

export const isFigure = ({ letter }: Partial<Item>): boolean =>
  FIGURES.some((figure) => FIGURE_LETTERS[figure] === letter);

export const START_ITEMS: readonly Item[] = [
  ...ALL_CELLS.filter((cell) => ['top', 'middle'].includes(zoneOf(ANIMALS, cell))).map((cell) => ({
    ...cell,
    letter: 'b',
  })),
  ...FIGURES.map((figure) => ({ ...AT_HOME[figure], letter: FIGURE_LETTERS[figure] })),
];

/** The secret comes last, because a student's may hold anything. */
export const encodeScene = ({ items, secret }: Scene): string =>
  `${items.map(({ letter, x, y }) => `${letter}${x},${y}`).join(' ')}|${secret}`;

function decodeItem(text: string): Item {
  const comma = text.indexOf(',');
  return { letter: text.charAt(0), x: Number(text.slice(1, comma)), y: Number(text.slice(comma + 1)) };
}

export function decodeScene(text: string): Scene {
  const bar = text.indexOf('|');
  return { secret: text.slice(bar + 1), items: text.slice(0, bar).split(' ').filter(Boolean).map(decodeItem) };
}

export const lettersAt = ({ items }: Scene, cell: Cell): string[] =>
  items.filter((item) => sameCell(item, cell)).map(({ letter }) => letter);

export const edit = (scene: Scene, remove: (item: Item) => boolean, add: readonly Item[] = []): Scene => ({
  secret: scene.secret,
  items: [...scene.items.filter((item) => !remove(item)), ...add],
});

export const pegItems = (y: number, guess: string): Item[] =>
  guess.split('').flatMap((letter, x) => (letter === '.' ? [] : [{ letter, x, y }]));

export const markItems = (y: number, marks: Marks): Item[] =>
  marks.flatMap((mark, place) => (mark ? [{ letter: MARK_LETTERS[mark], x: markColumn(ANIMALS, place), y }] : []));

export const withFigureAt = (scene: Scene, figure: Figure, cell: Cell): Scene =>
  edit(scene, ({ letter }) => letter === FIGURE_LETTERS[figure], [{ ...cell, letter: FIGURE_LETTERS[figure] }]);

/** The opening board with these rows of pegs, by row number, and no balloons. */
export const sceneWith = (secret: string, guesses: Readonly<Record<number, string>> = {}): Scene => ({
  secret,
  items: [...START_ITEMS, ...Object.entries(guesses).flatMap(([y, guess]) => pegItems(Number(y), guess))],
});

/** The board that a text of 57 lines describes, on the usual blocks. Other lines are passed over. */
export function sceneOfSave(text: string): Scene {
  const written = Array.from(text.matchAll(/^([wdpeoyjnfc])[ \t]+(\d)[ \t]+(\d)\s*?$/gm), ([, letter = '', x, y]) => ({
    letter,
    x: Number(x),
    y: Number(y),
  }));
  const blocks = START_ITEMS.filter(isBlock);
  return { secret: text.trim().split('\n', 1).join().trim(), items: [...blocks, ...written] };
}

export function pegsIn({ items }: Scene, y: number): Pegs {
  const inRow = items.filter((item) => item.y === y && PEG_LETTERS.includes(item.letter));
  return times(ANIMALS.pegs, (x) => inRow.find((item) => item.x === x)).map((item) =>
    item ? PEG_LETTERS.indexOf(item.letter) : null,
  );
}

export function marksIn({ items }: Scene, y: number): Marks {
  const inRow = items.filter((item) => item.y === y && isBalloon(item));
  return times(ANIMALS.pegs, (place) => inRow.find((item) => item.x === markColumn(ANIMALS, place))).map((item) =>
    item ? (item.letter === MARK_LETTERS.exact ? 'exact' : 'misplaced') : null,
  );
}

/** A letter that is no animal counts as the first, so that a student's broken secret can still be drawn. */
export const secretOf = ({ secret }: Scene): Code =>
  times(ANIMALS.pegs, (place) => Math.max(0, PEG_LETTERS.indexOf(secret.charAt(place))));

/** As much of the scene as a board can show. */
export function gameOf(scene: Scene): Game {
  const offBoard = { x: boardWidth(ANIMALS), y: 0 };
  const standOf = (figure: Figure): Cell =>
    scene.items.find(({ letter }) => letter === FIGURE_LETTERS[figure]) ?? offBoard;
  return {
    ...newGame(ANIMALS, secretOf(scene)),
    rows: ROWS.map((y) => ({
      pegs: pegsIn(scene, y),
      verdict: marksIn(scene, y).some(Boolean) ? { marks: marksIn(scene, y), judge: null } : null,
    })),
    stands: byFigure(standOf),
  };
}

/** All 64, in peg order. */
export const ALL_CODES: readonly string[] = times(ANIMALS.colors ** ANIMALS.pegs, (number) =>
  formatCode(
    ANIMALS,
    times(ANIMALS.pegs, (place) => Math.floor(number / ANIMALS.colors ** (ANIMALS.pegs - 1 - place)) % ANIMALS.colors),
  ),
);
