import type { Code } from '../core/code';
import type { Clue } from '../core/game';
import { suspects, type Judge } from '../core/judges';
import { advise } from './advice';
import { follow } from './candidates';
import { answerOf, pack, unpack, type CodeSet, type Packed } from './packed';
import type { Report } from './progress';
import type { CodeSpace } from './space';
import { isWin, split } from './split';

export interface ReviewedRow {
  readonly row: number;
  readonly guess: Code;
  readonly before: number;
  readonly after: number;
  /** The codes that the guess leaves on average. A win leaves none. */
  readonly expected: number;
  readonly best: Code;
  readonly bestExpected: number;
  /** From 0 to 1: what the guess could be expected to narrow down, as a share of what the best could. */
  readonly skill: number;
  /** From 0 to 1: the share of the possible secrets that would have left more codes, counting equals by half. */
  readonly luck: number;
}

/** Rates each try. It stops at a row that leaves no code, which only hand-edited marks can do. */
export function review(space: CodeSpace, clues: readonly Clue[], report?: Report): ReviewedRow[] {
  const rows: ReviewedRow[] = [];
  const advised = new WeakMap<CodeSet, Partial<Record<Judge, Packed>>>();
  follow(space.secrets, clues, ({ row, guess, verdict }, after, before) => {
    if (after.length === 0) return;
    const judge = likelyJudge(verdict);
    const outcomesOf = (code: Packed): { odds: number; left: number }[] =>
      split(before, code, judge, space.pegs).map((part) => ({
        odds: part.length / before.length,
        left: isWin(part, code) ? 0 : part.length,
      }));
    const meanLeft = (code: Packed): number => outcomesOf(code).reduce((sum, { odds, left }) => sum + odds * left, 0);
    // Narrowing down multiplies, so it is measured in logarithms.
    const gain = (left: number): number => Math.log((before.length + 1) / (left + 1));

    const played = pack(guess);
    const known = advised.get(before) ?? {};
    const found = (known[judge] ??= advise(space, judge, 'expectedSize', before).guess);
    advised.set(before, known);
    const expected = meanLeft(played);
    const best = meanLeft(found) < expected - 1e-9 ? found : played;
    const bestExpected = meanLeft(best);
    const actual = isWin(after, played) && after.length === 1 ? 0 : after.length;
    const luck = outcomesOf(played).reduce(
      (sum, { odds, left }) => sum + (odds * (Math.sign(left - actual) + 1)) / 2,
      0,
    );
    const skill = Math.max(0, gain(expected) / gain(bestExpected));
    rows.push({
      row,
      guess,
      before: before.length,
      after: after.length,
      expected,
      best: unpack(best, space.pegs),
      bestExpected,
      skill,
      luck,
    });
    report?.(rows.length / clues.length);
  });
  return rows;
}

/** A loaded row does not say who judged it. NiceJudge is assumed if the marks could be his. */
const likelyJudge = (verdict: Clue['verdict']): Judge =>
  suspects(verdict).length === 1
    ? suspects(verdict)[0]!
    : answerOf('nice', verdict.marks) === undefined
      ? 'friend'
      : 'nice';
