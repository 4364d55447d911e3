/** Letters and digits as pen strokes, since there is no canvas on which to draw text. */

export interface Point {
  readonly x: number;
  readonly y: number;
}

const BOWL = '~565303095956';

/**
 * A stroke is a list of points, each an x and a y in hexadecimal. Capitals reach from y 0 down to 9. A stroke that starts
 * with ~ is a curve from its first point to its last, which only bends towards the others.
 */
const STROKES: Readonly<Record<string, string>> = {
  A: '093069 1656',
  B: '0009 ~001050541404 ~042464692909',
  C: '~726000096977',
  D: '0009 ~00707909',
  E: '50000959 0444',
  F: '500009 0444',
  G: '~726000097975 7545',
  H: '0009 6069 0464',
  I: '1050 3039 1959',
  J: '~5054590907',
  K: '0009 6006 2469',
  L: '000959',
  M: '0900468089',
  N: '09006960',
  O: '~408089090040',
  P: '0009 ~001060651505',
  Q: '~408089090040 568a',
  R: '0009 ~001060651505 3569',
  S: '~6150000465691908',
  T: '0060 3039',
  U: '~000409696460',
  V: '003960',
  W: '0029436980',
  X: '0069 6009',
  Y: '003560 3539',
  Z: '00600969',
  a: `${BOWL} 5359`,
  b: `${BOWL} 0009`,
  c: '~544303094958',
  d: `${BOWL} 5059`,
  e: '0656 ~565303094958',
  f: '~40202429 0444',
  g: `${BOWL} ~53585c1c0b`,
  h: '0009 ~0603535659',
  i: '0309 0000',
  j: '~33383c0c 3030',
  k: '0009 4307 1659',
  l: '~00050929',
  m: '0309 ~0603434649 ~4643838689',
  n: '0309 ~0603535659',
  o: BOWL,
  p: `${BOWL} 030c`,
  q: `${BOWL} 535c`,
  r: '0309 ~060343',
  s: '~5443030656591908',
  t: '~21252949 0343',
  u: '~0306095956 5359',
  v: '033963',
  w: '0329446983',
  x: '0359 5309',
  y: '0339 632b0c',
  z: '03530959',
  0: '~306069090030 3435',
  1: '123039',
  2: '~0210606409 0969',
  3: '~0110606424 ~2464691908',
  4: '49400666',
  5: '501004 ~041363691908',
  6: '~500006 ~060464690906',
  7: '006029',
  8: '~305054141030 ~346469090434',
  9: '~636505006063 ~636919',
};

const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

const STEPS_OF_A_BEND = [0, 1 / 6, 2 / 6, 3 / 6, 4 / 6, 5 / 6, 1];

function curved(points: readonly Point[]): Point[] {
  return points.flatMap((corner, index) => {
    const before = points[index - 1];
    const after = points[index + 1];
    if (!before || !after) return [];
    const start = index === 1 ? before : between(before, corner, 0.5);
    const end = index === points.length - 2 ? after : between(corner, after, 0.5);
    return STEPS_OF_A_BEND.map((step) => between(between(start, corner, step), between(corner, end, step), step));
  });
}

function pointsOf(stroke: string): Point[] {
  const points = Array.from(stroke.matchAll(/(\w)(\w)/g), ([, x = '', y = '']) => ({
    x: parseInt(x, 16),
    y: parseInt(y, 16),
  }));
  return stroke.startsWith('~') ? curved(points) : points;
}

function distanceToLine(point: Point, from: Point, to: Point): number {
  const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  const share = along / ((to.x - from.x) ** 2 + (to.y - from.y) ** 2 || 1);
  const nearest = between(from, to, Math.max(0, Math.min(1, share)));
  return Math.sqrt((point.x - nearest.x) ** 2 + (point.y - nearest.y) ** 2);
}

const PEN_RADIUS = 0.85;

/** Tells whether a point is inked, when the letter's middle is at (0, 0). */
export function inkOf(letter: string): (point: Point) => boolean {
  const strokes = (STROKES[letter] ?? '').split(' ').map(pointsOf);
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
