import { sameCell, type Cell } from '../../core/cells';
import { EMPTY_SYMBOL, formatCode } from '../../core/code';
import { FIGURE_LETTERS, FIGURES, homeOf } from '../../core/figures';
import { isUsed, type Game } from '../../core/game';
import type { Verdict } from '../../core/judges';
import { hasBalloons, rulesName, type Rules } from '../../core/rules';
import { letterAt, markLetters } from './alphabet';
import { allCells } from './cellForm';
import { GAVE_UP } from './keywords';
import { cellKey, type Draft } from './parseResult';
import { HEADER, HIDDEN } from './rowForm';

/** A canonical line, and the key by which the parser knows what it is about. */
export type KeyedLine = readonly [key: string, text: string];

export const writeSave = (game: Game, form: Draft['form'] = hasBalloons(game.rules) ? 'cells' : 'rows'): string =>
  textOf(saveLines(game, form));

export const writePuzzle = (game: Game): string => textOf(rowFormLines(game, true));

const textOf = (lines: readonly KeyedLine[]): string => lines.map(([, text]) => `${text}\n`).join('');

export const saveLines = (game: Game, form: Draft['form'], isPuzzle = false): KeyedLine[] =>
  form === 'cells' ? cellFormLines(game) : rowFormLines(game, isPuzzle);

const cellLines = (rules: Rules, secret: string, letterIn: (cell: Cell) => string): KeyedLine[] => [
  ['secret', secret],
  ...allCells(rules).map((cell): KeyedLine => [cellKey(cell), `${letterIn(cell)} ${cellKey(cell)}`]),
];

/** For a student's world, which may hold what no game can. */
export const writeCells = (...board: Parameters<typeof cellLines>): string => textOf(cellLines(...board));

const cellFormLines = (game: Game): KeyedLine[] =>
  cellLines(game.rules, formatCode(game.rules, game.secret), (cell) => letterAt(game, cell));

function rowFormLines({ rules, secret, rows, stands, gaveUp }: Game, isPuzzle: boolean): KeyedLine[] {
  const lines: KeyedLine[] = [['mastermind', HEADER]];
  const say = (key: string, value: string | number = ''): number => lines.push([key, `${key} ${value}`.trimEnd()]);
  say('rules', rulesName(rules));
  if (rulesName(rules) === 'custom') {
    for (const limit of ['pegs', 'colors', 'rows'] as const) say(limit, rules[limit]);
    say('repeats', rules.repeats ? 'yes' : 'no');
  }
  say('secret', isPuzzle ? HIDDEN : formatCode(rules, secret));
  rows.forEach((row, index) => {
    if (isUsed(row))
      say(`row ${index + 1}`, `${formatCode(rules, row.pegs)} ${row.verdict ? writeVerdict(rules, row.verdict) : ''}`);
  });
  for (const figure of FIGURES) {
    const key = cellKey(stands[figure]);
    if (!sameCell(stands[figure], homeOf(figure))) lines.push([key, `${FIGURE_LETTERS[figure]} ${key}`]);
  }
  if (gaveUp) say(GAVE_UP);
  return lines;
}

export function writeVerdict(rules: Rules, { marks, judge }: Verdict): string {
  const letters = marks.map((mark) => (mark ? markLetters(rules)[mark] : EMPTY_SYMBOL)).join('');
  return judge ? `${letters} ${judge}` : letters;
}
