/** The task sheet's part on how the work is marked. */
import { t } from '../../l10n';
import { markedMethods, type AssignedMethod, type Assignment } from '../assignment';
import { paragraph, type Piece } from './markdown';

export const givesPoints = (assignment: Assignment): boolean =>
  markedMethods(assignment).some(({ points }) => points !== undefined);

export const worthOf = ({ points = 1 }: AssignedMethod): number => points;

/** Points, lateness and the demo, as far as the edition gives them. */
export function markingSection(assignment: Assignment): Piece[] {
  const { late, demoRequired } = assignment;
  const total = (isBonus: boolean): number => {
    const methods = markedMethods(assignment).filter(({ bonus }) => bonus === isBonus);
    // 0.1 and 0.2 make 0.3.
    return Number(methods.reduce((sum, method) => sum + worthOf(method), 0).toFixed(6));
  };
  const text = paragraph(
    givesPoints(assignment) && t('The full marks are {0}.', total(false)),
    givesPoints(assignment) && total(true) > 0 && t('The bonus can add {0}.', total(true)),
    late && t('Late work loses {0}% of the full marks for each minute.', late.percentPerMinute),
    late?.mostPercent !== undefined && t('That loss stops at {0}%.', late.mostPercent),
    late?.zeroAfterMinutes !== undefined && t('Work that is more than {0} minutes late gets 0.', late.zeroAfterMinutes),
    demoRequired && t('You get your mark once you have given a demo of your program.'),
  );
  return text ? [`## ${t('How it is marked')}`, text] : [];
}
