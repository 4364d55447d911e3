import { times } from '../core/values';

/** Fuel that a sweep over all cases may burn, which is under a second's worth. */
const CHEAP_FUEL = 700_000_000;

export const isCheap = (fuel: number, tried: number, all: number): boolean => (fuel / tried) * all <= CHEAP_FUEL;

/**
 * Each way in which the pegs of two codes can repeat, as pairs of code numbers, smallest first. Then each again in
 * other colours, so that a fault with one colour shows too.
 */
export function coveringPairs(pegs: number, colors: number): [number, number][] {
  const grow = (start: number[]): number[][] =>
    start.length === 2 * pegs
      ? [start]
      : times(Math.min(colors, Math.max(...start) + 2), (color) => grow([...start, color])).flat();
  const patterns = grow([0]);
  const turned = patterns.map((both, index) => both.map((color) => (color + 1 + (index % (colors - 1))) % colors));
  const numberOf = (code: number[]): number => code.reduce((number, color) => number * colors + color, 0);
  return [...patterns, ...turned].map((both) => [numberOf(both.slice(0, pegs)), numberOf(both.slice(pegs))]);
}
