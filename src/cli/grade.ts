import { access, constants, mkdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { CannotCheck } from '../assignment';
import { diskTree, isFolder } from '../checker';
import { withoutControls } from '../checker/render';
import { t } from '../l10n';
import {
  addedAssignment,
  alreadyAClass,
  answersFor,
  changesInTeacherFiles,
  classesIn,
  gradeClass,
  gradedSentence,
  holdsAClass,
  keptSentence,
  loadCheckerVersion,
  loadPageAssets,
  looksLikeSameWork,
  mayBeLate,
  openFolderDownload,
  openZippedDownload,
  previewPoints,
  ranSentence,
  readClassList,
  stillToMarkByHand,
  studentsIn,
  teacherRemarks,
  uploadSentences,
  type Choices,
  type ClassFolder,
  type ClassList,
  type Download,
  type FinalClass,
  type Graded,
} from '../marking';
import { listOf } from '../wording/names';
import { quote } from '../wording/problems';
import { cannotWrite, classFolderAt, TEACHER_FILES } from './classFiles';
import { COULD_NOT_RUN, PACKAGE, partIn, withChecker, type SharedArguments } from './shared';

export interface GradeArguments extends SharedArguments {
  readonly out: string;
  readonly jobs?: number;
  readonly update?: boolean;
  readonly gradebook?: string;
  readonly column?: string;
  readonly columnPart?: '1' | '2' | 'both';
  readonly onTime?: boolean;
}

const MOST_ITEMS_PRINTED = 20;

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

function choicesIn(path: string, options: GradeArguments): Choices {
  const [assignment, points, gradebook] = [options.assignment, options.points, options.gradebook].map((file) =>
    file === undefined ? undefined : pathToFileURL(file),
  );
  const { column, onTime: isOnTime } = options;
  const columnPart = options.columnPart === 'both' ? 'both' : partIn({ part: options.columnPart });
  return {
    source: pathToFileURL(path),
    part: partIn(options),
    assignment,
    points,
    gradebook,
    column,
    columnPart,
    isOnTime,
  };
}

async function openDownload(path: string, { out, assignment, points, gradebook }: GradeArguments): Promise<Download> {
  if (!(await isFolder(path))) return openZippedDownload(path, path);
  const own = [out, assignment, points, gradebook].flatMap((file) => (file === undefined ? [] : resolve(file)));
  return openFolderDownload(
    diskTree(path),
    own.filter((file) => dirname(file) === resolve(path)).map((file) => basename(file)),
  );
}

const remarkLines = (final: FinalClass): string[] =>
  teacherRemarks(final).flatMap(({ title, items }) => [
    `${title} (${items.length})`,
    ...items.slice(0, MOST_ITEMS_PRINTED).map((item) => `  ${item.replaceAll('\n', ' ')}`),
    ...(items.length > MOST_ITEMS_PRINTED ? ['  …'] : []),
  ]);

/** The class to update. A download that belongs to a class in a folder inside must not replace this one's work. */
async function earlierClass(folder: ClassFolder, download: Download, { source, points }: Choices): Promise<ClassList> {
  const own = await readClassList(folder, TEACHER_FILES, points);
  const inner = (await classesIn(folder, TEACHER_FILES)).filter((found) => found.folder !== folder);
  const students = inner.length > 0 ? await studentsIn(download) : [];
  const likelier = inner.find(({ list }) => !(list instanceof Error) && looksLikeSameWork(list, students, source));
  if (likelier && !looksLikeSameWork(own, students, source))
    throw new CannotCheck(
      t('This work belongs to the class in {0}; give that folder as --out.', fileURLToPath(likelier.folder.url)),
    );
  return own;
}

function byHandLines(final: FinalClass, out: string): string[] {
  const names = new Set(stillToMarkByHand(final).flatMap(({ openItems }) => openItems));
  return names.size > 0
    ? [
        t(
          'Give the points that are marked by hand in decisions.csv, and then run this again with --update. Its columns for them are: {0}.',
          listOf([...names].map(quote)),
        ),
        t('If that file is not there yet, make it in {0}, with those columns and one called “student”.', out),
      ]
    : [];
}

function linesAbout({ final, due, ran, names, newlyKept }: Graded, out: string): string[] {
  return [
    [gradedSentence(final), ranSentence(final, due, ran)].join(' ').trim(),
    t('Written to {0}: {1}.', out, listOf(names)),
    uploadSentences(final).join(' '),
    ...(mayBeLate(final).length > 0
      ? [
          t(
            'For those not known to be on time, give Moodle’s worksheet as --gradebook, or put the minutes late in decisions.csv and give --on-time for the rest.',
          ),
        ]
      : []),
    ...byHandLines(final, out),
    ...newlyKept.map(keptSentence),
    ...remarkLines(final),
  ];
}

/** Gives the exit code. */
export async function grade(path: string, options: GradeArguments): Promise<number> {
  const { out, jobs, update: isUpdate } = options;
  const [folder, choices, files] = [classFolderAt(out), choicesIn(path, options), TEACHER_FILES];
  const hasClass = await holdsAClass(folder);
  if (hasClass && !isUpdate) throw alreadyAClass(folder);
  const download = await openDownload(path, options);
  try {
    // All this comes before the long wait, so that a mistake costs none.
    const earlier = hasClass ? await earlierClass(folder, download, choices) : undefined;
    const answers = await answersFor(download, choices, files, earlier?.answers);
    const { sentence } = await previewPoints(download, answers);
    if (sentence && (process.stderr.isTTY || answers.points.size > 0 || answers.edition))
      console.error(withoutControls(sentence));
    for (const news of earlier ? await changesInTeacherFiles(earlier.answers, files) : [])
      console.error(withoutControls(news));
    const added = await addedAssignment(answers, files);
    if (added)
      console.error(
        withoutControls(
          t(
            '{0} is new, and this class is not marked by it. To use it, give it as --assignment.',
            fileURLToPath(added),
          ),
        ),
      );
    await mkdir(out, { recursive: true })
      .then(() => access(out, constants.W_OK))
      .catch(cannotWrite(out));

    const dist = join(PACKAGE, 'dist');
    const [checkerVersion, assets] = await Promise.all([loadCheckerVersion(dist), loadPageAssets(dist)]);
    const onProgress = (_: number, text: string): void => showProgress(text);
    const graded = await withChecker(options, (checker, signal) =>
      gradeClass(checker, download, {
        folder,
        choices,
        files,
        assets,
        isUpdate,
        checkerVersion,
        jobs,
        signal,
        onProgress,
      }),
    ).finally(() => showProgress(''));
    if (graded.failure) throw graded.failure;
    console.log(withoutControls(linesAbout(graded, out).join('\n')));
    return graded.ran < graded.due ? COULD_NOT_RUN : 0;
  } finally {
    download.close();
  }
}
