/** A board's measures, in cells. */
import type { BoardView, Judge, Row } from '../../src/protocol';

const FEWEST_ROWS = 5;
const NUMBER_COLUMN = 0.5;
const FRAME = 0.3;
/** Four characters and the sign. */
const TOP_ROW = 6.4;

/** On a colour board: the column of the judges' faces, one key peg's hole, and what surrounds a row's holes. */
const JUDGE_COLUMN = 0.8;
const KEY_HOLE = 0.37;
const KEY_MARGINS = 0.3;

/** Up to three key pegs stand in one line anyway. */
const compactColumns = (pegs: number): number => (pegs <= 3 ? pegs : Math.ceil(pegs / 2));

/**
 * Key pegs stand in two lines, as on the toy. They stand in one, like the row's own pegs, where their places matter
 * or might. A row that is not judged yet has the holes that the active judge would fill.
 */
export function keyColumns({ rules, placeTellers = [] }: BoardView, { verdict }: Row, active: Judge | null): number {
  const judge = verdict ? verdict.judge : active;
  const placesMatter = judge ? placeTellers.includes(judge) : verdict !== null;
  return placesMatter ? rules.pegs : compactColumns(rules.pegs);
}

function rowWidth(view: BoardView): number {
  const { pegs, pegSet } = view.rules;
  if (pegSet === 'animals') return 2 * pegs + 1;
  return pegs + JUDGE_COLUMN + pegs * KEY_HOLE + KEY_MARGINS;
}

/**
 * For whoever sets `--cell`. It is the same whoever judges, so a verdict never resizes the board. A long one scrolls.
 * `--cell` must not be given in em, which would be measured anew in the smaller type of the numbers.
 */
export function boardSize(view: BoardView): string {
  const topRow = view.hidesCharacters ? 0 : view.rules.pegSet === 'animals' ? 7 : TOP_ROW;
  const across = NUMBER_COLUMN + Math.max(topRow, rowWidth(view)) + FRAME;
  const down = (view.hidesCharacters ? 0 : 1) + Math.max(FEWEST_ROWS, view.rowsInSight) + FRAME;
  return `--across: ${across}; --down: ${down}; --judge-column: ${JUDGE_COLUMN}; --key-hole: ${KEY_HOLE}`;
}
