import { describe, expect, it } from 'vitest';
import { canBeSecret, formatCode } from '../../src/core/code';
import { marksFor } from '../../src/core/judges';
import { ANIMALS, CLASSIC } from '../../src/core/rules';
import { readSave } from '../../src/formats/save/readSave';
import { writePuzzle } from '../../src/formats/save/writeSave';
import { makePuzzle } from '../../src/solver/puzzle';
import { ruledOutSentence } from '../../src/wording/results';
import { allCodes, fixture, played } from './helpers';

const fits = (code, guesses, secret) =>
  guesses.every((guess) => String(marksFor('nice', code, guess)) === String(marksFor('nice', secret, guess)));

/** Whether taking one row at a time, and crossing out the facts that it forbids, finds the secret. */
function yieldsTo(factsOf, codes, { guesses, secret }) {
  let open = codes;
  for (let before = 0; before !== open.length;) {
    before = open.length;
    for (const guess of guesses) {
      const allowed = new Set(open.filter((code) => fits(code, [guess], secret)).flatMap(factsOf));
      open = open.filter((code) => factsOf(code).every((fact) => allowed.has(fact)));
    }
  }
  return open.length === 1;
}

const places = (code) => code.map((peg, place) => `${peg} at ${place}`);
const andCounts = (code) => [
  ...places(code),
  ...[0, 1, 2, 3, 4, 5].map((color) => `${code.filter((peg) => peg === color).length} of ${color}`),
];

describe.each([
  ['animals', ANIMALS],
  ['classic', CLASSIC],
  ['no repeats', { ...CLASSIC, repeats: false }],
])('a puzzle of %s', (_, rules) => {
  const codes = allCodes(rules).filter((code) => canBeSecret(rules, code));
  it.each([1, 2, 3])('at level %i has one answer, no spare row, and needs just that much thought', (level) => {
    for (let seed = 0; seed < 6; seed++) {
      const puzzle = makePuzzle(rules, level, seed);
      const { guesses, secret } = puzzle;
      expect(codes.filter((code) => fits(code, guesses, secret))).toEqual([secret]);
      for (const spare of guesses)
        expect(
          codes.filter((code) =>
            fits(
              code,
              guesses.filter((guess) => guess !== spare),
              secret,
            ),
          ).length,
        ).toBeGreaterThan(1);
      expect([yieldsTo(places, codes, puzzle), yieldsTo(andCounts, codes, puzzle)]).toEqual([level === 1, level <= 2]);
    }
  });
});

describe('a puzzle’s file', () => {
  const { secret, guesses } = makePuzzle(CLASSIC, 2, 7);
  const game = played(
    formatCode(CLASSIC, secret),
    guesses.map((guess) => formatCode(CLASSIC, guess)),
    CLASSIC,
  );

  it('follows from the seed, holds no secret, and opens as the same board', () => {
    const text = fixture('puzzle-v1.txt');
    expect([writePuzzle(game), text.includes(formatCode(CLASSIC, secret))]).toEqual([text, false]);
    expect(readSave(text)).toMatchObject({ game, isPuzzle: true, problems: [] });
  });

  it('is refused if its rows leave more than one code', () => {
    expect(readSave('mastermind format 1\nsecret ?\nrow 1 1111 .... nice').problems).toMatchObject([
      { code: 'notAPuzzle', fitting: 625 },
    ]);
  });
});

it('tells a wrong answer which row rules it out', () => {
  expect(ruledOutSentence(played('wde', ['www', 'ddp', 'wee']), 3, { given: 2 })).toBe(
    'Row 2 rules that out: if it were the secret, row 2 would have earned nothing, but it earned 1 orange.',
  );
});
