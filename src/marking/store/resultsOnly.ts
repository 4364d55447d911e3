/** A class of which only results.json is left: one from the first release, or one copied without its store. */
import * as v from 'valibot';
import { CannotCheck, HANDOUTS, LAB_IDS, markedMethods, fullName, type Part } from '../../assignment';
import { editionsSought, marksOf, parsePoints, type Cause, type Points } from '../../checker';
import { markup } from '../../checker/render';
import { decodeText } from '../../formats/decode';
import { t } from '../../l10n';
import { namesOf, POINTS_FILE, readText, type ClassFolder } from '../classFolder';
import type { Answers, MarkedClass } from '../markedClass';
import type { StudentRow } from '../markStudent';
import type { Student } from '../student';
import { parseStored } from './storedJson';

const result = v.object({
  name: v.string(),
  part: v.picklist([1, 2]),
  status: v.picklist(['passed', 'failed', 'notStarted', 'notChecked']),
  message: v.string(),
  cause: v.optional(v.custom<Cause>((cause) => typeof cause === 'string')),
  printed: v.optional(v.string()),
  bonus: v.boolean(),
});

const resultsFile = v.object({
  students: v.array(
    v.object({
      student: v.string(),
      id: v.nullable(v.string()),
      late: v.boolean(),
      lab: v.nullable(v.picklist(LAB_IDS)),
      project: v.nullable(v.string()),
      points: v.nullable(v.number()),
      outOf: v.nullable(v.number()),
      needsReview: v.boolean(),
      note: v.string(),
      results: v.array(result),
    }),
  ),
});

type Entry = v.InferOutput<typeof resultsFile>['students'][number];

function rowOf({ lab, project, points, outOf, needsReview, note, results }: Entry, submission: Student): StudentRow {
  const report =
    lab && results.length > 0
      ? {
          lab,
          assignment: HANDOUTS[lab],
          results: results.map((found) => ({ ...found, standIns: [] })),
          compileErrors: [],
          notes: [],
        }
      : undefined;
  const marks = points === null || outOf === null ? undefined : { points, outOf };
  return { submission, lab: lab ?? undefined, project: project ?? undefined, report, marks, needsReview, note };
}

/** Whether these answers give the very marks that the class has. */
export const explainsMarks = (
  { points, edition }: Pick<Answers, 'points' | 'edition'>,
  rows: readonly StudentRow[],
): boolean =>
  rows.every(({ report, marks }) => {
    if (!report || !marks) return true;
    const methods = new Set(editionsSought(edition?.assignment).flatMap(markedMethods).map(fullName));
    const again = marksOf(report.results, points);
    return (
      again.points === marks.points &&
      again.outOf === marks.outOf &&
      report.results.every(({ name }) => methods.has(name))
    );
  });

/** The points file beside the results, if that is what they were marked with. */
async function pointsUsed(folder: ClassFolder, rows: readonly StudentRow[]): Promise<Points | undefined> {
  const bytes = await folder.read(POINTS_FILE);
  try {
    const points = bytes && parsePoints(decodeText(bytes), POINTS_FILE, editionsSought(undefined));
    return points && explainsMarks({ points }, rows) ? points : undefined;
  } catch (error) {
    if (error instanceof CannotCheck) return undefined;
    throw error;
  }
}

/** Only the report's title says what was marked. If that is no zip beside it, the work is in the folder itself. */
async function zipMarked(folder: ClassFolder, number: number): Promise<string | undefined> {
  const [, title = ''] = /<title>(.*?)<\/title>/.exec((await readText(folder, namesOf(number).report)) ?? '') ?? [];
  const zips = (await folder.list('')).filter((name) => /\.zip$/i.test(name));
  return zips.sort((a, b) => b.length - a.length).find((name) => title.includes(markup`${name}`.source));
}

export async function readResultsOnly(folder: ClassFolder, number: number): Promise<MarkedClass> {
  const { json } = namesOf(number);
  const text = await readText(folder, json);
  if (text === undefined) throw new CannotCheck(t('There is no {0}.', json));
  const found = parseStored(resultsFile, text);
  if (!found) throw new CannotCheck(t('{0} does not hold a marked class.', json));
  const students = new Map<string, Student>();
  const rows = found.students.map((entry) => {
    const { student, id, late } = entry;
    const key = `${id ?? ''} ${student}`;
    const submission = students.get(key) ?? { system: undefined, student, id, late };
    students.set(key, submission);
    return rowOf(entry, submission);
  });
  const parts = new Set<Part>(found.students.flatMap(({ results }) => results.map(({ part }) => part)));
  const zip = await zipMarked(folder, number);
  const points = await pointsUsed(folder, rows);
  return {
    number,
    answers: {
      name: zip ?? json,
      part: parts.size === 1 ? [...parts][0] : undefined,
      points: points ?? new Map(),
      places: { source: `./${encodeURIComponent(zip ?? '')}`, points: points && `./${POINTS_FILE}` },
    },
    students: [...students.values()].map((student) => ({ student, work: '' })),
    skipped: [],
    rows,
    notMarkedYet: [],
    hasResultsOnly: true,
  };
}
