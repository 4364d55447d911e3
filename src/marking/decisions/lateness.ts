import type { LateRule } from '../../assignment';
import { t } from '../../l10n';
import type { HandedIn } from '../gradebook';
import { rounded, type ListedStudent } from '../markedClass';

/** The minutes, where 0 is on time. Or else that it was late by an unknown time, or that nothing says. */
export type Lateness = number | 'late' | 'unknown';

/** The rule takes off as much for the one time as for the other. */
const costsTheSame = (rule: LateRule, a: number, b: number): boolean =>
  afterLateness(100, 100, a, rule).mark === afterLateness(100, 100, b, rule).mark;

/** What the download, Moodle's worksheet and the teacher's word for the whole class say. */
export function latenessOf(
  listed: ListedStudent,
  worksheet: HandedIn | undefined,
  rule: LateRule | undefined,
): Lateness {
  const { student, isOnTime, isNewerThanGradebook } = listed;
  if (student.late) return 'late';
  if (worksheet?.isLate) {
    const [least, most] = (isNewerThanGradebook ? undefined : worksheet.minutes) ?? [];
    return least !== undefined && most !== undefined && (!rule || costsTheSame(rule, least, most)) ? least : 'late';
  }
  return student.system === 'canvas' || isOnTime === true || (worksheet && !isNewerThanGradebook) ? 0 : 'unknown';
}

export interface LateMark {
  readonly mark: number;
  /** How the mark comes about, for the student to check. */
  readonly sum: string;
}

export function afterLateness(points: number, outOf: number, minutes: number, rule: LateRule): LateMark {
  const { percentPerMinute, mostPercent = 100, zeroAfterMinutes = Infinity } = rule;
  if (minutes > zeroAfterMinutes)
    return {
      mark: 0,
      sum: t('Minutes late: {0}. After {1} minutes the mark is 0, in place of {2}.', minutes, zeroAfterMinutes, points),
    };
  const percent = rounded(Math.min(minutes * percentPerMinute, mostPercent));
  const deduction = rounded((outOf * percent) / 100);
  const mark = Math.max(0, rounded(points - deduction));
  const cost = t('Minutes late: {0}. That costs {1}% of {2}, which is {3}.', minutes, percent, outOf, deduction);
  const sum =
    points < deduction
      ? t('{0} − {1} is below 0, so the mark is 0.', points, deduction)
      : `${points} − ${deduction} = ${mark}`;
  return { mark, sum: `${cost} ${sum}` };
}
