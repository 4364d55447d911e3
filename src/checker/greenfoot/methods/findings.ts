/** The comparisons that many methods share. */
import type { Finding } from '../../result';
import { sameScene } from '../comparing';
import type { Scene } from '../scene';

export const leavesBoard = (expected: Scene, actual: Scene): Finding | null =>
  sameScene(expected, actual) ? null : { kind: 'board', expected, actual };

export const spacedOnce = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** `read` has a line for each text that the world shows. */
export function showsMessage(message: string, read: string): Finding | null {
  const expected = spacedOnce(message);
  const texts = read.split('\n').map(spacedOnce);
  return texts.includes(expected) ? null : { kind: 'shown', expected, actual: texts.at(-1) ?? '' };
}
