/** PointsEarned one student's submission. Whatever is wrong with it goes into its line. */
import { CannotCheck, LAB_IDS, type Assignment, type LabId } from '../assignment';
import {
  checkBest,
  findLabs,
  isSource,
  marksOf,
  readProject,
  unzipAll,
  type Checker,
  type CheckOptions,
  type FoundLab,
  type Points,
  type PointsEarned,
  type Project,
  type Report,
  type Unzipped,
} from '../checker';
import { compileSentence } from '../checker/render';
import { t } from '../l10n';
import { listOf } from '../wording/names';
import type { Submission } from './download';
import { codeHashOf } from './intake/codeHash';
import { studentOf, type Student } from './student';

/** One lab of one student. */
export interface StudentRow {
  readonly submission: Student;
  readonly lab?: LabId;
  /** The relative path of what was marked. */
  readonly project?: string;
  readonly report?: Report;
  readonly marks?: PointsEarned;
  readonly needsReview: boolean;
  readonly note: string;
  /** It comes from a failure of ours or of the machine, so another run may do better. */
  readonly isUnfinished?: true;
  readonly isBestOfSeveral?: true;
  /** The same for code that differs only in comments and spacing. Absent if no method was started. */
  readonly codeHash?: string;
}

export type MarkingOptions = Omit<CheckOptions, 'onProgress'> & {
  readonly points: Points;
  /** The teacher's. Without it, the handouts'. A submission's own file never counts. */
  readonly assignment?: Assignment | undefined;
  /** Hears of an error of ours, which the student's note only names. */
  readonly onFault?: (error: unknown) => void;
};

interface Found extends Unzipped {
  readonly labs: readonly FoundLab[];
}

function reasonOf(error: unknown, onFault: MarkingOptions['onFault']): string {
  if (error instanceof CannotCheck) return error.message;
  onFault?.(error);
  return t('Mastermind failed unexpectedly: {0}', String(error));
}

const pathName = (folder: string): string => folder || '.';

/** Each lab comes from the newest attempt that holds it. An older one never stands in for one that cannot be opened. */
async function openAttempts(
  { attempts, student }: Submission,
  { assignment, onFault }: Pick<MarkingOptions, 'assignment' | 'onFault'>,
): Promise<{ byLab: Map<LabId, Found>; problems: string[]; older: string[] }> {
  const [byLab, problems, older] = [new Map<LabId, Found>(), [] as string[], [] as string[]];
  const partial: string[] = [];
  for (const attempt of attempts) {
    const opened = await attempt
      .files()
      .then((files) => unzipAll(files, attempt.name || student))
      .then(async (unzipped) => ({ ...unzipped, labs: await findLabs(unzipped.files, { assignment }) }))
      .catch((error: unknown): Found => ({ files: [], labs: [], problems: [reasonOf(error, onFault)] }));
    const fresh = opened.labs.filter(({ lab }) => !byLab.has(lab));
    if (fresh.length === 0 && byLab.size > 0) older.push(attempt.name);
    else problems.push(...opened.problems);
    if (
      fresh.length === 0 &&
      byLab.size === 0 &&
      attempt !== attempts.at(-1) &&
      opened.files.some(({ path }) => isSource(path))
    )
      partial.push(t('The newer upload {0} is no whole project.', attempt.name));
    for (const { lab } of fresh) byLab.set(lab, opened);
    if (byLab.size === 0 && problems.length > 0) break;
  }
  return { byLab, problems: [...problems, ...partial], older };
}

function doubtsAbout({ compileErrors: [error], results }: Report): string[] {
  const unchecked = results.flatMap(({ name, status }) => (status === 'notChecked' ? name : []));
  if (error) return [compileSentence(error)];
  return unchecked.length > 0 ? [t('Could not be checked: {0}.', listOf(unchecked))] : [];
}

export async function mark(checker: Checker, work: Submission, options: MarkingOptions): Promise<StudentRow[]> {
  const submission = studentOf(work);
  const { byLab, problems, older } = await openAttempts(work, options);
  if (byLab.size === 0)
    return [{ submission, needsReview: true, note: problems.join(' ') || t('No lab was found in this folder.') }];
  const lines: StudentRow[] = [];
  for (const lab of LAB_IDS) {
    const found = byLab.get(lab);
    if (!found) continue;
    try {
      const candidates = found.labs.filter((candidate) => candidate.lab === lab);
      const { project, report, others, rivals } = await checkBest(checker, candidates, found, options);
      const doubts = doubtsAbout(report);
      if (rivals.length > 0)
        doubts.push(t('{0} could not be checked in full, and may be better.', listOf(rivals.map(pathName))));
      const remarks = [
        others.length > 0 ? t('Checked {0}, not {1}.', pathName(project.folder), listOf(others.map(pathName))) : [],
        older.length > 0 ? t('Older uploads were not marked: {0}.', listOf(older)) : [],
      ].flat();
      // What could not be opened may be the better work.
      const mayBeBetter =
        problems.length > 0 && report.results.some(({ status, bonus }) => !bonus && status !== 'passed');
      lines.push({
        submission,
        lab,
        report,
        project: pathName(project.folder),
        marks: marksOf(report.results, options.points),
        needsReview: doubts.length > 0 || mayBeBetter,
        note: [...doubts, ...problems, ...remarks].join(' '),
        codeHash: codeHashOf(project, report),
        ...(others.length > 0 && { isBestOfSeveral: true }),
      });
    } catch (error) {
      options.signal?.throwIfAborted();
      lines.push({
        submission,
        lab,
        needsReview: true,
        note: reasonOf(error, options.onFault),
        ...(!(error instanceof CannotCheck) && { isUnfinished: true }),
      });
    }
  }
  return lines;
}

/** Reads again what a line has marked. No sources are kept, so that memory does not grow with the class. */
export async function projectOf(
  { lab, project }: StudentRow,
  submission: Submission,
  assignment: Assignment | undefined,
): Promise<Project | undefined> {
  const found = lab && (await openAttempts(submission, { assignment })).byLab.get(lab);
  const marked = found?.labs.find((candidate) => candidate.lab === lab && pathName(candidate.folder) === project);
  return found && marked && readProject(marked, found.files, found.labs);
}
