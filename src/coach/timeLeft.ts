import { times } from '../core/values';

/** One job of several that share the cores. */
export interface Work {
  /** In seconds, on the machine that the solver's estimates were made on. */
  readonly estimate: number;
  /** The share done, and the seconds that it took. */
  readonly done: number;
  readonly spent: number;
}

/** A job's first seconds go into starting its thread and choosing the first guesses, and say little of its pace. */
const TELLING_SECONDS = 10;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/**
 * A job that has run for a while goes by its own pace, and the others by the pace of all so far. Those that wait take
 * the first free core, the quickest first.
 */
export function secondsLeft(works: readonly Work[], cores: number): number {
  const spent = sum(works.map((work) => work.spent));
  const earned = sum(works.map(({ estimate, done }) => estimate * done));
  const pace = (spent + TELLING_SECONDS) / (earned + TELLING_SECONDS);
  const busyFor = times(cores, () => 0);
  for (const { estimate, done, spent: own } of works.toSorted((a, b) => a.estimate - b.estimate)) {
    const soonest = Math.min(...busyFor);
    const whole = own > TELLING_SECONDS && done > 0 ? own / done : estimate * pace;
    busyFor[busyFor.indexOf(soonest)] = soonest + (1 - done) * whole;
  }
  return Math.max(...busyFor);
}
