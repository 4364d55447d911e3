import { DAILY_RULES, dateOf, dayBefore } from '../core/chance';
import { statusOf, triesOf } from '../core/game';
import { sameRules } from '../core/rules';
import { times } from '../core/values';
import type { GameNotes } from '../formats/gameNotes';
import { endedGame, orderOf } from '../formats/gameResult';
import { streakOf, type Statistics } from '../formats/statistics';
import type { DailyView } from '../protocol';

/** Undefined unless the notes are those of a finished daily game that counts. */
export function dailyView(notes: GameNotes, statistics: Statistics, now: Date): DailyView | undefined {
  const ended = notes.daily && !notes.isPractice ? endedGame(notes) : undefined;
  if (!notes.daily || !ended) return undefined;
  const ownTries = statusOf(ended) === 'won' ? triesOf(ended, orderOf(notes)).length : 0;
  const tally = statistics.tallies.find(({ rules, isHelped }) => sameRules(rules, DAILY_RULES) && !isHelped);
  const spread = [...times(DAILY_RULES.rows, (index) => index + 1), 0].map((tries) => {
    const games = tally?.games[tries] ?? 0;
    return { tries, games, holdsThisGame: tries === ownTries && games > 0 };
  });
  return {
    streak: streakOf(statistics, dateOf(now)),
    bestStreak: longestRun(statistics.wonDays),
    daysWon: new Set(statistics.wonDays).size,
    spread,
    nextAt: midnightAfter(notes.daily),
  };
}

function longestRun(days: readonly string[]): number {
  const runUpTo = new Map<string, number>();
  for (const day of days.toSorted()) runUpTo.set(day, 1 + (runUpTo.get(dayBefore(day)) ?? 0));
  return Math.max(0, ...runUpTo.values());
}

/** By the local calendar, in which a day may have 23 or 25 hours. */
function midnightAfter(date: string): number {
  const day = new Date(date);
  return new Date(day.getUTCFullYear(), day.getUTCMonth(), day.getUTCDate() + 1).getTime();
}
