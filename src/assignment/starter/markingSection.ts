/** The task sheet's part on how the work is marked. */
import { t } from '../../l10n';
import { markedMethods, type AssignedMethod, type Assignment, type LateRule, type Part } from '../assignment';
import { paragraph, plain, table, type Piece } from './markdown';

export const givesPoints = (assignment: Assignment): boolean =>
  assignment.byHand.length > 0 || markedMethods(assignment).some(({ points }) => points !== undefined);

export const worthOf = ({ points = 1 }: Pick<AssignedMethod, 'points'>): number => points;

/** 0.1 and 0.2 make 0.3. */
const rounded = (points: number): number => Number(points.toFixed(6));

const sumOf = (counted: readonly Pick<AssignedMethod, 'points'>[]): number =>
  rounded(counted.reduce((sum, each) => sum + worthOf(each), 0));

function fullMarks(assignment: Assignment, part?: Part): number {
  const counted = [...markedMethods(assignment).filter(({ bonus }) => !bonus), ...assignment.byHand];
  return sumOf(counted.filter((each) => each.part === (part ?? each.part)));
}

function byHandPieces({ byHand }: Assignment): Piece[] {
  // The table escapes the bars itself.
  const rows = byHand.map(({ name, part, points }) => [
    plain(name).replaceAll('\\|', '|'),
    t('Part {0}', part),
    String(points),
  ]);
  return rows.length > 0
    ? [
        t('The full marks include these. Your teacher marks them by hand, so the side bar does not check them.'),
        table([t('Marked by hand'), t('Part'), t('Points')], rows),
      ]
    : [];
}

/** A class is marked on one part or on both, and lateness costs a share of what that class is out of. */
function latePieces(assignment: Assignment, { percentPerMinute, mostPercent, zeroAfterMinutes }: LateRule): Piece[] {
  const parts = ([1, 2] as const).filter((part) => fullMarks(assignment, part) > 0);
  const hasTwoParts = parts.length > 1;
  const percent = rounded(Math.min(percentPerMinute, mostPercent ?? 100));
  const cost = (part?: Part): number => rounded((fullMarks(assignment, part) * percent) / 100);
  const row = (title: string, part?: Part): string[] => [title, fullMarks(assignment, part), cost(part)].map(String);
  const hasFigures = givesPoints(assignment) && (zeroAfterMinutes ?? 1) >= 1;
  return [
    paragraph(
      hasTwoParts
        ? t(
            'For each minute that a part is late, it loses {0}% of that part’s full marks. If both parts are marked together, it is {0}% of the full marks of both.',
            percentPerMinute,
          )
        : t('Late work loses {0}% of the full marks for each minute.', percentPerMinute),
      mostPercent !== undefined && t('That loss stops at {0}%.', mostPercent),
      zeroAfterMinutes !== undefined && t('Work that is more than {0} minutes late gets 0.', zeroAfterMinutes),
      hasFigures && !hasTwoParts && t('Points lost for one minute: {0}.', cost()),
    ),
    hasFigures &&
      hasTwoParts &&
      table(
        [t('What is late'), t('Full marks'), t('Points lost for one minute')],
        [...parts.map((part) => row(t('Part {0}', part), part)), row(t('Both parts'))],
      ),
  ];
}

/** Points, what is marked by hand, lateness and the demo, as far as the edition gives them. */
export function markingSection(assignment: Assignment): Piece[] {
  const { late, demoRequired } = assignment;
  const bonus = sumOf(markedMethods(assignment).filter((method) => method.bonus));
  const pieces = [
    givesPoints(assignment) &&
      paragraph(t('The full marks are {0}.', fullMarks(assignment)), bonus > 0 && t('The bonus can add {0}.', bonus)),
    ...byHandPieces(assignment),
    ...(late ? latePieces(assignment, late) : []),
    demoRequired && t('You get your mark once you have given a demo of your program.'),
  ].filter(Boolean);
  return pieces.length > 0 ? [`## ${t('How it is marked')}`, ...pieces] : [];
}
