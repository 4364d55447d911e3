import { noScores } from '../core/highscores';
import { fail, ok, type Result } from '../core/result';
import type { Rules } from '../core/rules';
import { highestScore } from '../core/score';
import { isBetween } from '../core/values';
import { keepingComments } from './comments';
import { decodeText } from './decode';
import { conflictMarkers, isNumber, mayBeGarbled, splitLines, type Line } from './lines';

export type HighscoreProblem = { line: number; mayBeGarbled?: boolean } & (
  | { code: 'conflictMarker' }
  | { code: 'otherEdition' }
  | { code: 'notAScore'; given: string }
  | { code: 'scoreOutOfRange'; given: string; most: number }
  | { code: 'tooManyScores'; count: number; places: number }
);

/** Other years' assignments score in the hundreds and thousands, which no slip of the hand does. */
const OTHER_EDITIONS_SCORE = 100;

/** As many scores as the rules keep, or fewer, in any order and layout. Those left out are 0. */
export function parseHighscores(text: string, rules: Rules): Result<number[], HighscoreProblem> {
  const [most, places] = [highestScore(rules), rules.highscores];
  const lines = splitLines(text);
  const [marker] = conflictMarkers(lines);
  if (marker) return fail({ code: 'conflictMarker', line: marker.index });
  // In "1: 9" the 1 is a rank, and must not pass for a score.
  const labelled = lines.find(({ raw }) => /^[^#＃]*[:：]/.test(raw));
  if (labelled) return fail({ code: 'notAScore', given: labelled.raw.trim(), line: labelled.index });
  const tokens = lines.flatMap((line) => line.tokens);
  const [first] = tokens;
  if (
    first &&
    tokens.every(isNumber) &&
    tokens.some(({ text }) => Number(text) >= Math.max(OTHER_EDITIONS_SCORE, 10 * most))
  )
    return fail({ code: 'otherEdition', line: first.line });
  for (const token of tokens) {
    const where = { given: token.raw, line: token.line };
    if (!isNumber(token)) return fail({ code: 'notAScore', ...where, mayBeGarbled: mayBeGarbled(lines[token.line]) });
    if (!isBetween(Number(token.text), 0, most)) return fail({ code: 'scoreOutOfRange', most, ...where });
  }
  const surplus = tokens[places];
  if (surplus) return fail({ code: 'tooManyScores', count: tokens.length, places, line: surplus.line });
  const scores = tokens.map((token) => Math.abs(Number(token.text)));
  return ok([...scores, ...noScores(rules)].sort((a, b) => b - a).slice(0, places));
}

/** The file with these scores in place of its own, and with its comments. */
export const rewriteHighscores = (scores: readonly number[], old: Uint8Array): Uint8Array =>
  keepingComments(old, splitLines(decodeText(old)), (lines) => `${layOut(scores, lines).join('\n')}\n`);

/**
 * A comment beside a lone score, or on the line above it, is about that score. It moves with it, and if the score drops
 * out, that stays as a comment too. Other comments go below the scores, where a Java Scanner never reads.
 */
function layOut(scores: readonly number[], lines: readonly Line[]): string[] {
  const isLone = (line: Line | undefined): boolean => line?.tokens.length === 1;
  const isAboveLone = (at: number): boolean => lines[at]?.tokens.length === 0 && isLone(lines[at + 1]);
  const below = lines.flatMap((line, at) => (isLone(line) || isAboveLone(at) ? [] : (line.comment ?? [])));
  const unplaced = lines.flatMap((line, at) =>
    line.tokens.map(({ text }) => ({
      score: Math.abs(Number(text)),
      above: isAboveLone(at - 1) ? lines[at - 1]?.comment : null,
      beside: isLone(line) ? line.comment : null,
    })),
  );
  if (!unplaced.some(({ above, beside }) => above ?? beside)) return [scores.join(' '), ...below];
  const placed = scores.flatMap((score) => {
    const at = unplaced.findIndex((old) => old.score === score);
    const { above, beside } = (at < 0 ? undefined : unplaced.splice(at, 1)[0]) ?? {};
    return [above ?? [], beside ? `${score} ${beside}` : String(score)].flat();
  });
  const droppedOut = unplaced.flatMap(({ score, above, beside }) =>
    (above ?? beside) ? [`# ${score}`, above, beside].filter(Boolean).join(' ') : [],
  );
  return [...placed, ...droppedOut, ...below];
}
