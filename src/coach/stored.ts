/** The open coach, as it is kept across a reload. */
import { formatCode, parseCode } from '../core/code';
import type { Clue } from '../core/game';
import { JUDGES, MARKS, type Judge, type Mark } from '../core/judges';
import type { Rules } from '../core/rules';
import { isOneOf, isRecord } from '../core/values';
import { TABS, type Tab } from '../protocol/coachViews';

export interface CoachState {
  readonly tab: Tab | null;
  readonly judging?: { readonly rules: Rules; readonly judge: Judge; readonly answers: readonly Clue[] };
}

/** All that the answers depend on. */
const keyOf = ({ pegSet, pegs, colors, rows, repeats }: Rules): string =>
  JSON.stringify({ pegSet, pegs, colors, rows, repeats });

export const rememberCoach = ({ tab, judging }: CoachState): unknown => ({
  tab,
  rules: judging && keyOf(judging.rules),
  judge: judging?.judge,
  answers: judging?.answers.map(({ guess, verdict }) => ({
    guess: formatCode(judging.rules, guess),
    marks: verdict.marks,
  })),
});

/** Answers that were given under other rules than the board's are dropped. */
export function recallCoach(stored: unknown, rules: Rules): CoachState {
  const { tab: storedTab, judge, answers, rules: storedRules } = isRecord(stored) ? stored : {};
  const tab = isOneOf(TABS, storedTab) ? storedTab : null;
  if (storedRules !== keyOf(rules) || !isOneOf(JUDGES, judge) || !Array.isArray(answers)) return { tab };
  const clues = answers.flatMap((answer: unknown, index): Clue[] => {
    const { guess: text, marks: given } = isRecord(answer) ? answer : {};
    const guess = parseCode(rules, String(text));
    if (!guess.ok || !Array.isArray(given)) return [];
    const marks = guess.value.map((_, place): Mark | null => MARKS.find((mark) => mark === given[place]) ?? null);
    return [{ row: index + 1, guess: guess.value, verdict: { marks, judge } }];
  });
  return { tab, judging: { rules, judge, answers: clues } };
}
