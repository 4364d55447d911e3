/**
 * Codes as integers, four bits to a peg with the first peg highest, so that numeric order is peg order
 * and a set of codes is one typed array.
 */
import type { Code } from '../core/code';
import { JUDGE_TRAITS, leftAligned, tally, type Judge, type JudgeTraits, type Mark, type Marks } from '../core/judges';
import { sameItems, times } from '../core/values';
import { LOW_BITS, MOST_PEGS } from './layout';

export type Packed = number;
/** Always in ascending order. */
export type CodeSet = Int32Array;
/** A judge's whole answer as one number below ANSWERS. */
export type Answer = number;

export const ANSWERS = 512;

export const pack = (code: Code): Packed => code.reduce((packed, peg) => (packed << 4) | peg, 0);

export const unpack = (packed: Packed, pegs: number): Code =>
  times(pegs, (place) => (packed >> (4 * (pegs - 1 - place))) & 15);

export function popcount(word: number): number {
  word -= (word >>> 1) & 0x55555555;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** The lowest bit of each peg in which two codes differ. */
export function differences(a: Packed, b: Packed): number {
  const bits = a ^ b;
  const folded = bits | (bits >> 2);
  return (folded | (folded >> 1)) & LOW_BITS;
}

/** Moves those bits next to each other, the last peg lowest. */
export function gather(bits: number): number {
  const pairs = (bits | (bits >> 3)) & 0x030303;
  return (pairs | (pairs >> 6) | (pairs >> 12)) & 63;
}

/** How often each colour occurs, in three bits each. Codes with the same multiset of colours share this. */
export function colorCounts(code: Packed, pegs: number): number {
  let counts = 0;
  for (let place = 0; place < pegs; place++, code >>= 4) counts += 1 << (3 * (code & 15));
  return counts;
}

/**
 * For each peg, in its own four bits, how many of its colour came before it. A guess's second red is in common with
 * the codes that have at least two, and so on. Places that the board lacks get a rank that no code reaches.
 */
export function ranksOf(code: Packed, pegs: number): number {
  let ranks = (MOST_PEGS * LOW_BITS) & (-1 << (4 * pegs));
  for (let place = 0, seen = 0; place < pegs; place++, code >>= 4) {
    const shift = 3 * (code & 15);
    ranks |= ((seen >> shift) & 7) << (4 * place);
    seen += 1 << shift;
  }
  return ranks;
}

/** The lowest bit of each peg in which the codes are not all alike. The other places tell none of them apart. */
export function openPlaces(set: CodeSet): number {
  let varying = 0;
  for (let index = 1; index < set.length; index++) varying |= set[index]! ^ set[0]!;
  return differences(varying, 0);
}

/** Exact plus misplaced. */
function inCommon(guessCounts: number, secret: Packed, pegs: number): number {
  let common = 0;
  for (let place = 0; place < pegs; place++, secret >>= 4) {
    const shift = 3 * (secret & 15);
    const found = (((guessCounts >> shift) & 7) + 7) >> 3;
    guessCounts -= found << shift;
    common += found;
  }
  return common;
}

/** The wrong places (which or how many) times eight, plus the pegs in common if the judge tells them. */
export function answerBy(
  traits: JudgeTraits,
  guess: Packed,
  guessCounts: number,
  secret: Packed,
  pegs: number,
): Answer {
  const wrong = differences(guess, secret);
  const places = traits.tellsPlaces ? gather(wrong) : (Math.imul(wrong, LOW_BITS) >> 20) & 15;
  return (places << 3) | (traits.tellsMisplaced ? inCommon(guessCounts, secret, pegs) : 0);
}

export const answerTo = (judge: Judge, guess: Packed, guessCounts: number, secret: Packed, pegs: number): Answer =>
  answerBy(JUDGE_TRAITS[judge], guess, guessCounts, secret, pegs);

/** The answer that these marks express, or undefined if this judge never lays marks out like that. */
export function answerOf(judge: Judge, marks: Marks): Answer | undefined {
  const { tellsMisplaced, tellsPlaces } = JUDGE_TRAITS[judge];
  const counts = tally(marks);
  if (!tellsMisplaced && counts.misplaced > 0) return undefined;
  if (!tellsPlaces && !sameItems(marks, leftAligned(marks.length, counts))) return undefined;
  const wrong = marks.reduce((bits, mark) => (bits << 1) | Number(mark !== 'exact'), 0);
  return ((tellsPlaces ? wrong : popcount(wrong)) << 3) | (tellsMisplaced ? counts.exact + counts.misplaced : 0);
}

/** What one of NiceJudge's answers counts. */
export function tallyOf(answer: Answer, pegs: number): Record<Mark, number> {
  const exact = pegs - (answer >> 3);
  return { exact, misplaced: (answer & 7) - exact };
}
