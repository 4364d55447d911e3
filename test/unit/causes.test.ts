import { describe, expect, it } from 'vitest';
import { misplacedCause } from '../../src/checker/misplacedCauses';
import { coveringPairs } from '../../src/checker/patterns';
import { allCodes } from './helpers';

const PAIRS = coveringPairs(4, 6);
const black = (a, b) => a.filter((peg, place) => peg === b[place]).length;
const count = (code, color) => code.filter((peg) => peg === color).length;
const sum = (of) => [0, 1, 2, 3, 4, 5].reduce((total, color) => total + of(color), 0);
const common = (a, b) => sum((color) => Math.min(count(a, color), count(b, color)));

function inOnePass(secret, guess) {
  const used = secret.map(() => false);
  let whites = 0;
  guess.forEach((peg, i) => {
    if (peg === secret[i]) return (used[i] = true);
    const j = secret.findIndex((other, at) => other === peg && !used[at]);
    if (j >= 0) [used[j], whites] = [true, whites + 1];
  });
  return whites;
}

describe('the covering cases', () => {
  it('hold every pattern of repeats that two codes can have', () => {
    const codes = allCodes({ pegs: 3, colors: 4 });
    const pattern = (both) => both.map((peg) => both.indexOf(peg)).join('');
    const covered = new Set(coveringPairs(3, 4).map(([a, b]) => pattern([...a, ...b])));
    expect(covered).toEqual(new Set(codes.flatMap((a) => codes.map((b) => pattern([...a, ...b])))));
  });
});

describe('a wrong white count', () => {
  it.each([
    [undefined, 'right', (a, b) => common(a, b) - black(a, b)],
    ['exact-counted-again', 'blacks left in', common],
    ['exact-subtracted-twice', 'blacks taken out twice', (a, b) => common(a, b) - 2 * black(a, b)],
    ['paired-twice', 'contains', (a, b) => b.filter((peg, i) => peg !== a[i] && a.includes(peg)).length],
    [
      'paired-twice',
      'contains, the other way round',
      (a, b) => a.filter((peg) => b.includes(peg)).length - black(a, b),
    ],
    [
      'paired-twice',
      'elsewhere',
      (a, b) => b.filter((peg, i) => a.some((other, j) => i !== j && other === peg)).length,
    ],
    ['paired-twice', 'products', (a, b) => sum((color) => count(a, color) * count(b, color)) - black(a, b)],
    ['colour-counted-once', 'a set', (a, b) => new Set(a.filter((peg) => b.includes(peg))).size - black(a, b)],
    [
      'colour-counted-once',
      'a set, not below 0',
      (a, b) => Math.max(0, sum((color) => +(a.includes(color) && b.includes(color))) - black(a, b)),
    ],
    [
      'colour-counted-once',
      'seen colours',
      (a, b) => new Set(b.filter((peg, i) => peg !== a[i] && a.includes(peg))).size,
    ],
    ['exact-not-paired-first', 'one pass', inOnePass],
    [
      'repeats-miscounted',
      'the larger count',
      (a, b) =>
        sum((color) => (a.includes(color) && b.includes(color) ? Math.max(count(a, color), count(b, color)) : 0)) -
        black(a, b),
    ],
    [undefined, 'no known way', (a, b) => common(a, b) + 1],
  ])('is named %s for %s', (cause, _, whites) => {
    expect(misplacedCause(PAIRS.map(([secret, guess]) => ({ secret, guess, misplaced: whites(secret, guess) })))).toBe(
      cause,
    );
  });
});
