/** What can be said before any code runs: which lab a class has handed in, and what it is out of. */
import { CannotCheck, type Assignment, type LabId } from '../assignment';
import {
  defaultedMethods,
  editionsSought,
  namesMethodOf,
  pointsSentence,
  requirePointsFor,
  type Points,
} from '../checker';
import { t } from '../l10n';
import { FILES, nameIn } from './classFolder';
import { requireSomeone } from './classList';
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
    found.push(...(await labsIn(submission, undefined)).labs);
    if (found.length >= SAMPLE && (points.size === 0 || labs().some((lab) => namesMethodOf(lab, points)))) break;
  }
  return labs();
}

/** So that choosing the wrong folder leaves no class behind. */
export async function requireALab({ submissions }: Download, answers: Answers): Promise<void> {
  requireSomeone(submissions, answers);
  let first: string[] | undefined;
  for (const submission of submissions) {
    const { labs, reason } = await labsIn(submission, assignmentOf({ answers }));
    if (labs.length > 0) return;
    first ??= [submission.student, reason];
  }
  throw new CannotCheck(t('No submission in {0} holds a lab. {1}: {2}', answers.name, ...(first ?? [])));
}

export interface PointsPreview {
  /** The lab that most have handed in. */
  readonly lab: Assignment | undefined;
  readonly sentence: string;
  readonly hasDefaults: boolean;
}

/** Throws CannotCheck if the points are for a lab that nobody has handed in. */
export async function previewPoints(download: Download, answers: Answers): Promise<PointsPreview> {
  const { points, part, places } = answers;
  const labs = await labsHandedIn(download, assignmentOf({ answers }), points);
  requirePointsFor(points, places.points ? nameIn(places.points) : FILES.points, labs);
  return {
    lab: labs[0],
    sentence: labs.map((lab) => pointsSentence(lab, points, part)).join(' '),
    hasDefaults: labs.some((lab) => defaultedMethods(lab, points, part).length > 0),
  };
}
