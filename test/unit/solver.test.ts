import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cluesOf } from '../../src/core/game';
import { allows, JUDGES, marksFor } from '../../src/core/judges';
import { ANIMALS, CLASSIC } from '../../src/core/rules';
import { analyse, follow, prospectOf } from '../../src/solver/candidates';
import { HEURISTICS } from '../../src/solver/costs';
import { hint } from '../../src/solver/hint';
import { pack, unpack } from '../../src/solver/packed';
import { review } from '../../src/solver/review';
import { CodeSpace } from '../../src/solver/space';
import { chooser, playAll } from '../../src/solver/strategies';
import { allCodes, code, played } from './helpers';

const shape = (pegs, colors) => ({ pegs, colors, repeats: true });
const animals = new CodeSpace(ANIMALS);

describe('totals over all secrets', () => {
  it.each([
    [4, 6, 'nice', 'minimax', 5801],
    [4, 6, 'nice', 'mostParts', 5668],
    [4, 6, 'nice', 'expectedSize', 5696],
    [4, 6, 'nice', 'entropy', 5722],
    [4, 6, 'nice', 'optimal', 5625],
    [3, 4, 'judge', 'optimal', 280],
    [3, 4, 'nice', 'optimal', 206],
    [3, 4, 'friend', 'optimal', 181],
    [3, 4, 'judge', 'minimax', 287],
    [3, 4, 'nice', 'minimax', 216],
    [3, 4, 'friend', 'minimax', 187],
    [3, 5, 'nice', 'optimal', 451],
    [4, 4, 'nice', 'optimal', 905],
    [5, 2, 'nice', 'optimal', 97],
  ])('%i×%i, %s, %s: %i', (pegs, colors, judge, strategy, total) => {
    expect(playAll(shape(pegs, colors), judge, strategy).total).toBe(total);
  });

  it('minimax opens 1122 and needs five guesses at most', () => {
    expect(hint(new CodeSpace(CLASSIC), [], 'nice')).toMatchObject({
      guess: code('1122', CLASSIC),
      remaining: 1296,
      proven: true,
    });
    expect(playAll(CLASSIC, 'nice', 'minimax')).toMatchObject({ worst: 5, histogram: [1, 6, 62, 533, 694] });
  });
});

// The plain searches below use the engine's own judges and no pruning at all.

function plainSplit(set, guess, judge) {
  const parts = {};
  for (const secret of set) (parts[marksFor(judge, secret, guess).join()] ??= []).push(secret);
  return Object.values(parts);
}

const PLAIN_COSTS = {
  minimax: (sizes) => Math.max(...sizes),
  mostParts: (sizes) => -sizes.length,
  expectedSize: (sizes) => sizes.reduce((sum, size) => sum + size * size, 0),
  entropy: (sizes) => sizes.reduce((product, size) => product * BigInt(size) ** BigInt(size), 1n),
};

/** The set's own codes come first and only a lower cost displaces, which is the rule for ties. */
function plainBest(codes, set, costOf) {
  let best;
  for (const guess of [...set, ...codes]) {
    const cost = costOf(guess);
    if (!best || cost < best.cost) best = { guess, cost };
  }
  return best;
}

function plainOptimal(codes, set, judge, known = new Map()) {
  const key = set.join(' ');
  const totalWith = (guess) => {
    const parts = plainSplit(set, guess, judge).filter(([first]) => first.join() !== guess.join());
    if (parts[0]?.length === set.length) return Infinity;
    return parts.reduce((sum, part) => sum + plainOptimal(codes, part, judge, known).cost, set.length);
  };
  if (!known.has(key)) known.set(key, set.length === 1 ? { guess: set[0], cost: 1 } : plainBest(codes, set, totalWith));
  return known.get(key);
}

/** A board after some guesses, judged by any judge or by an unknown one. */
const positions = (sizes, fewestClues = 0) =>
  fc.tuple(fc.constantFrom(...sizes), fc.boolean()).chain(([[pegs, colors], repeats]) => {
    const space = new CodeSpace({ pegs, colors, repeats: repeats || colors < pegs });
    const codes = allCodes(space);
    const secrets = Array.from(space.secrets, (secret) => unpack(secret, pegs));
    const tries = fc.array(fc.tuple(fc.constantFrom(...codes), fc.constantFrom(...JUDGES), fc.boolean()), {
      minLength: fewestClues,
      maxLength: 3,
    });
    return fc.tuple(fc.constantFrom(...secrets), tries).map(([secret, tried]) => {
      const clues = tried.map(([guess, judge, known], index) => ({
        row: index + 1,
        guess,
        verdict: { marks: marksFor(judge, secret, guess), judge: known ? judge : null },
      }));
      const set = secrets.filter((candidate) => clues.every(({ verdict, guess }) => allows(verdict, guess, candidate)));
      return { space, codes, clues, set, [fc.toStringMethod]: () => JSON.stringify({ pegs, colors, repeats, clues }) };
    });
  });

const SIZES = [
  [2, 2],
  [2, 10],
  [3, 4],
  [3, 6],
  [4, 3],
  [4, 4],
  [5, 2],
  [5, 3],
  [6, 2],
];

describe.each(JUDGES)('pruned and plain searches, with %s', (judge) => {
  it('pick the same guess for each heuristic', () => {
    fc.assert(
      fc.property(
        fc.oneof(
          { weight: 6, arbitrary: positions(SIZES) },
          positions(
            [
              [6, 3],
              [4, 6],
            ],
            2,
          ),
        ),
        ({ space, codes, set }) => {
          const sizes = new Map(
            [...set, ...codes].map((guess) => [guess, plainSplit(set, guess, judge).map(({ length }) => length)]),
          );
          for (const heuristic of HEURISTICS) {
            const { guess } = plainBest(codes, set, (tried) => PLAIN_COSTS[heuristic](sizes.get(tried)));
            expect(unpack(chooser(space, judge, heuristic)(Int32Array.from(set, pack)), space.pegs), heuristic).toEqual(
              guess,
            );
          }
        },
      ),
      { numRuns: 80 },
    );
  });

  it('pick the same optimal guess', () => {
    fc.assert(
      fc.property(
        positions([
          [2, 4],
          [3, 3],
          [3, 4],
          [4, 2],
          [5, 2],
          [6, 2],
        ]).filter(({ set }) => set.length <= (judge === 'judge' ? 16 : 27)),
        ({ space, codes, set }) => {
          const chosen = chooser(space, judge, 'optimal')(Int32Array.from(set, pack));
          expect(unpack(chosen, space.pegs)).toEqual(plainOptimal(codes, set, judge).guess);
        },
      ),
      { numRuns: 30 },
    );
  });
});

describe('codes left', () => {
  it('are those that the engine’s judges allow', () => {
    fc.assert(
      fc.property(positions(SIZES), ({ space, clues, set }) => {
        expect([...follow(space.secrets, clues)]).toEqual(set.map(pack));
      }),
    );
  });

  it('are counted after each row, with the pegs left for each place', () => {
    const { rows, left, places } = analyse(animals, cluesOf(played('wde', ['ppp:judge', 'dwe:friend'])));
    expect(rows.map(({ count }) => count)).toEqual([27, 1]);
    expect([left.codes, places]).toEqual([[code('wde')], [[0], [1], [3]]]);
  });

  it('keep all that any judge would allow when the judge is unknown', () => {
    const [clue] = cluesOf(played('wde', ['wpp']));
    const left = (judge) => follow(animals.secrets, [{ ...clue, verdict: { ...clue.verdict, judge } }]).length;
    expect([left('judge'), left('nice'), left('friend'), left(null)]).toEqual([27, 17, 9, 27]);
  });

  it('name just the rows that conflict', () => {
    const clues = [...cluesOf(played('wde', ['ppp', 'ddd', 'eee'])), { ...cluesOf(played('ddw', ['ddp']))[0], row: 4 }];
    expect([analyse(animals, clues).conflict, hint(animals, clues, 'nice')]).toEqual([[1, 2, 4], null]);
  });

  it('tell which row rules out a guess, whole or half typed', () => {
    const clues = cluesOf(played('wde', ['ppp', 'www']));
    expect(prospectOf(animals, clues, code('ddd'))).toEqual({ count: 0, against: [2] });
    expect(prospectOf(animals, clues, [2, null, null])).toEqual({ count: 0, against: [1] });
    expect(prospectOf(animals, clues, [0, null, null])).toEqual({ count: 4, against: [] });
  });
});

describe('advice', () => {
  it('on a huge board is quick rather than proven, and still splits well', () => {
    const rules = { ...CLASSIC, pegs: 6, colors: 10 };
    const found = hint(new CodeSpace(rules), cluesOf(played('135790', ['112345', '667801'], rules)), 'nice');
    expect(found.proven).toBe(false);
    expect(found.parts.reduce((sum, { size }) => sum + size, 0)).toBe(found.remaining);
    expect(Math.max(...found.parts.map(({ size }) => size))).toBeLessThan(found.remaining / 5);
  });

  it('rates skill by the guess and luck by the verdict', () => {
    const rated = (secret, ...guesses) => review(animals, cluesOf(played(secret, guesses)));
    const [lucky] = rated('www', 'www');
    expect(lucky).toMatchObject({ before: 64, after: 1, expected: (27 * 27 * 2 + 9 * 9) / 64, luck: 63.5 / 64 });
    expect(lucky.skill).toBeLessThan(0.6);
    expect(rated('ddd', 'www')[0]).toMatchObject({ skill: lucky.skill, luck: 27 / 64 });
    expect(rated('wde', 'wdp', 'wdp').map(({ skill }) => skill)).toEqual([1, 0]);
  });
});
