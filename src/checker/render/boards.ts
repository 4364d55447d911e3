/** The two boards that show a failure, as plain data for any way of drawing them. */
import type { Counts } from '../console/codes';
import type { Scene } from '../greenfoot/scene';
import type { Outcome } from '../result';
import { consoleBoards, type ConsoleBoards } from './consoleFindings';

export interface WorldSide {
  readonly scene: Scene;
  /** What stands at the top right. */
  readonly text: string;
}

export type Boards =
  { readonly lab: 'greenfoot'; readonly expected: WorldSide; readonly actual: WorldSide } | ConsoleBoards;

export function boardsOf({ input, finding }: Outcome): Boards | undefined {
  const worlds = (expected: Scene, actual: Scene, texts = ['', '']): Boards => ({
    lab: 'greenfoot',
    expected: { scene: expected, text: texts[0] ?? '' },
    actual: { scene: actual, text: texts[1]?.slice(0, 40) ?? '' },
  });
  if (finding?.kind === 'board') return worlds(finding.expected, finding.actual);
  if (input?.kind !== 'world') return consoleBoards({ input, finding });
  if (finding?.kind === 'save') return finding.written && worlds(input.scene, finding.written);
  const isText = finding?.kind === 'returned' || finding?.kind === 'shown';
  return isText ? worlds(input.scene, input.scene, [String(finding.expected), finding.actual]) : undefined;
}

/** More than a row has room for are piled on its last place, up to a number that can still be drawn. */
export function keyPegs({ black, white }: Counts, places: number): ('exact' | 'misplaced')[][] {
  const many = <T>(count: number, mark: T): T[] => Array.from({ length: Math.min(count, 20) }, () => mark);
  const marks = [...many(black, 'exact' as const), ...many(white, 'misplaced' as const)];
  return Array.from({ length: places }, (_, place) => marks.slice(place, place === places - 1 ? undefined : place + 1));
}
