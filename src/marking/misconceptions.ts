import type { Cause, MethodResult } from '../checker';
import { boardsOf } from '../checker/render';
import type { StudentRow } from './markStudent';

export interface Misconception {
  /** Undefined for the failures of one method that have no known cause. */
  readonly cause: Cause | undefined;
  readonly students: number;
  readonly methods: readonly string[];
  readonly smallest: MethodResult;
}

function sizeOf(result: MethodResult): number {
  const boards = boardsOf(result);
  if (!boards) return Number.MAX_SAFE_INTEGER;
  return boards.lab === 'console'
    ? new Set([...boards.secret, ...boards.guess]).size
    : boards.expected.scene.items.length + boards.actual.scene.items.length;
}

/** The commonest first. A student counts once for each, however many methods show it. */
export function misconceptionsIn(lines: readonly StudentRow[]): Misconception[] {
  const groups = new Map<string, { students: Set<unknown>; methods: Set<string>; smallest: MethodResult }>();
  for (const { submission, report } of lines) {
    for (const result of report?.results.filter(({ status }) => status === 'failed') ?? []) {
      const key = result.cause ?? result.name;
      const { students, methods, smallest } = groups.get(key) ?? {
        students: new Set(),
        methods: new Set<string>(),
        smallest: result,
      };
      groups.set(key, {
        students: students.add(submission),
        methods: methods.add(result.name),
        smallest: sizeOf(result) < sizeOf(smallest) ? result : smallest,
      });
    }
  }
  return [...groups.values()]
    .map(({ students, methods, smallest }) => ({
      cause: smallest.cause,
      students: students.size,
      methods: [...methods],
      smallest,
    }))
    .sort((a, b) => b.students - a.students);
}
