import type { LateRule } from '../../assignment';
import { t } from '../../l10n';
import { rounded } from '../markedClass';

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
