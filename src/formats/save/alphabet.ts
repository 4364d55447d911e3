import { zoneOf, type Cell, type Zone } from '../../core/cells';
import { pegSymbols, type Peg } from '../../core/code';
import { FIGURE_LETTERS, figureAt, FIGURES, type Figure } from '../../core/figures';
import { markAt, pegAt, type Game } from '../../core/game';
import { MARKS, type Mark } from '../../core/judges';
import { hasBalloons, type Rules } from '../../core/rules';

/** What a letter in a save file stands for. */
export type CellContent =
  | { readonly kind: 'nothing' }
  | { readonly kind: 'block' }
  | { readonly kind: 'peg'; readonly peg: Peg }
  | { readonly kind: 'mark'; readonly mark: Mark }
  | { readonly kind: 'figure'; readonly figure: Figure };

export type Alphabet = ReadonlyMap<string, CellContent>;

export const NOTHING: CellContent = { kind: 'nothing' };

export const markLetters = (rules: Rules): Record<Mark, string> =>
  hasBalloons(rules) ? { exact: 'o', misplaced: 'y' } : { exact: 'b', misplaced: 'w' };

export const pegAlphabet = (rules: Rules): Alphabet =>
  new Map(pegSymbols(rules).map((symbol, peg) => [symbol, { kind: 'peg', peg }]));

export const markAlphabet = (rules: Rules): Alphabet =>
  new Map(MARKS.map((mark) => [markLetters(rules)[mark], { kind: 'mark', mark }]));

export const FIGURE_ALPHABET: Alphabet = new Map(
  FIGURES.map((figure) => [FIGURE_LETTERS[figure], { kind: 'figure', figure }]),
);

/** Characters may be anywhere, because Greenfoot lets them be dragged anywhere. */
export function fits(content: CellContent, zone: Zone): boolean {
  if (content.kind === 'peg') return zone === 'play';
  if (content.kind === 'mark') return zone === 'marks';
  return content.kind !== 'block' || zone === 'top' || zone === 'middle';
}

export const legalIn = (alphabet: Alphabet, rules: Rules, cell: Cell): Alphabet =>
  new Map([...alphabet].filter(([, content]) => fits(content, zoneOf(rules, cell))));

export function letterAt(game: Game, cell: Cell): string {
  const figure = figureAt(game.stands, cell);
  const peg = pegAt(game, cell);
  const mark = markAt(game, cell);
  if (figure) return FIGURE_LETTERS[figure];
  if (mark) return markLetters(game.rules)[mark];
  return (peg === null ? undefined : pegSymbols(game.rules)[peg]) ?? 'x';
}
