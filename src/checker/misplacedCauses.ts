/** The ways of counting misplaced pegs wrongly, for both labs. One is named only if it predicts every answer. */
import type { Code } from '../core/code';
import { marksFor, tally } from '../core/judges';
import { countOf } from '../core/values';
import type { Cause } from './result';

export interface Counted {
  readonly secret: Code;
  readonly guess: Code;
  readonly misplaced: number;
}

type Count = (mine: Code, theirs: Code) => number;

const exactOf: Count = (mine, theirs) => mine.filter((peg, place) => peg === theirs[place]).length;
const loose = (mine: Code, theirs: Code): Code => mine.filter((peg, place) => peg !== theirs[place]);
const sharedColors: Count = (mine, theirs) => new Set(mine.filter((peg) => theirs.includes(peg))).size;
const sharedPegs: Count = (mine, theirs) =>
  [...new Set(mine)].reduce((sum, peg) => sum + Math.min(countOf(mine, peg), countOf(theirs, peg)), 0);

const CHOICES = ['skipsMyExact', 'skipsTheirExact', 'skipsSamePlace', 'marksTaken', 'stopsAtFirst'] as const;
type Loop = Record<(typeof CHOICES)[number], boolean>;

/** The two nested loops that most students write. It is right only with every precaution but the third. */
const pairingLoop =
  (loop: Loop): Count =>
  (mine, theirs) => {
    const taken = theirs.map((peg, place) => loop.skipsTheirExact && peg === mine[place]);
    let count = 0;
    for (const [place, peg] of mine.entries()) {
      if (loop.skipsMyExact && peg === theirs[place]) continue;
      for (const [other, theirPeg] of theirs.entries()) {
        if (peg !== theirPeg || taken[other] || (loop.skipsSamePlace && other === place)) continue;
        count++;
        taken[other] = loop.marksTaken;
        if (loop.stopsAtFirst) break;
      }
    }
    return count;
  };

const LOOPS = Array.from({ length: 2 ** CHOICES.length }, (_, bits): [Cause, Count] => {
  const loop = Object.fromEntries(CHOICES.map((choice, bit) => [choice, ((bits >> bit) & 1) === 0])) as Loop;
  return [loop.marksTaken && loop.stopsAtFirst ? 'exact-counted-again' : 'paired-twice', pairingLoop(loop)];
});

/** Exact and misplaced in one pass, so that a peg is taken before its exact partner's turn. */
const onePass =
  (checksTaken: boolean): Count =>
  (mine, theirs) => {
    const left: (number | null)[] = [...theirs];
    return mine.filter((peg, place) => {
      const isExact = peg === (checksTaken ? left : theirs)[place];
      const partner = isExact ? place : left.indexOf(peg);
      if (partner >= 0) left[partner] = null;
      return !isExact && partner >= 0;
    }).length;
  };

const MISCOUNTS: readonly [Cause, Count][] = [
  ['exact-counted-again', sharedPegs],
  ['exact-subtracted-twice', (mine, theirs) => sharedPegs(mine, theirs) - 2 * exactOf(mine, theirs)],
  ['colour-counted-once', sharedColors],
  ['colour-counted-once', (mine, theirs) => sharedColors(loose(mine, theirs), loose(theirs, mine))],
  ['colour-counted-once', (mine, theirs) => sharedColors(loose(mine, theirs), theirs)],
  ['exact-not-paired-first', onePass(false)],
  ['exact-not-paired-first', onePass(true)],
  ...LOOPS,
  ['last-position', (mine, theirs) => sharedPegs(mine.slice(0, -1), theirs.slice(0, -1))],
];

/** Undefined if the answers are right, or wrong in no known way. */
export function misplacedCause(answers: readonly Counted[]): Cause | undefined {
  const wrong = answers.filter(
    ({ secret, guess, misplaced }) => tally(marksFor('nice', secret, guess)).misplaced !== misplaced,
  );
  if (wrong.length === 0) return undefined;
  // A count may be taken from either row, have the exact pegs subtracted, and be kept within what a row can show.
  const fits = (count: Count, isFromSecret: boolean, subtracts: number, limits: number) => (answer: Counted) => {
    const { secret, guess, misplaced } = answer;
    const exact = exactOf(secret, guess);
    const raw = (isFromSecret ? count(secret, guess) : count(guess, secret)) - subtracts * exact;
    return misplaced === [raw, Math.max(0, raw), Math.min(Math.max(0, raw), guess.length - exact)][limits];
  };
  for (const subtracts of [0, 1])
    for (const [cause, count] of MISCOUNTS)
      for (const isFromSecret of [false, true])
        for (const limits of [0, 1, 2]) {
          const predicts = fits(count, isFromSecret, subtracts, limits);
          if (wrong.every(predicts) && answers.every(predicts)) return cause;
        }
  const repeats = (code: Code): boolean => new Set(code).size < code.length;
  const hasRepeat = ({ secret, guess }: Counted): boolean => repeats(secret) || repeats(guess);
  const isRightWithout = answers.some((answer) => !hasRepeat(answer) && answer.misplaced > 0);
  return isRightWithout && wrong.every(hasRepeat) ? 'repeats-miscounted' : undefined;
}
