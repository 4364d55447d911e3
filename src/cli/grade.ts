import { access, constants, mkdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { diskTree, isFolder } from '../checker';
import { withoutControls } from '../checker/render';
import { t } from '../l10n';
import {
  answersFor,
  findClass,
  gradeClass,
  gradedSentence,
  loadCheckerVersion,
  loadPageAssets,
  openFolderDownload,
  openZippedDownload,
  previewPoints,
  ranSentence,
  teacherRemarks,
  withDecisions,
  writeOutputs,
  type Choices,
  type Download,
  type FinalClass,
} from '../marking';
import { listOf } from '../wording/names';
import { cannotWrite, classFolderAt, TEACHER_FILES } from './classFiles';
import { COULD_NOT_RUN, PACKAGE, partIn, withChecker, type SharedArguments } from './shared';

export interface GradeArguments extends SharedArguments {
  readonly out: string;
  readonly jobs?: number;
  readonly update?: boolean;
  readonly gradebook?: string;
  readonly column?: string;
}

const MOST_ITEMS_PRINTED = 20;

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

function choicesIn(path: string, options: GradeArguments): Choices {
  const [assignment, points, gradebook] = [options.assignment, options.points, options.gradebook].map((file) =>
    file === undefined ? undefined : pathToFileURL(file),
  );
  return { source: pathToFileURL(path), part: partIn(options), assignment, points, gradebook, column: options.column };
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

/** Gives the exit code. */
export async function grade(path: string, options: GradeArguments): Promise<number> {
  const { out, jobs } = options;
  const [folder, dist] = [classFolderAt(out), join(PACKAGE, 'dist')];
  const earlier = options.update ? await findClass(folder, basename(resolve(path)), partIn(options)) : undefined;
  const answers = await answersFor(pathToFileURL(out), choicesIn(path, options), TEACHER_FILES, earlier?.answers);
  const checkerVersion = await loadCheckerVersion(dist);
  const download = await openDownload(path, options);
  try {
    const { sentence } = await previewPoints(download, answers);
    if (sentence && (process.stderr.isTTY || answers.points.size > 0 || answers.edition))
      console.error(withoutControls(sentence));
    // Before the long wait, so that a wrong --out costs none.
    await mkdir(out, { recursive: true })
      .then(() => access(out, constants.W_OK))
      .catch(cannotWrite(out));
    const onProgress = (_: number, text: string): void => showProgress(text);
    const graded = await withChecker(options, (checker, signal) =>
      gradeClass(checker, download, { folder, answers, earlier, checkerVersion, jobs, signal, onProgress }),
    ).finally(() => showProgress(''));
    const final = await withDecisions(folder, graded.marked);
    const names = await writeOutputs(folder, final, await loadPageAssets(dist));
    const summary = [gradedSentence(final), ranSentence(graded)].join(' ').trim();
    console.log(
      withoutControls([summary, t('Written to {0}: {1}.', out, listOf(names)), ...remarkLines(final)].join('\n')),
    );
    return graded.ran < graded.due ? COULD_NOT_RUN : 0;
  } finally {
    download.close();
  }
}
