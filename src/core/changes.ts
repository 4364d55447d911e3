/** What has really changed between two boards of one game. */
import type { Game, Row } from './game';
import { sameItems } from './values';

/** Each lists row numbers, from the top. */
export interface RowChanges {
  /** They hold other pegs. */
  readonly refilled: readonly number[];
  /** They have a verdict that they did not have. */
  readonly judged: readonly number[];
  /** They had a verdict, and have none. */
  readonly cleared: readonly number[];
}

export function changesBetween(before: Game, after: Game): RowChanges {
  const rowsThat = (test: (was: Row, is: Row) => boolean): number[] =>
    after.rows.flatMap((is, index) => {
      const was = before.rows[index];
      return was && was !== is && test(was, is) ? index + 1 : [];
    });
  return {
    refilled: rowsThat((was, is) => !sameItems(was.pegs, is.pegs)),
    judged: rowsThat((was, is) => is.verdict !== null && is.verdict !== was.verdict),
    cleared: rowsThat((was, is) => was.verdict !== null && is.verdict === null),
  };
}
