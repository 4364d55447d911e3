import type { Cause } from '../checker';
import type { CheckedMethod } from './checkedMethod';
import type { FinalRow } from './decisions/finalMarks';
import { groupBy } from './markedClass';

export interface Misconception {
  /** Undefined for the failures of one method that have no known cause. */
  readonly cause: Cause | undefined;
  readonly students: number;
  readonly methods: readonly string[];
  /** The failure with the smallest board, and whose it is. */
  readonly example: { readonly result: CheckedMethod; readonly row: FinalRow };
}

function sizeOf({ boards }: CheckedMethod): number {
  if (!boards) return Number.MAX_SAFE_INTEGER;
  return boards.lab === 'console'
    ? new Set([...boards.secret, ...boards.guess]).size
    : boards.expected.items.length + boards.actual.items.length;
}

/** The commonest first. A student counts once for each, however many methods show it. */
export function misconceptionsIn(rows: readonly FinalRow[]): Misconception[] {
  const failures = rows.flatMap((row) =>
    row.results.filter(({ status }) => status === 'failed').map((result) => ({ result, row })),
  );
  return [...groupBy(failures, ({ result }) => result.cause ?? result.name).values()]
    .map((group) => {
      const example = group.reduce((best, next) => (sizeOf(next.result) < sizeOf(best.result) ? next : best));
      return {
        cause: example.result.cause,
        students: new Set(group.map(({ row }) => row.submission)).size,
        methods: [...new Set(group.map(({ result }) => result.name))],
        example,
      };
    })
    .sort((a, b) => b.students - a.students);
}
