/** Reads a class from before `.marking`. Its results.json lacks the points and the learning system, which its other files show. */
import { CannotCheck, type Part } from '../../assignment';
import { marksOf, type Points } from '../../checker';
import { markup } from '../../checker/render';
import { t } from '../../l10n';
import type { TeacherFiles } from '../answers';
import { FILES, missingFile, nameIn, readText, urlIn, type ClassFolder } from '../classFolder';
import { feedbackFileNames } from '../gradebook';
import { groupBy, UNKNOWN_WORK, type Answers } from '../markedClass';
import { hashesOf, type Records } from '../store/studentRecord';
import { keyOf, type Student } from '../student';
import { numbered, type OldMarking, type OldResult } from './oldFiles';

const explainsMarks = (points: Points, results: readonly OldResult[]): boolean =>
  results.every((entry) => {
    const again = marksOf(entry.results, points);
    return entry.results.length === 0 || (again.points === entry.points && again.outOf === entry.outOf);
  });

/** A page's table has a line such as "Judge.judgeRow ✓ passed 4 / 4" for each method. */
const WORTH_ON_PAGE = /<th scope="row">(\w+\.\w+)[^<]*<\/th><td[^>]*>[^<]*<\/td><td>[^<]* \/ ([\d.]+)<\/td>/g;

function pointsOnPages(pages: readonly (string | undefined)[]): Points {
  const lines = pages.flatMap((page) => [...(page ?? '').matchAll(WORTH_ON_PAGE)]);
  const points = new Map(lines.map(([, method = '', worth]) => [method, Number(worth)]));
  return [...points.values()].every((worth) => worth === 1) ? new Map() : points;
}

async function pointsUsed(
  candidates: readonly URL[],
  files: TeacherFiles,
  pages: readonly (string | undefined)[],
  results: readonly OldResult[],
): Promise<{ points: Points; file?: URL } | undefined> {
  const onPages = pointsOnPages(pages);
  for (const file of candidates) {
    const points = await files.points(file, undefined).catch(() => undefined);
    const agrees = points && [...onPages].every(([method, worth]) => (points.get(method) ?? 1) === worth);
    if (agrees && explainsMarks(points, results)) return { points, file };
  }
  return explainsMarks(onPages, results) ? { points: onPages } : undefined;
}

/** Only Canvas and Moodle gave ids then. The name of a page tells which, and so does an id in canvas.csv. */
function studentOf(
  { student, id, late, project }: OldResult,
  pageNames: string,
  canvas: string | undefined,
): Student | undefined {
  if (id === null && !student.startsWith('anon_')) return { system: undefined, student, id, late };
  const start = id === null ? student.replace(/\W/g, '') : `[^_\\n]*_${id.replace(/\D/g, '')}`;
  const [page, fileId] = new RegExp(`^${start}(?:_(\\d+))?_feedback\\.html$`, 'm').exec(pageNames) ?? [];
  // The feedback has to be of the same kind as the upload, which was a zip or else loose Java files.
  const fileName = fileId && (project === null ? undefined : (/^[^/]*\.zip(?=\/|$)/i.exec(project)?.[0] ?? '.java'));
  if (id === null || page !== undefined || canvas?.includes(`",${id},"`))
    return { system: 'canvas', student, id, late, fileId, fileName };
  const isMoodle = pageNames.includes(`_${id}_assignsubmission_`) || canvas !== undefined;
  return isMoodle ? { system: 'moodle', student, id, late } : undefined;
}

/** Only the report's title says what was marked. If that is no zip beside it, the work may be in the folder itself. */
async function downloadMarked(folder: ClassFolder, number: number): Promise<URL> {
  const [, title = ''] =
    /<title>(.*?)<\/title>/.exec((await readText(folder, numbered(FILES.report, number))) ?? '') ?? [];
  const zips = (await folder.list('')).filter((name) => /\.zip$/i.test(name)).sort((a, b) => b.length - a.length);
  const zip = zips.find((name) => title.includes(markup`${name}`.source)) ?? /: (.+\.zip)\b/i.exec(title)?.[1];
  return urlIn(folder.url, encodeURIComponent(zip ?? '.'));
}

/** `givenPoints` is a points file that the teacher has named. */
export async function readFirstResults(
  folder: ClassFolder,
  number: number,
  results: readonly OldResult[],
  files: TeacherFiles,
  givenPoints: URL | undefined,
): Promise<OldMarking> {
  const [pagesFolder, canvasFile] = [numbered(FILES.feedback, number), numbered(FILES.canvas, number)];
  const [pageNames, canvas] = [(await folder.list(pagesFolder)).join('\n'), await readText(folder, canvasFile)];
  const people = [...groupBy(results, ({ id, student }) => `${id} ${student}`).values()].map((entries) => {
    const student = entries[0] && studentOf(entries[0], pageNames, canvas);
    if (!student) throw missingFile(folder, canvasFile);
    return { student, entries };
  });
  const pages: (string | undefined)[] = [];
  for (const name of feedbackFileNames(people.map(({ student }) => student)))
    pages.push(await readText(folder, `${pagesFolder}/${name}`));

  const candidates = [urlIn(folder.url, FILES.points), givenPoints ?? []].flat();
  const used = await pointsUsed(candidates, files, pages, results);
  if (!used)
    throw new CannotCheck(
      t(
        '{0} does not say which points it was marked with. Put that points file beside it, as {1}.',
        numbered(FILES.json, number),
        FILES.points,
      ),
    );
  const parts = new Set<Part>(results.flatMap((entry) => entry.results.map(({ part }) => part)));
  const source = await downloadMarked(folder, number);
  const answers: Answers = {
    name: nameIn(source),
    part: parts.size === 1 ? [...parts][0] : undefined,
    points: used.points,
    places: { source, points: used.file },
    passedOver: [],
  };
  const markedWith = { ...hashesOf(answers), work: UNKNOWN_WORK, checker: '' };
  const records: Records = new Map(
    people.map(({ student, entries }, index) => [
      keyOf(student),
      {
        markedWith,
        rows: entries.map(({ lab, project, ...entry }) => ({
          ...entry,
          lab: lab ?? undefined,
          project: project ?? undefined,
          checkerNotes: [],
          page: pages[index],
        })),
      },
    ]),
  );
  const students = people.map(({ student }) => ({ student, work: UNKNOWN_WORK }));
  return { number, list: { answers, students, skipped: [], checker: '' }, records, results };
}
