import { availableParallelism } from 'node:os';
import { CannotCheck, type Assignment, type Part } from '../assignment';
import type { Checker, Points } from '../checker';
import { t } from '../l10n';
import { timeLeftSentence } from '../wording/durations';
import { listOf } from '../wording/names';
import type { Submission } from './download';
import { mark, type MarkingOptions, type StudentRow } from './markStudent';

export interface GradingOptions extends MarkingOptions {
  /** The download's name. */
  readonly name: string;
  readonly jobs?: number;
  readonly onProgress?: (done: number, message: string) => void;
}

export interface Graded {
  readonly name: string;
  readonly part: Part | undefined;
  readonly points: Points;
  readonly assignment: Assignment | undefined;
  readonly lines: readonly StudentRow[];
  /** How many students there are, and how many were reached before any cancelling. */
  readonly total: number;
  readonly reached: number;
}

const progressText = (done: number, total: number, milliseconds: number): string =>
  listOf([t('{0} of {1}', done, total), timeLeftSentence((milliseconds / done / 1000) * (total - done))]);

/** If the signal aborts, it gives the students who were finished by then. */
export async function gradeClass(
  checker: Checker,
  submissions: readonly Submission[],
  options: GradingOptions,
): Promise<Graded> {
  const { name, part, points, assignment, signal, jobs = availableParallelism() + 1, onProgress, onFault } = options;
  const [queue, marked, start] = [submissions.values(), new Map<Submission, StudentRow[]>(), performance.now()];
  const work = async (): Promise<void> => {
    for (const submission of queue) {
      if (signal?.aborted) return;
      marked.set(submission, await mark(checker, submission, { part, points, assignment, signal, onFault }));
      onProgress?.(
        marked.size / submissions.length,
        progressText(marked.size, submissions.length, performance.now() - start),
      );
    }
  };
  const ends = await Promise.allSettled(Array.from({ length: Math.min(jobs, submissions.length) }, work));
  for (const end of ends) if (end.status === 'rejected' && !signal?.aborted) throw end.reason;
  const lines = submissions.flatMap((submission) => marked.get(submission) ?? []);
  if (lines.length === 0) signal?.throwIfAborted();
  if (lines.length === 0)
    throw new CannotCheck(t('{0} holds no submissions; it needs a folder or a zip for each student.', name));
  return { name, part, points, assignment, lines, total: submissions.length, reached: marked.size };
}

export const checkedCount = ({ lines }: Graded): number =>
  new Set(lines.flatMap(({ report, submission }) => (report ? submission : []))).size;

export function gradedSentence(graded: Graded): string {
  const { lines, total, reached } = graded;
  const review = lines.filter(({ needsReview }) => needsReview).length;
  return [
    reached < total ? t('Cancelled; the {0} students who were finished are kept.', reached) : [],
    t('Checked {0} of {1} submissions.', checkedCount(graded), total),
    review > 0 ? t('Needs review: {0}.', review) : [],
  ]
    .flat()
    .join(' ');
}
