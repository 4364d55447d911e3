/**
 * The Status in Moodle's worksheet, such as "Submitted for grading - 20 mins 5 secs late - Graded". It is in the
 * teacher's language. In any language, the only parts with a number are the time late and the date of an extension.
 */
import type { HandedIn } from './gradebook';

const DAY = 24 * 60;

/** The minutes in each unit, by how its word begins. */
const UNITS: readonly (readonly [RegExp, number])[] = [
  [/^(se[ckg]|s$|秒|сек)/i, 1 / 60],
  [/^(min|分|мин)/i, 1],
  [/^(hour|hr|stund|heure|hora|or[ae]|uu?r|小时|小時|時間|час)/i, 60],
  [/^(day|tag|jour|d[ií]a|giorn|dag|天|日|д[ен])/i, DAY],
];

/** Moodle names only the two largest units, so a time in days leaves its minutes out. A part of a minute is dropped. */
function minutesIn(time: string): HandedIn['minutes'] {
  let minutes = 0;
  for (const [, number, word = ''] of time.matchAll(/(\d+)\s*(\p{L}*)/gu)) {
    const [, unit] = UNITS.find(([start]) => start.test(word)) ?? [];
    if (unit === undefined) return undefined;
    minutes += Number(number) * unit;
  }
  const whole = Math.floor(minutes);
  return [whole, whole >= DAY ? whole + 59 : whole];
}

/** `date` is when the work was last changed, or a dash. Undefined if Moodle knew of no work. */
export function handedInBy(status: string, date: string): HandedIn | undefined {
  const hasWork = /^(submitted|draft)/i.test(status) || (/\d/.test(date) && !/^(no submission|$)/i.test(status));
  if (!hasWork) return undefined;
  const time = status.split(' - ').find((part) => /\d|\blate\b/i.test(part) && !/\d{4}|\d:\d\d/.test(part));
  return time === undefined
    ? { isLate: false }
    : { isLate: true, minutes: /\d/.test(time) ? minutesIn(time) : undefined };
}
