/**
 * Codes as integers, four bits to a peg with the first peg highest, so that numeric order is peg order
 * and a set of codes is one typed array.
 */
import type { Code } from '../core/code';
import { leftAligned, tally, type Judge, type Mark, type Marks } from '../core/judges';
import { sameItems, times } from '../core/values';

export type Packed = number;
/** Always in ascending order. */
export type CodeSet = Int32Array;
/** A judge's whole answer as one number below ANSWERS. */
export type Answer = number;

export const ANSWERS = 512;
const LOW_BITS = 0x111111;

export const pack = (code: Code): Packed => code.reduce((packed, peg) => (packed << 4) | peg, 0);

export const unpack = (packed: Packed, pegs: number): Code =>
  times(pegs, (place) => (packed >> (4 * (pegs - 1 - place))) & 15);

export function popcount(word: number): number {
  word -= (word >>> 1) & 0x55555555;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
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

/** The wrong places (how many, or for FriendJudge which) times eight, plus the pegs in common if the judge tells them. */
export function answerTo(judge: Judge, guess: Packed, guessCounts: number, secret: Packed, pegs: number): Answer {
  const wrong = differences(guess, secret);
  const places = judge === 'friend' ? gather(wrong) : (Math.imul(wrong, LOW_BITS) >> 20) & 15;
  return (places << 3) | (judge === 'judge' ? 0 : inCommon(guessCounts, secret, pegs));
}

/** The answer that these marks express, or undefined if this judge never lays marks out like that. */
export function answerOf(judge: Judge, marks: Marks): Answer | undefined {
  const common = marks.filter(Boolean).length;
  const wrong = marks.reduce((bits, mark) => (bits << 1) | Number(mark !== 'exact'), 0);
  if (judge === 'friend') return (wrong << 3) | common;
  const counts = tally(marks);
  if (!sameItems(marks, leftAligned(marks.length, counts)) || (judge === 'judge' && counts.misplaced > 0))
    return undefined;
  return (popcount(wrong) << 3) | (judge === 'judge' ? 0 : common);
}

/** What one of NiceJudge's answers counts. */
export function tallyOf(answer: Answer, pegs: number): Record<Mark, number> {
  const exact = pegs - (answer >> 3);
  return { exact, misplaced: (answer & 7) - exact };
}
