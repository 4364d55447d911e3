/** Chance that is the same on every machine. Daily games and puzzles' seeds depend on it, so it never changes. */
import { randomCode, type Code, type Random } from './code';
import { CLASSIC, type Rules } from './rules';

export function seededBy(text: string): Random {
  const mix = (value: number): number => {
    const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return (twice ^ (twice >>> 16)) >>> 0;
  };
  let state = text.split('').reduce((hash, letter) => mix(hash + letter.charCodeAt(0)), 1);
  return () => mix((state = (state + 0x9e3779b9) >>> 0)) / 2 ** 32;
}

export const DAILY_RULES: Rules = { ...CLASSIC, rows: 10 };

/** `date` is YYYY-MM-DD. */
export const dailySecret = (date: string): Code => randomCode(DAILY_RULES, seededBy(`daily ${date}`));

/** By the local calendar. */
export const dateOf = (time: Date): string =>
  new Date(Date.UTC(time.getFullYear(), time.getMonth(), time.getDate())).toISOString().slice(0, 10);

export const isDate = (text: unknown): text is string =>
  typeof text === 'string' &&
  !Number.isNaN(Date.parse(text)) &&
  /^\d{4}-\d\d-\d\d$/.test(text) &&
  new Date(text).toISOString().startsWith(text);

export const dayBefore = (date: string): string => new Date(Date.parse(date) - 86_400_000).toISOString().slice(0, 10);
