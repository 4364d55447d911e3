/** Runs the checker on the work that has no current result, and stores each result as it comes. */
import { statfs } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { CannotCheck } from '../assignment';
import type { Checker } from '../checker';
import { t } from '../l10n';
import { timeLeftSentence } from '../wording/durations';
import { listOf } from '../wording/names';
import type { ClassFolder } from './classFolder';
import { classListOf } from './classList';
import { ClassWriter } from './classWriter';
import type { Download, Submission } from './download';
import { assignmentOf, type Answers, type Graded, type MarkedClass } from './markedClass';
import { mark, type StudentRow } from './markStudent';
import { basisOf, isUpToDate, type Basis } from './store/studentRecord';
import { keyOf } from './student';

export interface GradingOptions {
  readonly folder: ClassFolder;
  readonly answers: Answers;
  /** The class to update. Without it, this is a new marking that replaces nothing. */
  readonly earlier?: MarkedClass | undefined;
  /** Changes whenever our own code may give other marks. */
  readonly checkerVersion: string;
  /** Whether to refuse, with nothing written, a download in which nobody has a lab. */
  readonly needsALab?: boolean;
  readonly jobs?: number | undefined;
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, message: string) => void;
  /** Hears of an error of ours, which the student's note only names. */
  readonly onFault?: (error: unknown) => void;
}

const LEAST_FREE_BYTES = 256 * 1024;

/** The students' programs write their files there, and would be blamed if they could not. */
async function requireRoom(rows: readonly StudentRow[]): Promise<void> {
  const hasFault = rows.some(({ report }) => report?.results.some(({ status }) => status === 'failed') ?? true);
  const disk = hasFault ? await statfs(tmpdir()).catch(() => undefined) : undefined;
  if (disk && disk.bavail * disk.bsize < LEAST_FREE_BYTES && disk.blocks > 0)
    throw new CannotCheck(t('The disk that holds {0} is full. Free some space, and then update the class.', tmpdir()));
}

const progressText = (done: number, total: number, milliseconds: number): string =>
  listOf([t('{0} of {1}', done, total), timeLeftSentence((milliseconds / done / 1000) * (total - done))]);

/** If the signal aborts, it gives the class as far as it has come. If it throws, the finished marks are stored. */
export async function gradeClass(checker: Checker, download: Download, options: GradingOptions): Promise<Graded> {
  const { folder, answers, earlier, signal, onFault, jobs = availableParallelism() + 1 } = options;
  const list = await classListOf(download, answers, earlier);
  const writer = await ClassWriter.open(folder, list, earlier);
  const workOf = new Map(list.students.map(({ student, work }) => [keyOf(student), work]));
  const shared = { ...basisOf(answers), checker: `${options.checkerVersion} Java ${checker.javaVersion}` };
  const basisFor = (submission: Submission): Basis => ({ ...shared, work: workOf.get(keyOf(submission)) ?? '' });
  const due = download.submissions.filter((submission) => {
    const record = writer.recordOf(submission);
    return !record || !isUpToDate(record, basisFor(submission));
  });

  const queue = due.values();
  const start = performance.now();
  const failure = new AbortController();
  const stop = AbortSignal.any([failure.signal, ...(signal ? [signal] : [])]);
  const markingOptions = {
    part: answers.part,
    points: answers.points,
    assignment: assignmentOf(list),
    signal: stop,
    onFault,
  };
  let ran = 0;
  const work = async (): Promise<void> => {
    for (const submission of queue) {
      if (stop.aborted) return;
      const rows = await mark(checker, submission, markingOptions);
      await requireRoom(rows);
      await writer.add(submission, { basis: basisFor(submission), rows });
      ran++;
      options.onProgress?.(ran / due.length, progressText(ran, due.length, performance.now() - start));
    }
  };
  const workUntilFailure = (): Promise<void> => work().catch((error: unknown) => failure.abort(error));
  await Promise.all(Array.from({ length: Math.min(jobs, due.length) }, workUntilFailure));

  if (failure.signal.aborted && !signal?.aborted) {
    await writer.writeResults().catch(() => undefined);
    failure.signal.throwIfAborted();
  }
  const marked = writer.marked();
  const [first] = marked.rows;
  if (!first) signal?.throwIfAborted();
  if (first && options.needsALab && !marked.rows.some(({ lab }) => lab))
    throw new CannotCheck(
      t('No submission in {0} holds a lab. {1}: {2}', answers.name, first.submission.student, first.note),
    );
  await writer.store();
  return { marked, due: due.length, ran };
}
