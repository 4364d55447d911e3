/** What is said after a move. Each sentence is made from the board before and the board after, never from the request. */
import { changesBetween } from '../core/changes';
import { isFull } from '../core/code';
import { hasPegs, rowAt, rowsWhere, type Game } from '../core/game';
import type { Judge } from '../core/judges';
import { t } from '../l10n';
import { codeName, figureName, listOfFirst } from './names';

const LISTED_ROWS = 12;

const rowList = (rows: readonly number[]): string => listOfFirst(LISTED_ROWS, rows);

export const joined = (...sentences: (string | false | null | undefined)[]): string =>
  sentences.filter(Boolean).join(' ');

const cluesStay = (given: number): string | false => given > 0 && t('The puzzle’s clues stay as they are.');

function clearedRows(rows: readonly number[]): string | false {
  if (rows.length > 1) return t('The verdicts on these rows are cleared: {0}.', rowList(rows));
  return rows.length === 1 && t('The verdict on row {0} is cleared.', rowList(rows));
}

export function placedSentence(before: Game, after: Game, row: number): string {
  const { refilled, cleared } = changesBetween(before, after);
  const pegs = codeName(after.rules, rowAt(after, row).pegs);
  return refilled.includes(row)
    ? joined(t('Row {0} now holds {1}.', row, pegs), clearedRows(cleared))
    : t('Row {0} already holds {1}.', row, pegs);
}

/** `given` is how many rows were left out as a puzzle's own. */
export const clearedSentence = (before: Game, after: Game, given = 0): string =>
  joined(clearedRows(changesBetween(before, after).cleared) || t('There was no verdict to clear.'), cluesStay(given));

/** The player's rows that Judge All Rows judges, and those that it skips. */
export function rowsToJudge(game: Game, given = 0): { full: number[]; unfinished: number[] } {
  return {
    full: rowsWhere(game, ({ pegs }) => isFull(pegs)).filter((row) => row > given),
    unfinished: rowsWhere(game, (row) => hasPegs(row) && !isFull(row.pegs)),
  };
}

export function judgedAllSentence(before: Game, after: Game, judge: Judge, given = 0): string {
  const { judged } = changesBetween(before, after);
  const { full, unfinished } = rowsToJudge(before, given);
  const unchanged = full.filter((row) => !judged.includes(row));
  const done = joined(
    full.length === 0 && (given > 0 ? t('No row of yours is full.') : t('No row is full.')),
    judged.length > 0 && t('{0} judged these rows: {1}.', figureName(judge), rowList(judged)),
    unchanged.length > 0 && t('{0} had already judged these rows: {1}.', figureName(judge), rowList(unchanged)),
    cluesStay(given),
  );
  return unfinished.length > 0 ? t('{0} Partly filled and skipped: row {1}.', done, rowList(unfinished)) : done;
}
