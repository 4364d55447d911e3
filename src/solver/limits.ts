import type { Judge } from '../core/judges';
import { HEURISTICS } from './costs';
import type { Shape } from './space';
import type { Strategy } from './strategies';

export const STRATEGIES: readonly Strategy[] = [...HEURISTICS, 'optimal'];

/**
 * The most colours for which the optimal search ends within a minute, for 2 to 6 pegs. Its time grows by orders of
 * magnitude with each further colour, and sooner for a judge who tells less.
 */
const MOST_COLORS: Record<Judge, readonly number[]> = {
  judge: [10, 6, 4, 3, 2],
  nice: [10, 10, 7, 5, 4],
  friend: [10, 10, 8, 5, 5],
};

export const mostColorsForOptimal = (judge: Judge, pegs: number): number => MOST_COLORS[judge][pegs - 2] ?? 0;

export const isTooSlow = ({ pegs, colors }: Shape, judge: Judge, strategy: Strategy): boolean =>
  strategy === 'optimal' && colors > mostColorsForOptimal(judge, pegs);

/** A heuristic's seconds for 10¹⁰ pairs of a secret and a guess, how they grow, and minimax's factor on them. */
const PACE: Record<Judge, { seconds: number; power: number; minimax: number }> = {
  judge: { seconds: 100, power: 1, minimax: 0.6 },
  nice: { seconds: 3.3, power: 0.85, minimax: 1.5 },
  friend: { seconds: 50, power: 0.85, minimax: 0.33 },
};

/**
 * How long `playAll` takes, within about 3× for runs over 5 s. The heuristics are power laws fitted to six boards from
 * 5×8 to 6×10 on a 2.4 GHz EPYC, each timed on the games of random secrets, with a set's time shared among its codes.
 * The optimal search is fitted to whole runs on the largest boards that it is allowed.
 */
export function estimatedSeconds(shape: Shape, judge: Judge, strategy: Strategy): number {
  const { pegs, colors, repeats } = shape;
  const guesses = colors ** pegs;
  if (strategy === 'optimal') return isTooSlow(shape, judge, strategy) ? Infinity : (guesses * colors ** 2) / 20_000;
  let secrets = 1;
  for (let place = 0; place < pegs; place++) secrets *= repeats ? colors : colors - place;
  const { seconds, power, minimax } = PACE[judge];
  return seconds * ((secrets * guesses) / 1e10) ** power * (strategy === 'minimax' ? minimax : 1);
}
