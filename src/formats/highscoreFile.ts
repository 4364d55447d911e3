import { MAX_SCORE, NO_SCORES, PLACES } from '../core/highscores';
import { fail, ok, type Result } from '../core/result';
import { isBetween } from '../core/values';
import { conflictMarkers, isNumber, splitLines } from './lines';

export type HighscoreProblem = { line: number } & (
  | { code: 'conflictMarker' }
  | { code: 'notAScore'; given: string }
  | { code: 'scoreOutOfRange'; given: string }
  | { code: 'tooManyScores'; count: number }
);

/** Up to three scores in any order and layout. Those left out are 0. */
export function parseHighscores(text: string): Result<number[], HighscoreProblem> {
  const lines = splitLines(text);
  const [marker] = conflictMarkers(lines);
  if (marker) return fail({ code: 'conflictMarker', line: marker.index });
  // In "1: 9" the 1 is a rank, and must not pass for a score.
  const labelled = lines.find(({ raw }) => /^[^#＃]*[:：]/.test(raw));
  if (labelled) return fail({ code: 'notAScore', given: labelled.raw.trim(), line: labelled.index });
  const tokens = lines.flatMap((line) => line.tokens);
  for (const token of tokens) {
    const where = { given: token.raw, line: token.line };
    if (!isNumber(token)) return fail({ code: 'notAScore', ...where });
    if (!isBetween(Number(token.text), 0, MAX_SCORE)) return fail({ code: 'scoreOutOfRange', ...where });
  }
  const surplus = tokens[PLACES];
  if (surplus) return fail({ code: 'tooManyScores', count: tokens.length, line: surplus.line });
  const scores = tokens.map((token) => Math.abs(Number(token.text)));
  return ok([...scores, ...NO_SCORES].sort((a, b) => b - a).slice(0, PLACES));
}

/** The comments of the text being replaced are kept, below the scores, where a Java Scanner never reads. */
export function writeHighscores(scores: readonly number[], replacing = ''): string {
  const comments = splitLines(replacing).flatMap((line) => line.comment ?? []);
  return [scores.join(' '), ...comments].join('\n') + '\n';
}
