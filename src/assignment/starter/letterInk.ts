/** Letters and digits are drawn from pen strokes, since there is no canvas on which to draw text. */
import vectorChar from '@jscad/modeling/src/text/vectorChar';

interface Point {
  readonly x: number;
  readonly y: number;
}

/** A capital is half as high again. */
const SMALL_LETTER_HEIGHT = 6;
const PEN_RADIUS = 0.85;

function distanceToLine(point: Point, from: Point, to: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * across + (point.y - from.y) * down) / (across ** 2 + down ** 2 || 1);
  const share = Math.max(0, Math.min(1, along));
  return Math.sqrt((point.x - from.x - across * share) ** 2 + (point.y - from.y - down * share) ** 2);
}

/** Tells whether a point is inked, when the letter's middle is at (0, 0). */
export function inkOf(letter: string): (point: Point) => boolean {
  const { segments } = vectorChar({ height: SMALL_LETTER_HEIGHT }, letter);
  const strokes = segments.map((stroke) => stroke.map(([x, up]) => ({ x, y: -up })));
  const middle = (axis: keyof Point): number => {
    const places = strokes.flat().map((point) => point[axis]);
    return (Math.min(...places) + Math.max(...places)) / 2;
  };
  const shift = { x: middle('x'), y: middle('y') };
  return ({ x, y }) => {
    const point = { x: x + shift.x, y: y + shift.y };
    return strokes.some((stroke) =>
      stroke.some((to, index) => distanceToLine(point, stroke[index - 1] ?? to, to) <= PEN_RADIUS),
    );
  };
}
