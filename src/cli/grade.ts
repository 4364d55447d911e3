import { access, constants, mkdir, readdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { CannotCheck } from '../assignment';
import { diskTree, isFolder } from '../checker';
import { withoutControls } from '../checker/render';
import { t } from '../l10n';
import {
  gradeClass,
  gradedSentence,
  loadPageAssets,
  openFolderDownload,
  openZippedDownload,
  writeOutputs,
} from '../marking';
import { fileErrorCause } from '../wording/fileErrors';
import { listOf } from '../wording/names';
import { assignmentIn, COULD_NOT_RUN, PACKAGE, partIn, pointsIn, withChecker, type SharedArguments } from './shared';

export interface GradeArguments extends SharedArguments {
  readonly out: string;
  readonly jobs?: number;
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

/** Gives the exit code. */
export async function grade(path: string, options: GradeArguments): Promise<number> {
  const { out, jobs } = options;
  const cannotWrite = (error: unknown): never => {
    throw new CannotCheck(t('Cannot write {0}: {1}.', out, fileErrorCause(error)));
  };
  const assignment = await assignmentIn(options);
  const points = await pointsIn(options, assignment);
  const assets = await loadPageAssets(join(PACKAGE, 'dist'));
  const name = basename(resolve(path));
  const download = (await isFolder(path))
    ? await openFolderDownload(diskTree(path))
    : await openZippedDownload(path, path);
  // Before the long wait, so that a wrong --out costs none.
  await mkdir(out, { recursive: true })
    .then(() => access(out, constants.W_OK))
    .catch(cannotWrite);
  const submissions = download.submissions.filter(({ student }) => resolve(path, student) !== resolve(out));
  const graded = await withChecker(options, (checker, signal) =>
    gradeClass(checker, submissions, {
      name,
      points,
      assignment,
      jobs,
      signal,
      part: partIn(options),
      onProgress: (_, text) => showProgress(text),
    }),
  ).finally(() => {
    showProgress('');
    download.close();
  });
  const write = async (file: string, text: string): Promise<void> => {
    await mkdir(dirname(join(out, file)), { recursive: true });
    await writeFile(join(out, file), text, { flag: 'wx' });
  };
  const names = await writeOutputs(graded, assets, { names: await readdir(out), write }).catch(cannotWrite);
  console.log(
    withoutControls(`${gradedSentence(graded)}\n${t('Written to {0}: {1}.', out, listOf(Object.values(names)))}`),
  );
  return graded.reached < graded.total ? COULD_NOT_RUN : 0;
}
