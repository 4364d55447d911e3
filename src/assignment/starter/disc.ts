/** The picture of a peg that has no art: a disc with its letter. */
import { type PegLook } from '../../core/pegLooks';
import { paint, type Bitmap, type Rgba } from './png';
import { inkOf } from './letterInk';

/** The outline of all our art. */
export const OUTLINE = '#2d2233';
const CLEAR = [0, 0, 0, 0];

// In parts of the picture's width.
const RADIUS = 0.45;
const OUTLINE_WIDTH = 0.035;
const FONT_UNIT = 0.046;

const rgba = (color: string): Rgba => [...[1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16)), 255];

export function discBitmap(look: Extract<PegLook, { kind: 'disc' }>, size: number): Bitmap {
  const isInked = inkOf(look.letter);
  const outline = rgba(OUTLINE);
  const ink = rgba(look.ink);
  const fill = rgba(look.fill);
  return paint(size, (x, y) => {
    const fromMiddle = Math.hypot(x - 0.5, y - 0.5);
    if (fromMiddle > RADIUS) return CLEAR;
    if (fromMiddle > RADIUS - OUTLINE_WIDTH) return outline;
    return isInked({ x: (x - 0.5) / FONT_UNIT, y: (y - 0.5) / FONT_UNIT }) ? ink : fill;
  });
}
