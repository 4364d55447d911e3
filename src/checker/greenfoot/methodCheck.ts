/** Checks one method: tries its boards, shrinks the first failure, and names a cause that fits all that was seen. */
import type { GreenfootAssignment } from '../../assignment';
import { times } from '../../core/values';
import { codeOfNumber, coveringPairs, isCheap, type Pair } from '../patterns';
import { PASSED, type Outcome } from '../result';
import type { Job } from './edition';
import { runSweep, sweepOver, trialOfPair, type Sweep } from './judgeSweep';
import { causeOf, causeOfCrash } from './misconceptions';
import { shrink } from './shrink';
import { firstFault, observe, type Observed, type Target, type Trial } from './trials';
import { trialsFor } from './trialSets';

/** All 4,096 pairs of the handout's edition are tried. Larger editions get each pattern of repeats. */
const MOST_PAIRS = 4096;
/** How many pairs are tried as whole boards: to find a cause, or where each secret has to be drawn. */
const PAIRS_AS_BOARDS = 400;

/** What all students of one edition are tried on. Each part is made when it is first needed. */
export class TrialStore {
  private readonly boards = new Map<Job, Trial[]>();
  private coveringSweep: Sweep | undefined;
  private wholeSweep: Sweep | undefined;

  constructor(private readonly edition: GreenfootAssignment) {}

  boardsFor(job: Exclude<Job, 'generateSecret'>): Trial[] {
    const trials = this.boards.get(job) ?? trialsFor(this.edition, job);
    this.boards.set(job, trials);
    return trials;
  }

  /** Makes ahead what a right program will be tried on. */
  prepare(jobs: readonly Job[]): (Sweep | Trial[] | undefined)[] {
    const boards = jobs.flatMap((job) => (job === 'generateSecret' ? [] : [this.boardsFor(job)]));
    return jobs.includes('judgeRow') ? [...boards, this.covering, this.allPairs] : boards;
  }

  get covering(): Sweep {
    const { edition } = this;
    return (this.coveringSweep ??= sweepOver(edition, coveringPairs(edition.length, edition.pegs.length)));
  }

  /** Undefined where all pairs are too many. */
  get allPairs(): Sweep | undefined {
    const { length, pegs } = this.edition;
    const count = pegs.length ** length;
    if (count ** 2 > MOST_PAIRS) return undefined;
    const codes = times(count, (number) => codeOfNumber(number, length, pegs.length));
    return (this.wholeSweep ??= sweepOver(
      this.edition,
      codes.flatMap((secret) => codes.map((guess): Pair => [secret, guess])),
    ));
  }

  get pairsAsBoards(): Trial[] {
    const { pairs } = this.covering;
    const every = Math.ceil(pairs.length / PAIRS_AS_BOARDS);
    return pairs.filter((_, index) => index % every === 0).map((pair) => trialOfPair(this.edition, pair));
  }
}

/** The first fault, and all that was seen on the way. */
interface Search {
  readonly fault?: Outcome;
  readonly observed?: Observed;
  readonly sampled?: number;
}

async function searchBoards(target: Target, trials: readonly Trial[]): Promise<Search> {
  const observed = await observe(target, trials);
  return { fault: firstFault(observed), observed };
}

async function searchJudge(target: Target, store: TrialStore): Promise<Search> {
  const boards = store.boardsFor('judgeRow');
  if (target.drawsWith) return searchBoards(target, [...store.pairsAsBoards, ...boards]);
  const { covering, allPairs } = store;
  const { fault, fuel } = await runSweep(target, covering);
  if (fault) return { fault };
  const onBoards = await searchBoards(target, boards);
  if (onBoards.fault || !allPairs) return { fault: onBoards.fault };
  if (!isCheap(fuel, covering.pairs.length, allPairs.pairs.length)) return { sampled: covering.pairs.length };
  return { fault: (await runSweep(target, allPairs)).fault };
}

async function explain(
  target: Target,
  store: TrialStore,
  fault: Outcome,
  observed: Observed | undefined,
): Promise<Outcome> {
  const { input, finding } = fault;
  if (input?.kind !== 'world') return fault;
  const isSlow = finding?.kind === 'trouble' && finding.trouble.kind !== 'threw';
  const alone = isSlow ? fault : firstFault(await observe(target, [input]));
  if (!alone) return { ...fault, cause: 'leftover-state' };
  const smallest = await shrink(target, alone.status === 'failed' ? alone : fault);
  if (smallest.finding?.kind === 'trouble') return { ...smallest, cause: causeOfCrash(target, smallest, observed) };
  const evidence = observed ?? (await observe(target, [input, ...store.pairsAsBoards, ...store.boardsFor('judgeRow')]));
  return { ...smallest, cause: causeOf(target, evidence) };
}

export async function checkOnBoards(
  target: Target,
  store: TrialStore,
  job: Exclude<Job, 'generateSecret'>,
): Promise<Outcome> {
  const { fault, observed, sampled } =
    job === 'judgeRow' ? await searchJudge(target, store) : await searchBoards(target, store.boardsFor(job));
  if (!fault) return sampled ? { ...PASSED, sampled } : PASSED;
  return fault.status === 'failed' ? explain(target, store, fault, observed) : fault;
}
