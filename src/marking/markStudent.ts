/** Marks one student's submission. Whatever is wrong with it goes into its row. */
import { ASSIGNMENT_FILE, CannotCheck, LAB_IDS, type Assignment, type LabId } from '../assignment';
import {
  checkBest,
  findLabs,
  isTemporary,
  marksOf,
  MOST_PROJECTS,
  readProject,
  unzipAll,
  type Checker,
  type CheckOptions,
  type FoundLab,
  type Points,
  type PointsEarned,
  type Project,
  type Report,
  type StudentFile,
  type Unzipped,
} from '../checker';
import { compileSentence, noteSentence } from '../checker/render';
import { t } from '../l10n';
import { listOf } from '../wording/names';
import { checkedMethod, type CheckedMethod } from './checkedMethod';
import type { Submission } from './download';
import { codeHashOf } from './intake/codeHash';
import {
  bestOfNote,
  noLabNote,
  ownerDoubts,
  projectName,
  someOf,
  strayNotes,
  zipsWithoutLabNote,
} from './intake/notes';
import { studentOf, type Student } from './student';

/** One lab of one student. */
export interface StudentRow {
  readonly submission: Student;
  readonly lab?: LabId;
  /** The relative path of what was marked. */
  readonly project?: string;
  /** Empty if no code was run. */
  readonly results: readonly CheckedMethod[];
  readonly marks?: PointsEarned;
  /** Things to know that cost no marks. */
  readonly checkerNotes: readonly string[];
  readonly needsReview: boolean;
  /** Points for each method that needs a person are enough to settle the review. */
  readonly areOnlyMethodsInDoubt?: true;
  readonly note: string;
  /** It comes from a failure of ours or of the machine, so another run may do better. */
  readonly isUnfinished?: true;
  readonly isBestOfSeveral?: true;
  /** The same for code that differs only in comments and spacing. Absent if no method was started. */
  readonly codeHash?: string;
  /** The student's feedback page, where that is all that is left of the boards. */
  readonly page?: string;
}

export type MarkingOptions = Omit<CheckOptions, 'onProgress'> & {
  readonly points: Points;
  /** The teacher's. Without it, the handouts'. A submission's own file never counts. */
  readonly assignment?: Assignment | undefined;
  /** Hears of an error of ours, which the student's note only names. */
  readonly onFault?: (error: unknown) => void;
};

interface Opened extends Unzipped {
  /** The files before any zip among them was opened. */
  readonly given: readonly StudentFile[];
  readonly labs: readonly FoundLab[];
}

type Verdict = Omit<StudentRow, 'submission' | 'lab'>;

const NO_RESULTS = { results: [], checkerNotes: [] };

const pathName = (folder: string): string => folder || '.';

async function open(submission: Submission, assignment: Assignment | undefined): Promise<Opened> {
  const given = await submission.files();
  const unzipped = await unzipAll(given, submission.student);
  return { ...unzipped, given, labs: await findLabs(unzipped.files, { assignment }) };
}

function refusal(error: unknown, { signal, onFault }: Pick<MarkingOptions, 'signal' | 'onFault'>): Verdict {
  signal?.throwIfAborted();
  const isExplained = error instanceof CannotCheck;
  if (!isExplained) onFault?.(error);
  return {
    ...NO_RESULTS,
    needsReview: true,
    note: isExplained ? error.message : t('Mastermind failed unexpectedly: {0}', String(error)),
    ...(isTemporary(error) && { isUnfinished: true }),
  };
}

export function doubtsAbout({ compileErrors: [error], results }: Report): string[] {
  const unchecked = results.flatMap(({ name, status }) => (status === 'notChecked' ? name : []));
  if (error) return [`${compileSentence(error)}.`];
  return unchecked.length > 0 ? [t('Could not be checked: {0}.', listOf(unchecked))] : [];
}

async function markLab(
  checker: Checker,
  submission: Submission,
  opened: Opened,
  candidates: readonly FoundLab[],
  options: MarkingOptions,
): Promise<Verdict> {
  const { project, report, others, rivals, wasDisturbed } = await checkBest(checker, candidates, opened, options);
  const folders = [project.folder, ...others];
  const methodDoubts = doubtsAbout(report);
  const doubts = ownerDoubts(submission, others.length > 0);
  if (folders.length > MOST_PROJECTS)
    doubts.push(t('There are {0} projects here, and at most {1} are checked.', folders.length, MOST_PROJECTS));
  if (!options.assignment && project.files.some(({ path }) => path.toLowerCase() === ASSIGNMENT_FILE))
    doubts.push(
      t(
        'This project has a mastermind.json, but was marked as the standard lab. If you set an edition, mark with its file.',
      ),
    );
  const rivalNames = rivals.map((rival) => projectName(rival, project.folder, folders));
  const unread = [
    ...(rivals.length > 0
      ? [t('Another project of this student may be better, but could not be checked in full: {0}.', someOf(rivalNames))]
      : []),
    ...opened.problems,
    ...strayNotes(project, report, opened.files, opened.labs),
  ];
  const isFlawless = report.results.every(({ status, bonus }) => bonus || status === 'passed');
  const codeHash = codeHashOf(project, report);
  // What could not be read may be the better work.
  const isWorkInDoubt = doubts.length > 0 || opened.hasNamesakes || (unread.length > 0 && !isFlawless);
  return {
    results: report.results.map(checkedMethod),
    checkerNotes: report.notes.map(noteSentence),
    project: pathName(project.folder),
    marks: marksOf(report.results, options.points),
    needsReview: isWorkInDoubt || methodDoubts.length > 0,
    ...(methodDoubts.length > 0 && !isWorkInDoubt && { areOnlyMethodsInDoubt: true }),
    note: [
      ...methodDoubts,
      ...doubts,
      ...(others.length > 0 ? [bestOfNote(project.folder, others)] : []),
      ...unread,
      ...opened.remarks,
      ...zipsWithoutLabNote(opened.given, opened.files, opened.labs),
    ].join(' '),
    ...(wasDisturbed && { isUnfinished: true }),
    ...(others.length > 0 && { isBestOfSeveral: true }),
    ...(codeHash && { codeHash }),
  };
}

const whyNoLab = ({ given, files, problems }: Opened, assignment: Assignment | undefined): string =>
  problems.join(' ') || noLabNote(given, files, assignment);

/** Gives a row for each lab that was handed in, and one if none was. It rejects only when it is cancelled. */
export async function mark(checker: Checker, work: Submission, options: MarkingOptions): Promise<StudentRow[]> {
  const submission = studentOf(work);
  let opened: Opened;
  try {
    opened = await open(work, options.assignment);
  } catch (error) {
    return [{ submission, ...refusal(error, options) }];
  }
  const { labs, problems } = opened;
  if (labs.length === 0)
    return [{ submission, ...NO_RESULTS, needsReview: true, note: whyNoLab(opened, options.assignment) }];
  const rows: StudentRow[] = [];
  for (const lab of LAB_IDS) {
    const candidates = labs.filter((found) => found.lab === lab);
    if (candidates.length === 0) continue;
    const verdict = await markLab(checker, work, opened, candidates, options).catch((error: unknown) => {
      const refused = refusal(error, options);
      return { ...refused, note: [refused.note, ...problems].join(' ') };
    });
    rows.push({ submission, lab, ...verdict });
  }
  return rows;
}

/** Without running anything. If there are none, `reason` says why. */
export async function labsIn(
  submission: Submission,
  assignment: Assignment | undefined,
): Promise<{ labs: LabId[]; reason: string }> {
  try {
    const opened = await open(submission, assignment);
    return { labs: [...new Set(opened.labs.map(({ lab }) => lab))], reason: whyNoLab(opened, assignment) };
  } catch (error) {
    return { labs: [], reason: refusal(error, {}).note };
  }
}

/** Reads again what a row has marked. No sources are kept, so that memory does not grow with the class. */
export async function projectOf(
  { lab, project }: StudentRow,
  submission: Submission,
  assignment: Assignment | undefined,
): Promise<Project | undefined> {
  const opened = await open(submission, assignment).catch(() => undefined);
  const marked = opened?.labs.find((found) => found.lab === lab && pathName(found.folder) === project);
  return opened && marked && readProject(marked, opened.files, opened.labs);
}
