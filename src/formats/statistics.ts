/** Finished games, as they are kept for all workspaces. */
import { dayBefore } from '../core/chance';
import { statusOf, triesOf } from '../core/game';
import { takesBack } from '../core/help';
import { hasBalloons, parseRules, type Rules } from '../core/rules';
import { isRecord } from '../core/values';
import { recallNotes, type GameNotes } from './gameNotes';
import { orderOf } from './gameResult';
import { recallStep, rememberStep, type Step } from './remembered';

export interface Finished {
  readonly id: string;
  readonly rules: Rules;
  readonly isHelped: boolean;
  /** 0 for a game that was lost or given up. */
  readonly tries: number;
}

export interface Tally {
  readonly rules: Rules;
  readonly isHelped: boolean;
  /** How many games took each number of tries, with the lost ones at 0. */
  readonly games: readonly number[];
}

export interface Statistics {
  readonly tallies: readonly Tally[];
  /** The dates whose daily game was won at the first attempt. */
  readonly wonDays: readonly string[];
  /** The latest daily game's first attempt, as a remembered step and its notes. */
  readonly daily?: unknown;
  /** The latest ids, since two windows on one folder can each finish the same game. */
  readonly counted: readonly string[];
}

const KEPT_IDS = 50;

const textsIn = (value: unknown): string[] => (Array.isArray(value) ? value.map(String) : []);

export function recallStatistics(stored: unknown): Statistics {
  const { tallies, wonDays, daily, counted } = isRecord(stored) ? stored : {};
  const recallTally = (tally: unknown): Tally[] => {
    if (!isRecord(tally) || !isRecord(tally.rules)) return [];
    const rules = parseRules(tally.rules.pegSet === 'animals' ? 'animals' : tally.rules);
    const games = textsIn(tally.games).map((count) => Number(count) || 0);
    return rules.ok ? [{ rules: rules.value, isHelped: tally.isHelped === true, games }] : [];
  };
  return {
    tallies: Array.isArray(tallies) ? tallies.flatMap(recallTally) : [],
    wonDays: textsIn(wonDays),
    daily,
    counted: textsIn(counted),
  };
}

const keyOf = ({ rules, isHelped }: Pick<Tally, 'rules' | 'isHelped'>): string =>
  [hasBalloons(rules) ? 0 : rules.pegs, rules.colors, rules.rows, rules.repeats, isHelped].join();

export function withFinished(statistics: Statistics, game: Finished, day?: string): Statistics {
  const { tallies, wonDays, counted } = statistics;
  const { id, rules, isHelped, tries } = game;
  if (counted.includes(id)) return statistics;
  const before = tallies.find((tally) => keyOf(tally) === keyOf(game))?.games ?? [];
  const games = Array.from(
    { length: Math.max(before.length, tries + 1) },
    (_, at) => (before[at] ?? 0) + Number(at === tries),
  );
  const others = tallies.filter((tally) => keyOf(tally) !== keyOf(game));
  return {
    ...statistics,
    tallies: [...others, { rules, isHelped, games }].sort((a, b) => keyOf(a).localeCompare(keyOf(b))),
    wonDays: day && tries > 0 ? [...wonDays, day] : wonDays,
    counted: [...counted, id].slice(-KEPT_IDS),
  };
}

export type Attempt = Step & { readonly notes: GameNotes };

export function recallAttempt(stored: unknown): Attempt | undefined {
  const step = recallStep(stored);
  return step && isRecord(stored) ? { ...step, notes: recallNotes(stored.notes) } : undefined;
}

export const rememberAttempt = (attempt: Attempt): unknown => ({ ...rememberStep(attempt), notes: attempt.notes });

export const dailyIn = ({ daily }: Statistics): Attempt | undefined => recallAttempt(daily);

/** Whether another window has been given verdicts on this daily game that this one lacks. */
function isSecondAttempt(statistics: Statistics, { id, game }: Attempt): boolean {
  const first = dailyIn(statistics);
  return first?.id === id && takesBack(first.game, game);
}

/** Neither a second attempt nor an earlier day's takes the place of the one that is kept. */
export function withDaily(statistics: Statistics, attempt: Attempt): Statistics {
  const { daily: date = '' } = attempt.notes;
  const isLatest = date !== '' && date >= (dailyIn(statistics)?.notes.daily ?? '');
  if (!isLatest || statistics.counted.includes(attempt.id) || isSecondAttempt(statistics, attempt)) return statistics;
  return { ...statistics, daily: rememberAttempt(attempt) };
}

export function withEnded(statistics: Statistics, attempt: Attempt): Statistics {
  const { id, game, notes } = attempt;
  if (isSecondAttempt(statistics, attempt)) return statistics;
  const tries = statusOf(game) === 'won' ? triesOf(game, orderOf(notes)).length : 0;
  const finished = { id, rules: game.rules, tries, isHelped: Boolean(notes.help?.length) };
  return withFinished(withDaily(statistics, attempt), finished, notes.daily);
}

export function totalsOf(tallies: readonly Tally[]): { played: number; won: number } {
  const sum = (from: number): number => tallies.flatMap(({ games }) => games.slice(from)).reduce((a, b) => a + b, 0);
  return { played: sum(0), won: sum(1) };
}

/** Days won in a row. Today breaks it only once its game has been lost. */
export function streakOf({ wonDays, counted }: Statistics, today: string): number {
  const won = new Set(wonDays);
  let streak = 0;
  for (
    let day = won.has(today) || counted.includes(dailyId(today)) ? today : dayBefore(today);
    won.has(day);
    day = dayBefore(day)
  )
    streak++;
  return streak;
}

export const dailyId = (date: string): string => `daily ${date}`;
