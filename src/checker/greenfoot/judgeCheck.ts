/** judgeRow is tried on every pair of secret and guess, or on pairs that stand for them all, as well as on its boards. */
import { times } from '../../core/values';
import { codeOfNumber, coveringPairs, isCheap, type Pair } from '../patterns';
import { PASSED, type Outcome } from '../result';
import { runSweep, sweepOver, trialOfPair } from './judgeSweep';
import { checkOnBoards, explain } from './methodCheck';
import type { Target, Trial } from './methodRecord';
import { oncePerEdition } from './methods/turns';
import { withOwnSecretIfNeeded } from './secretCopies';
import { firstFault, observe } from './trials';

/** All 4,096 pairs of the handout's edition are tried. Larger editions get each pattern of repeats. */
const MOST_PAIRS = 4096;
/** How many pairs are tried as whole boards: to find a cause, or where each secret has to be drawn. */
const PAIRS_AS_BOARDS = 400;

/** `allPairs` is undefined where they are too many. */
export const sweepsOf = oncePerEdition((edition) => {
  const { length, pegs } = edition;
  const covering = sweepOver(edition, coveringPairs(length, pegs.length));
  const count = pegs.length ** length;
  if (count ** 2 > MOST_PAIRS) return { covering, allPairs: undefined };
  const codes = times(count, (number) => codeOfNumber(number, length, pegs.length));
  const pairs = codes.flatMap((secret) => codes.map((guess): Pair => [secret, guess]));
  return { covering, allPairs: sweepOver(edition, pairs) };
});

function pairsAndBoards({ edition, record }: Target): Trial[] {
  const { pairs } = sweepsOf(edition).covering;
  const every = Math.ceil(pairs.length / PAIRS_AS_BOARDS);
  const some = pairs.filter((_, index) => index % every === 0);
  return [...some.map((pair) => trialOfPair(edition, pair)), ...record.trials(edition)];
}

async function checkWithSweeps(target: Target): Promise<Outcome> {
  const { covering, allPairs } = sweepsOf(target.edition);
  const first = await runSweep(target, covering);
  let fault = first.fault ?? firstFault(await observe(target, target.record.trials(target.edition)));
  if (!fault && allPairs) {
    if (!isCheap(first.fuel, covering.pairs.length, allPairs.pairs.length))
      return { ...PASSED, sampled: covering.pairs.length };
    ({ fault } = await runSweep(target, allPairs));
  }
  return fault ? explain(target, fault, pairsAndBoards(target)) : PASSED;
}

export const checkJudge = (target: Target): Promise<Outcome> =>
  withOwnSecretIfNeeded(target, (chosen) =>
    chosen.drawsWith ? checkOnBoards(chosen, pairsAndBoards(chosen)) : checkWithSweeps(chosen),
  );
