import { isFull, type Pegs } from '../core/code';
import type { Clue } from '../core/game';
import { marksFor, suspects } from '../core/judges';
import type { Rules } from '../core/rules';
import { t } from '../l10n';
import type { Prospect } from '../solver/candidates';
import type { Hint } from '../solver/hint';
import type { ReviewedRow } from '../solver/review';
import { codeName, figureName, grouped, listOf } from './names';
import { marksPhrase } from './verdicts';

export function conflictSentence(rows: readonly number[]): string {
  return rows.length === 1
    ? t('No code fits row {0}: no secret would earn that verdict. Judge the row again.', listOf(rows))
    : t('No code fits: rows {0} contradict each other. Judge them again.', listOf(rows));
}

export function prospectSentence(
  rules: Rules,
  clues: readonly Clue[],
  pegs: Pegs,
  { count, against }: Prospect,
): string {
  if (count > 0) {
    if (isFull(pegs)) return t('This could be the secret: it fits every verdict.');
    return count === 1
      ? t('So far so good: 1 code that is left has these pegs.')
      : t('So far so good: {0} codes that are left have these pegs.', grouped(count));
  }
  const clue = clues.find(({ row }) => row === against[0]);
  if (!clue) return t('This cannot be the secret: the rules allow no repeats in it.');
  if (against.length > 1)
    return t('This cannot become the secret: with these pegs, no code fits rows {0} together.', listOf(against));
  const { row, guess, verdict } = clue;
  const got = marksPhrase(rules, verdict.marks, verdict.judge ?? 'friend');
  if (!isFull(pegs))
    return t('This cannot become the secret: with these pegs, no code gives row {0} its verdict ({1}).', row, got);
  const judge = suspects(verdict).at(-1) ?? 'nice';
  const would = marksPhrase(rules, marksFor(judge, pegs, guess), judge);
  return t('This cannot be the secret: if it were, row {0} would have got {1}, but it got {2}.', row, would, got);
}

export function hintReason(rules: Rules, { guess, remaining, couldWin, proven, parts }: Hint): string {
  const name = codeName(rules, guess);
  if (remaining === 1) return t('Play {0}: it is the only code that fits every verdict.', name);
  const largest = Math.max(...parts.map(({ size }) => size));
  const reason = proven
    ? t(
        'Try {0}. Whatever the verdict, at most {1} of the {2} codes will be left. No guess can promise fewer.',
        name,
        grouped(largest),
        grouped(remaining),
      )
    : t(
        'Try {0}. Whatever the verdict, at most {1} of the {2} codes will be left. A quick search found nothing better.',
        name,
        grouped(largest),
        grouped(remaining),
      );
  return `${reason} ${couldWin ? t('It could even be the secret.') : t('It cannot be the secret, but it tells you more.')}`;
}

export function pairingSteps(rules: Rules, guess: Pegs, pairs: readonly (number | null)[]): string[] {
  const named = (test: (partner: number | null, place: number) => boolean): string => {
    const pegs = guess.filter((_, place) => test(pairs[place] ?? null, place));
    return pegs.length > 0 ? codeName(rules, pegs) : t('none');
  };
  return [
    t(
      'First, pair the pegs that are in the right place: {0}.',
      named((partner, place) => partner === place),
    ),
    t(
      'Then pair the rest with pegs of the same kind elsewhere, each at most once: {0}.',
      named((partner, place) => partner !== null && partner !== place),
    ),
    t(
      'Pegs without a partner earn nothing: {0}.',
      named((partner) => partner === null),
    ),
  ];
}

export function reviewSummary(rows: readonly ReviewedRow[], tries: number): string {
  if (rows.length === 0) return t('There is no row to review.');
  const mean = (value: (row: ReviewedRow) => number): number =>
    Math.round((100 * rows.reduce((sum, row) => sum + value(row), 0)) / rows.length);
  const summary = t(
    'Over the game: skill {0}%, luck {1}%.',
    mean((row) => row.skill),
    mean((row) => row.luck),
  );
  return rows.length < tries ? `${summary} ${t('The later rows leave no code, so they are not rated.')}` : summary;
}

export function misjudgedSentence(rules: Rules, { row, guess, verdict }: Clue, secret: readonly number[]): string {
  const judge = verdict.judge ?? 'nice';
  const right = marksFor(judge, secret, guess);
  const given = marksPhrase(rules, verdict.marks, judge);
  return t(
    'Row {0} was misjudged: you gave {1}, but {2} would give {3}.',
    row,
    given,
    figureName(judge),
    marksPhrase(rules, right, judge),
  );
}
