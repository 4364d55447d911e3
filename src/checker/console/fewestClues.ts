import type { Clue, CodeSpace } from './codeSpace';

/** Every choice among this many clues can be looked at. */
const MOST_COMPARED = 16;

const bitCount = (bits: number): number => bits.toString(2).replaceAll('0', '').length;

/** Of clues that no secret fits, the fewest that no secret fits either. */
export function fewestClues(space: CodeSpace, clues: readonly Clue[], mayRepeat: boolean): Clue[] {
  const isSecret = (code: number): boolean => mayRepeat || !space.hasRepeats(code);
  const haveNoSecret = (some: readonly Clue[]): boolean => !space.fitting(some).some(isSecret);
  let kept = [...clues];
  for (const clue of clues.toReversed()) {
    const others = kept.filter((other) => other !== clue);
    if (kept.length > MOST_COMPARED && haveNoSecret(others)) kept = others;
  }
  if (kept.length > MOST_COMPARED) return kept;

  // A choice of clues is a number with a bit for each. What fits a choice also fits each part of it.
  const hasSecret = new Uint8Array(2 ** kept.length);
  const tests = kept.map((clue) => space.testOf(clue));
  for (const code of space.all)
    if (isSecret(code)) hasSecret[tests.reduce((bits, fits, bit) => bits | (Number(fits(code)) << bit), 0)] = 1;
  let fewest = hasSecret.length - 1;
  for (let choice = fewest; choice > 0; choice--) {
    if (hasSecret[choice]) for (const bit of kept.keys()) hasSecret[choice & ~(1 << bit)] = 1;
    else if (bitCount(choice) <= bitCount(fewest)) fewest = choice;
  }
  return kept.filter((_, bit) => (fewest >> bit) & 1);
}
