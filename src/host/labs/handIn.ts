/** Hand In: the zip that a student uploads, checked as a teacher's marking will read it. */
import { commands, env, UIKind, Uri, workspace } from 'vscode';
import type { Part } from '../../assignment';
import {
  checkBest,
  findLabs,
  isArchive,
  MOST_BYTES,
  unzipAll,
  walk,
  zipOf,
  type Checker,
  type Report,
  type StudentFile,
  type ZippedFile,
} from '../../checker';
import { compileSentence, progressOf, publicResults } from '../../checker/render';
import { t } from '../../l10n';
import type { Command } from '../commands/run';
import { nameOf, writeBytes } from '../files/disk';
import { fileKey } from '../files/fileKey';
import type { FilePlatform } from '../files/filePlatform';
import { notify } from '../notify';
import { withProgress, type Progress } from '../progress';
import { messageOf } from '../messageOf';
import { isRefusal, Refusal } from '../refusal';
import { treeAt, type OpenLab } from './folders';
import { labArgument, optionsArgument, partArgument } from './labArguments';
import type { SharedChecker } from './sharedChecker';

const ECLIPSE_FILES = ['.project', '.classpath'];

async function saveAllIn(folder: Uri): Promise<void> {
  for (const document of workspace.textDocuments) {
    if (!document.isDirty || !fileKey(document.uri).startsWith(`${fileKey(folder)}/`)) continue;
    if (!(await document.save()))
      throw new Refusal(t('{0} could not be saved, so nothing was zipped.', nameOf(document.uri)));
  }
}

/** All but hidden files other than Eclipse's, such as .git, and archives, such as an earlier zip. */
async function filesOf(folder: Uri): Promise<ZippedFile[]> {
  const tooLarge = new Refusal(
    t('{0} holds too much to hand in. Move out what is no part of the lab.', nameOf(folder)),
  );
  const tree = treeAt(folder);
  const { files, isComplete } = await walk(tree);
  for (const { name } of await tree.list(''))
    if (ECLIPSE_FILES.includes(name)) files.push({ path: name, read: (most) => tree.read(name, most) });
  if (!isComplete) throw tooLarge;
  const zipped: ZippedFile[] = [];
  let room = MOST_BYTES;
  for (const file of files.filter(({ path }) => !isArchive(path))) {
    const bytes = await file.read(room);
    if (!bytes) throw tooLarge;
    room -= bytes.length;
    zipped.push({ name: `${nameOf(folder)}/${file.path}`, bytes: Buffer.from(bytes) });
  }
  return zipped;
}

async function checkZip(
  checker: Checker,
  lab: OpenLab,
  zip: Uri,
  options: Progress & { part?: Part },
): Promise<Report> {
  const written: StudentFile = { path: nameOf(zip), read: async () => workspace.fs.readFile(zip) };
  const { files } = await unzipAll([written], nameOf(zip));
  const labs = await findLabs(files, { assignment: lab.assignment, trustsOwnFile: true });
  const candidates = labs.filter((found) => found.lab === lab.lab);
  return (await checkBest(checker, candidates, { files, labs }, { ...options, points: new Map() })).report;
}

function scriptRemark(files: readonly ZippedFile[]): string {
  const script = files.find(({ name }) => /script[^/]*\.txt$/i.test(name))?.name.replace(/.*\//, '');
  return script
    ? t('It includes your script, {0}.', script)
    : t('The zip has no script. To make one, play a game with Run, and then press S.');
}

const showWhere = (zip: Uri): Thenable<unknown> =>
  commands.executeCommand(
    env.uiKind === UIKind.Desktop && !env.remoteName ? 'revealFileInOS' : 'revealInExplorer',
    zip,
  );

export const handIn =
  (shared: SharedChecker, platform: FilePlatform, lastChecked: () => Uri | undefined): Command =>
  async (given, lock) => {
    const wanted = optionsArgument(given, 'folder', 'part');
    const part = partArgument(wanted.part);
    const lab = await labArgument(wanted.folder, lock, lastChecked());
    const folder = lab.projectUri;
    await saveAllIn(folder);
    const files = await filesOf(folder);
    const zip = Uri.joinPath(folder, `${nameOf(folder)}-hand-in${part ? `-part-${part}` : ''}.zip`);
    await writeBytes(platform, zip, await zipOf(files, new Date()));

    let report: Report | undefined;
    let verdict: string;
    try {
      report = await withProgress(lock, t('Checking the zip'), (progress) =>
        shared.use((checker) => checkZip(checker, lab, zip, { ...progress, part })),
      );
      const [error] = report.compileErrors;
      verdict = `${progressOf(report.results)} ${error ? compileSentence(error) : ''}`.trim();
    } catch (error) {
      // The zip is there all the same, and a deadline does not wait for a JDK.
      if (!isRefusal(error)) throw error;
      verdict = t('It has not been checked: {0}', messageOf(error));
    }
    const script = lab.lab === 'console' && part !== 1 ? ` ${scriptRemark(files)}` : '';
    const message = `${t('Upload {0} to your course.', zip.scheme === 'file' ? zip.fsPath : zip.toString())} ${verdict}${script}`;
    const isWell = report?.compileErrors.length === 0 && report.results.every(({ status }) => status !== 'failed');
    notify(isWell ? 'info' : 'warning', message, { title: t('Show the Zip'), run: () => showWhere(zip) });
    return { zip, message, results: publicResults(report?.results ?? []) };
  };
