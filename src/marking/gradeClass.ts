/** Marks a class or updates it: runs the checker on the work that has no current result, and stores each as it comes. */
import { statfs } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import pLimit from 'p-limit';
import { CannotCheck } from '../assignment';
import type { Checker } from '../checker';
import { t } from '../l10n';
import { timeLeftSentence } from '../wording/durations';
import { listOf } from '../wording/names';
import { answersFor, type Choices, type TeacherFiles } from './answers';
import { FILES, missingFile, nameIn, type ClassFolder } from './classFolder';
import { classListOf, compareWork, confirmedOnTime, studentsIn } from './classList';
import { convertOldClasses } from './convert/convert';
import { withDecisions } from './decisions/decidedRows';
import { settle, type Occasion } from './decisions/settle';
import type { Download } from './download';
import { holdsAClass } from './findClasses';
import type { HistoryLine } from './history/historyLine';
import { assignmentOf, UNKNOWN_WORK, type ClassList, type ListedStudent } from './markedClass';
import { mark, type StudentRow } from './markStudent';
import { writeOutputs, writeResultsJson, type Written } from './outputs';
import type { PageAssets } from './pages/page';
import { CLASS_FILE } from './store/classFile';
import { ClassStore } from './store/classStore';
import { keyOf } from './student';

export interface GradingOptions {
  readonly folder: ClassFolder;
  readonly choices: Choices;
  readonly files: TeacherFiles;
  readonly assets: PageAssets;
  /** Without it, a folder that holds a class is refused. */
  readonly isUpdate?: boolean | undefined;
  /** Changes whenever our own code may give other marks. */
  readonly checkerVersion: string;
  readonly jobs?: number | undefined;
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, message: string) => void;
  /** Hears of an error of ours, which the student's note only names. */
  readonly onFault?: (error: unknown) => void;
}

export interface Graded extends Written {
  /** How many submissions needed a run, and how many got one before any cancelling. */
  readonly due: number;
  readonly ran: number;
}

const LEAST_FREE_BYTES = 256 * 1024;

/** results.json holds everyone, so writing it after each student would take time in the square of the class. */
const SHARE_OF_TIME_FOR_RESULTS = 1 / 100;

/** The students' programs write their files there, and would be blamed if they could not. */
async function requireRoom(rows: readonly StudentRow[]): Promise<void> {
  const hasFault = rows.some(
    ({ results }) => results.length === 0 || results.some(({ status }) => status === 'failed'),
  );
  const disk = hasFault ? await statfs(tmpdir()).catch(() => undefined) : undefined;
  if (disk && disk.bavail * disk.bsize < LEAST_FREE_BYTES && disk.blocks > 0)
    throw new CannotCheck(t('The disk that holds {0} is full. Free some space, and then update the class.', tmpdir()));
}

const progressText = (done: number, total: number, milliseconds: number): string =>
  listOf([t('{0} of {1}', done, total), timeLeftSentence((milliseconds / done / 1000) * (total - done))]);

export const alreadyAClass = ({ url }: ClassFolder): CannotCheck =>
  new CannotCheck(t('{0} already holds a class. Give --update to update it, or name another folder.', nameIn(url)));

async function openEarlier({ folder, isUpdate, choices, files }: GradingOptions): Promise<ClassStore | undefined> {
  if (!(await holdsAClass(folder))) {
    // Some of its files may have come before the rest.
    const names = isUpdate ? await folder.list('') : [];
    if ([FILES.decisions, FILES.csv, FILES.canvas, FILES.report].some((name) => names.includes(name)))
      throw missingFile(folder, CLASS_FILE);
    return undefined;
  }
  if (!isUpdate) throw alreadyAClass(folder);
  await convertOldClasses(folder, files, choices.points);
  return ClassStore.open(folder);
}

/** Work that had no fingerprint gets one. If Canvas's number shows it to be the same, its decisions go with it. */
function withWorkRecognised(store: ClassStore, handedIn: readonly ListedStudent[], source: URL): HistoryLine[] {
  const recognised = compareWork(store.stored, handedIn, source).filter(
    ({ isSame, earlier }) => isSame && earlier.student.fileId,
  );
  const workOf = new Map(recognised.map(({ now }) => [keyOf(now.student), now.work]));
  return store.stored.history.map((line) => ({
    ...line,
    madeFor: line.madeFor?.replace(UNKNOWN_WORK, workOf.get(line.studentKey) ?? UNKNOWN_WORK),
  }));
}

/** Stores the answers and who is in the class. All that can refuse the run comes before that. */
async function begin(checker: Checker, download: Download, options: GradingOptions): Promise<[ClassStore, Occasion]> {
  const { folder, choices, files } = options;
  const earlier = await openEarlier(options);
  const chosen = await answersFor(download, choices, files, earlier?.stored.answers);
  const answers = {
    ...chosen,
    gradebook: chosen.gradebook && (earlier?.withoutOwnMarks(chosen.gradebook) ?? chosen.gradebook),
  };
  const handedIn = await studentsIn(download);
  const version = `${options.checkerVersion} Java ${checker.javaVersion}`;
  const found = classListOf(handedIn, { answers, skipped: download.skipped, checker: version }, earlier?.stored);
  const list: ClassList = choices.isOnTime ? { ...found, students: confirmedOnTime(found.students) } : found;
  // Before the long wait, so that a mistake in the file costs none.
  withDecisions({ ...list, rows: [], notMarkedYet: [], isFinished: false }, await folder.read(FILES.decisions));
  if (!earlier)
    return [await ClassStore.create(folder, { ...list, history: [], written: new Map() }), { where: 'marking' }];

  // A decision typed since the last run is about the work as it was then.
  const before = await settle(earlier);
  await earlier.save({ ...list, history: withWorkRecognised(earlier, handedIn, choices.source) });
  await earlier.tidy();
  return [earlier, { where: 'marking', seen: new Map(before.rows.map(({ key, version }) => [key, version])) }];
}

async function gradeInTurn(checker: Checker, download: Download, options: GradingOptions): Promise<Graded> {
  const { signal, onFault, assets, jobs = availableParallelism() + 1 } = options;
  const [store, occasion] = await begin(checker, download, options);
  const { answers } = store.stored;
  const submissions = new Map(download.submissions.map((submission) => [keyOf(submission), submission]));
  const due = store.due();
  const failure = new AbortController();
  const stop = AbortSignal.any([failure.signal, ...(signal ? [signal] : [])]);
  const marking = {
    part: answers.part,
    points: answers.points,
    assignment: assignmentOf(store.stored),
    signal: stop,
    onFault,
  };
  const start = performance.now();
  let [ran, nextResultsAt] = [0, 0];

  async function writeResultsIfTime(): Promise<void> {
    const began = performance.now();
    if (began < nextResultsAt) return;
    nextResultsAt = Infinity;
    // What is wrong with a file that a person has open is said at the end, and need not stop the checks.
    await settle(store, occasion)
      .then((final) => writeResultsJson(store, final))
      .catch(() => undefined);
    nextResultsAt = began + (performance.now() - began) / SHARE_OF_TIME_FOR_RESULTS;
  }

  await pLimit(jobs).map(due, async ({ student, markedWith }) => {
    const submission = submissions.get(keyOf(student));
    if (stop.aborted || !submission) return;
    try {
      const rows = await mark(checker, submission, marking);
      await requireRoom(rows);
      await store.add(student, { markedWith, rows });
      ran++;
      options.onProgress?.(ran / due.length, progressText(ran, due.length, performance.now() - start));
      await writeResultsIfTime();
    } catch (error) {
      failure.abort(error);
    }
  });

  const finish = async (): Promise<Written> => writeOutputs(store, await settle(store, occasion), assets, true);
  if (failure.signal.aborted && !signal?.aborted) {
    await finish().catch(() => undefined);
    failure.signal.throwIfAborted();
  }
  return { ...(await finish()), due: due.length, ran };
}

/** If the signal aborts, it gives the class as far as it has come. If it throws, the finished marks are stored. */
export const gradeClass = (checker: Checker, download: Download, options: GradingOptions): Promise<Graded> =>
  options.folder.exclusively(() => gradeInTurn(checker, download, options));
