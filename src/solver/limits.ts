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
