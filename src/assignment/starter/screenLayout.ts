/** How large things are in Greenfoot's window, in pixels. */
import { highestScore, scoreMessage } from '../../core/score';
import { widthOf } from '../../wording/width';
import type { GreenfootAssignment } from '../assignment';
import { worldSize } from '../greenfootRules';
import { rulesOf } from '../rulesOf';

const LARGEST_CELL = 80;
/** What a screen 768 pixels high leaves for the world, between Greenfoot's menus and its buttons. */
const MOST_WORLD_HEIGHT = 640;
/** The judges and NaughtyGuy take the first cells of row 0. */
const CHARACTER_CELLS = 4;

export const cellSize = (assignment: GreenfootAssignment): number =>
  Math.min(LARGEST_CELL, Math.floor(MOST_WORLD_HEIGHT / worldSize(assignment).height));

export const pictureSize = (assignment: GreenfootAssignment): number => Math.round((cellSize(assignment) * 7) / 8);

export interface SignLayout {
  /** The cell of its middle. */
  readonly x: number;
  readonly width: number;
  readonly height: number;
  readonly fontSize: number;
  readonly baseline: number;
}

/** The sign fills the free cells of row 0, and its letters shrink until the longest score message fits. */
export function signLayout(assignment: GreenfootAssignment): SignLayout {
  const cells = worldSize(assignment).width - CHARACTER_CELLS;
  const width = cells * cellSize(assignment) - 10;
  const height = Math.min(44, cellSize(assignment) - 10);
  const messages = assignment.score.comments.map(({ text }) =>
    scoreMessage(assignment, highestScore(rulesOf(assignment)), text),
  );
  const longest = Math.max(1, ...messages.map(widthOf));
  // A letter is a little more than half as wide as the font is high.
  const fontSize = Math.max(8, Math.min(16, Math.floor((width - 20) / (0.54 * longest))));
  const baseline = Math.round(height / 2 + (fontSize * 3) / 8);
  return { x: CHARACTER_CELLS + (cells - 1) / 2, width, height, fontSize, baseline };
}
