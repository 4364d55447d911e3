/** Hand In: the zip that a student uploads, checked as a teacher's marking will read it. */
import { Uri, workspace } from 'vscode';
import type { Part } from '../../assignment';
import {
  checkBest,
  findLabs,
  isArchive,
  isBelow,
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
import { listOf } from '../../wording/names';
import type { Command } from '../commands/run';
import { nameOf, writeBytes } from '../files/disk';
import { fileKey } from '../files/fileKey';
import type { FilePlatform } from '../files/filePlatform';
import { notify } from '../notify';
import { withProgress, type Progress } from '../progress';
import { messageOf } from '../messageOf';
import { isRefusal, Refusal } from '../refusal';
import { openLab, otherLabsIn, treeAt, type OpenLab } from './folders';
import { hashOfCode } from './handedIn';
import { labArgument, optionsArgument, partArgument } from './labArguments';
import type { LabSideBar } from './labSideBar';
import type { SharedChecker } from './sharedChecker';
import { showZip } from './showZip';

const ECLIPSE_FILES = ['.project', '.classpath'];

async function saveAllIn(folder: Uri): Promise<void> {
  for (const document of workspace.textDocuments) {
    if (!document.isDirty || !fileKey(document.uri).startsWith(`${fileKey(folder)}/`)) continue;
    if (!(await document.save()))
      throw new Refusal(t('{0} could not be saved, so nothing was zipped.', nameOf(document.uri)));
  }
}

/** All but hidden files other than Eclipse's, such as .git, archives, such as an earlier zip, and other labs. */
async function filesOf(lab: OpenLab): Promise<{ files: ZippedFile[]; otherLabs: string[] }> {
  const folder = lab.projectUri;
  const tooLarge = new Refusal(
    t('{0} holds too much to hand in. Move out what is no part of the lab.', nameOf(folder)),
  );
  const tree = treeAt(folder);
  const { files, isComplete } = await walk(tree);
  for (const { name } of await tree.list(''))
    if (ECLIPSE_FILES.includes(name)) files.push({ path: name, read: (most) => tree.read(name, most) });
  if (!isComplete) throw tooLarge;
  const otherLabs = await otherLabsIn(lab, files);
  const isOwn = ({ path }: StudentFile): boolean =>
    !isArchive(path) && !otherLabs.some((other) => isBelow(other, path));
  const zipped: ZippedFile[] = [];
  let room = MOST_BYTES;
  for (const file of files.filter(isOwn)) {
    const bytes = await file.read(room);
    if (!bytes) throw tooLarge;
    room -= bytes.length;
    zipped.push({ name: `${nameOf(folder)}/${file.path}`, bytes: Buffer.from(bytes) });
  }
  return { files: zipped, otherLabs };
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
    : t('The zip has no script. To make one, play a game with Run, and press S at its end. Then press Hand In again.');
}

export const handIn =
  (shared: SharedChecker, platform: FilePlatform, sideBar: LabSideBar): Command =>
  async (given, lock) => {
    const wanted = optionsArgument(given, 'folder', 'part');
    const part = partArgument(wanted.part);
    const unsaved = await labArgument(wanted.folder, lock, sideBar.lab);
    const folder = unsaved.projectUri;
    sideBar.follow(unsaved);
    await saveAllIn(folder);
    // Saving may have formatted the code.
    const lab = (await openLab(unsaved)) ?? unsaved;
    const { files, otherLabs } = await filesOf(lab);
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
    const script = lab.lab === 'console' && part !== 1 ? scriptRemark(files) : '';
    const leftOut = otherLabs.length > 0 ? t('It leaves out {0}, where there is another lab.', listOf(otherLabs)) : '';
    verdict = [verdict, script, leftOut].filter(Boolean).join(' ');
    const message = `${t('Upload {0} to your course.', zip.scheme === 'file' ? zip.fsPath : zip.toString())} ${verdict}`;
    const isWell = report?.compileErrors.length === 0 && report.results.every(({ status }) => status !== 'failed');
    const code = hashOfCode(lab.project.sources);
    await sideBar.showHandIn(lab, { zip: zip.toString(), time: Date.now(), verdict, isWell, code });
    notify(isWell ? 'info' : 'warning', message, { title: t('Show the Zip'), run: () => showZip(zip) });
    return { zip, message, results: publicResults(report?.results ?? []) };
  };
