/** What can be said before any code runs: which lab a class has handed in, and what it is out of. */
import type { Assignment, LabId } from '../assignment';
import {
  defaultedMethods,
  editionsSought,
  namesMethodOf,
  pointsSentence,
  requirePointsFor,
  type Points,
} from '../checker';
import { POINTS_FILE } from './classFolder';
import type { Download } from './download';
import { assignmentOf, type Answers } from './markedClass';
import { labsIn } from './markStudent';

const SAMPLE = 9;

/** The commonest first. A few submissions tell, unless none of them is of a lab that the points are for. */
export async function labsHandedIn(
  { submissions }: Download,
  assignment: Assignment | undefined,
  points: Points = new Map(),
): Promise<Assignment[]> {
  if (assignment) return [assignment];
  const found: LabId[] = [];
  const count = ({ lab }: Assignment): number => found.filter((other) => other === lab).length;
  const labs = (): Assignment[] =>
    editionsSought(undefined)
      .filter(count)
      .sort((a, b) => count(b) - count(a));
  for (const submission of submissions) {
    found.push(...(await labsIn(submission, undefined)));
    if (found.length >= SAMPLE && (points.size === 0 || labs().some((lab) => namesMethodOf(lab, points)))) break;
  }
  return labs();
}

export interface PointsPreview {
  readonly sentence: string;
  readonly hasDefaults: boolean;
}

/** Throws CannotCheck if the points are for a lab that nobody has handed in. */
export async function previewPoints(download: Download, answers: Answers): Promise<PointsPreview> {
  const { points, part, places } = answers;
  const labs = await labsHandedIn(download, assignmentOf({ answers }), points);
  requirePointsFor(points, decodeURIComponent(places.points?.split('/').at(-1) ?? POINTS_FILE), labs);
  return {
    sentence: labs.map((lab) => pointsSentence(lab, points, part)).join(' '),
    hasDefaults: labs.some((lab) => defaultedMethods(lab, points, part).length > 0),
  };
}
