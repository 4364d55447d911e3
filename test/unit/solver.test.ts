import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { cluesOf } from '../../src/core/game';
import { allows, JUDGE_TRAITS, JUDGES, marksFor } from '../../src/core/judges';
import { ANIMALS, CLASSIC } from '../../src/core/rules';
import { advise } from '../../src/solver/advice';
import { analyse, follow, prospectOf } from '../../src/solver/candidates';
import { Census } from '../../src/solver/census';
import { costOf, HEURISTICS } from '../../src/solver/costs';
import { hint } from '../../src/solver/hint';
import { estimatedSeconds } from '../../src/solver/limits';
import { pack, unpack } from '../../src/solver/packed';
import { throttled } from '../../src/solver/progress';
import { review } from '../../src/solver/review';
import { answersInGroups, Scorer } from '../../src/solver/scorer';
import { Search } from '../../src/solver/search';
import { Shortlist } from '../../src/solver/shortlist';
import { Sieve } from '../../src/solver/sieve';
import { CodeSpace } from '../../src/solver/space';
import { isWin, split } from '../../src/solver/split';
import { chooser, playAll } from '../../src/solver/strategies';
import { WordScorer } from '../../src/solver/wordScorer';
import { allCodes, code, played } from './helpers';

const shape = (pegs, colors) => ({ pegs, colors, repeats: true });
const animals = new CodeSpace(ANIMALS);

/** The game has no judge with these traits, but the solver must go by the traits alone. */
JUDGE_TRAITS.placesOnly = { ...JUDGE_TRAITS.friend, tellsMisplaced: false };
const ALL_JUDGES = [...JUDGES, 'placesOnly'];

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
    const tries = fc.array(fc.tuple(fc.constantFrom(...codes), fc.constantFrom(...ALL_JUDGES), fc.boolean()), {
      minLength: fewestClues,
      maxLength: 3,
    });
    return fc.tuple(fc.constantFrom(...secrets), tries).map(([secret, tried]) => {
      const clues = tried.map(([guess, judge, known], index) => ({
        row: index + 1,
        guess,
        verdict: { marks: marksFor(judge, secret, guess), judge: known || !JUDGES.includes(judge) ? judge : null },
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

describe.each(ALL_JUDGES)('pruned and plain searches, with %s', (judge) => {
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
        ]).filter(({ set }) => set.length <= (JUDGE_TRAITS[judge].tellsMisplaced ? 27 : 16)),
        ({ space, codes, set }) => {
          const chosen = chooser(space, judge, 'optimal')(Int32Array.from(set, pack));
          expect(unpack(chosen, space.pegs)).toEqual(plainOptimal(codes, set, judge).guess);
        },
      ),
      { numRuns: 30 },
    );
  });
});

/** For more codes than the engine's judges can go through quickly. "Codes left" checks the solver's own judging. */
const partSizes = (space, set, guess, judge) => split(set, guess, judge, space.pegs).map(({ length }) => length);

/** Any codes of a position, so that the sets have all sizes and are seldom symmetric. */
const smallSets = (sizes, most) =>
  positions(sizes).chain(({ space, set }) =>
    fc
      .subarray(set.map(pack), { minLength: 1, maxLength: Math.min(most, set.length) })
      .map((codes) => ({ space, set: Int32Array.from(codes) })),
  );

const WIDE = [
  [3, 8],
  [4, 5],
  [5, 4],
  [6, 3],
];

describe.each(ALL_JUDGES)('shortcuts for large sets, with %s', (judge) => {
  const largeSets = positions(WIDE)
    .filter(({ set }) => set.length >= 160)
    .map(({ space, set }) => ({ space, set: Int32Array.from(set, pack) }));

  it('rule out no guess within the limit, and find the minimax guess', () => {
    let ruledOut = 0;
    fc.assert(
      fc.property(largeSets, ({ space, set }) => {
        const worst = new Map(
          Array.from(space.codes, (guess) => [guess, Math.max(...partSizes(space, set, guess, judge))]),
        );
        const best = plainBest(space.codes, set, (guess) => worst.get(guess));
        expect(chooser(space, judge, 'minimax')(set)).toBe(best.guess);
        const census = new Census(space, JUDGE_TRAITS[judge]);
        census.load(set);
        for (const multiset of space.multisets) {
          census.select(multiset);
          census.countHits(multiset);
          expect(multiset.codes.find((guess) => census.rulesOut(guess, worst.get(guess)))).toBeUndefined();
          ruledOut += multiset.codes.filter((guess) => census.rulesOut(guess, best.cost)).length;
        }
      }),
      { numRuns: 20 },
    );
    expect(ruledOut).toBeGreaterThan(0);
  });

  it('skip only the guesses that a lower one splits alike', () => {
    fc.assert(
      fc.property(largeSets, ({ space, set }) => {
        const search = new Search(space, judge, costOf('minimax', set.length));
        search.load(set);
        const seen = new Set();
        const firsts = space.codes.filter((guess) => {
          const kind = `${set.includes(guess)} ${partSizes(space, set, guess, judge).sort()}`;
          return !seen.has(kind) && seen.add(kind);
        });
        expect(firsts.find((guess) => search.symmetry.skips(guess))).toBeUndefined();
      }),
      { numRuns: 15 },
    );
  });
});

describe('shortcuts for small sets', () => {
  const { nice } = JUDGE_TRAITS;
  const hasBit = (word, index) => ((word >> index) & 1) === 1;

  it('shortlist every multiset that has a guess with enough parts', () => {
    let dropped = 0;
    fc.assert(
      fc.property(smallSets(WIDE, 96), ({ space, set }) => {
        const shortlist = new Shortlist(space, nice);
        shortlist.load(set);
        space.multisets.forEach(({ codes }, index) => {
          const outsiders = codes.filter((guess) => !set.includes(guess));
          const most = Math.max(1, ...outsiders.map((guess) => partSizes(space, set, guess, 'nice').length));
          expect(hasBit(shortlist.reaching(index & ~31, most), index)).toBe(true);
          if (!hasBit(shortlist.reaching(index & ~31, most + 1), index)) dropped++;
        });
      }),
      { numRuns: 40 },
    );
    expect(dropped).toBeGreaterThan(0);
  });

  it.each(HEURISTICS)('sift out no guess within the limit of %s', (heuristic) => {
    let dropped = 0;
    fc.assert(
      fc.property(smallSets(WIDE, 64), ({ space, set }) => {
        const cost = costOf(heuristic, set.length);
        const scorer = new Scorer(space, nice, cost);
        const pricer = set.length > 32 ? scorer : new WordScorer(scorer.slices, nice, space.pegs, cost);
        const sieve = new Sieve(space.pegs, answersInGroups(nice, space.pegs, false), cost);
        scorer.load(set);
        pricer.load(set);
        for (const multiset of space.multisets) {
          const bound = pricer.select(multiset.lowest, multiset.ranks, false);
          const wronged = multiset.codes.find((guess, index) => {
            const costs = partSizes(space, set, guess, 'nice').map((size) => cost.ofSize[size]);
            const price = cost.kind === 'worst' ? Math.max(...costs) : costs.reduce((sum, part) => sum + part);
            const survives = (limit) => hasBit(sieve.sift(pricer.grouping(), multiset, index & ~31, limit), index);
            if (!survives(bound)) dropped++;
            return !set.includes(guess) && (bound > price || !survives(price));
          });
          expect(wronged).toBeUndefined();
        }
      }),
      { numRuns: 30 },
    );
    expect(dropped).toBeGreaterThan(0);
  });

  it.each([...HEURISTICS, 'optimal'])('leave the outcome of %s as it is with the rule for ties', (strategy) => {
    const space = new CodeSpace(shape(3, 7));
    const choose = chooser(space, 'nice', strategy);
    const histogram = [];
    const walk = (set, depth) => {
      const guess = choose(set);
      histogram[depth] ??= 0;
      for (const part of split(set, guess, 'nice', space.pegs)) {
        if (isWin(part, guess)) histogram[depth]++;
        else walk(part, depth + 1);
      }
    };
    walk(space.secrets, 0);
    expect(playAll(shape(3, 7), 'nice', strategy).histogram).toEqual(histogram);
  });
});

describe('progress', () => {
  it.each(['entropy', 'optimal'])('of %s rises to the end in small steps', (strategy) => {
    let [reached, longest] = [0, 0];
    playAll(CLASSIC, 'nice', strategy, (done) => {
      longest = Math.max(longest, done - reached);
      reached = Math.max(reached, done);
    });
    expect(reached).toBeCloseTo(1, 6);
    expect(longest).toBeLessThan(0.2);
  });

  it('is passed on however small, but not too often and never backwards', () => {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const heard = [];
    const report = throttled((done) => heard.push(done));
    for (const [wait, done] of [
      [0, 2e-6],
      [10, 0.5],
      [500, 1e-6],
      [0, 3e-6],
    ]) {
      vi.advanceTimersByTime(wait);
      report(done);
    }
    expect(heard).toEqual([2e-6, 3e-6]);
  });
});

describe('the estimate of time', () => {
  it('is under a second on the classic board and minutes on the largest', () => {
    for (const judge of JUDGES) {
      for (const heuristic of HEURISTICS) {
        expect(estimatedSeconds(CLASSIC, judge, heuristic)).toBeLessThan(1);
        expect(estimatedSeconds(shape(6, 10), judge, heuristic)).toBeGreaterThan(120);
      }
    }
  });

  it('is lower without repeats, and endless where the optimal search is refused', () => {
    const seconds = (repeats) => estimatedSeconds({ pegs: 6, colors: 8, repeats }, 'nice', 'entropy');
    expect(seconds(false)).toBeLessThan(seconds(true) / 2);
    expect(estimatedSeconds(shape(4, 7), 'nice', 'optimal')).toBeLessThan(60);
    expect(estimatedSeconds(shape(4, 8), 'nice', 'optimal')).toBe(Infinity);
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
  const huge = { ...CLASSIC, pegs: 6, colors: 10 };
  const clues = cluesOf(played('135790', ['112345', '667801'], huge));

  it('on a huge board proves its hint best', () => {
    const found = hint(new CodeSpace(huge), clues, 'nice');
    expect(found.proven).toBe(true);
    expect(found.parts.reduce((sum, { size }) => sum + size, 0)).toBe(found.remaining);
  });

  it('on a huge board is quick rather than proven for a review, and still splits well', () => {
    const space = new CodeSpace(huge);
    const set = follow(space.secrets, clues);
    const { guess, proven } = advise(space, 'nice', 'expectedSize', set);
    expect(proven).toBe(false);
    expect(Math.max(...partSizes(space, set, guess, 'nice'))).toBeLessThan(set.length / 5);
  });

  it('says that a minimax guess is not proven when the budget runs out', () => {
    const space = new CodeSpace(CLASSIC);
    const { guess, cost, proven } = new Search(space, 'nice', costOf('minimax', 1296)).best(space.secrets, 1);
    expect([proven, cost]).toEqual([false, Math.max(...partSizes(space, space.secrets, guess, 'nice'))]);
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
