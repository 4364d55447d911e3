import { Uri } from 'vscode';
import { checkBest, findLabs, labTitle, walk, type Checker, type LabId, type Report } from '../../checker';
import { fullName } from '../../checker/lab';
import { LABS } from '../../checker/labs';
import { toCsv } from '../../checker/render/csv';
import { publicResults } from '../../checker/render/summary';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { uriArgument } from '../commands/arguments';
import { askFolder } from '../commands/ask';
import type { Commands } from '../commands/run';
import { encode, nameOf, statOf, writeBytes } from '../files/disk';
import { goTo } from '../files/reveal';
import { notify } from '../notify';
import type { FileServices } from '../platform';
import { withProgress, type Progress } from '../progress';
import { messageOf, Refusal } from '../refusal';
import { treeAt } from './folders';
import { requireTrust, type SharedChecker } from './sharedChecker';

interface Submission {
  readonly student: string;
  readonly lab?: LabId;
  readonly report?: Report;
  readonly note?: string;
}

async function checkAll(parent: Uri, checker: Checker, { signal, onProgress }: Progress): Promise<Submission[]> {
  const tree = treeAt(parent);
  const students = (await tree.list(''))
    .filter(({ isFolder }) => isFolder)
    .map(({ name }) => name)
    .sort();
  const submissions: Submission[] = [];
  for (const [index, student] of students.entries()) {
    onProgress(index / students.length, `${index + 1}/${students.length} ${student}`);
    const { files } = await walk(tree, student);
    const labs = await findLabs(files);
    const lab = labs[0]?.lab;
    try {
      if (!lab) throw new Refusal(t('No lab was found in this folder.'));
      const candidates = labs.filter((found) => found.lab === lab);
      const { project, report, others } = await checkBest(
        checker,
        candidates,
        { files, labs },
        { signal, points: new Map() },
      );
      submissions.push({
        student,
        lab,
        report,
        note: others.length > 0 ? t('Checked {0}, not {1}.', project.folder, listOf(others)) : '',
      });
    } catch (error) {
      if (signal.aborted) throw error;
      submissions.push({ student, lab, note: messageOf(error) });
    }
  }
  return submissions;
}

function submissionsCsv(submissions: readonly Submission[]): string {
  const methods = Object.values(LABS)
    .filter(({ id }) => submissions.some(({ lab }) => lab === id))
    .flatMap((lab) => lab.methods);
  const rows = submissions.map(({ student, lab, report, note }) => {
    const results = publicResults(report?.results ?? []);
    const required = results.filter(({ bonus }) => !bonus);
    const marks = methods
      .map((method) => results.find(({ name }) => name === fullName(method)))
      .map((result) => (result ? Number(result.passed) : ''));
    const failed = results
      .filter(({ passed }) => !passed)
      .map(({ name, message }) => `${name}: ${message.replaceAll('\n', ' ')}`);
    const counts = report ? [required.filter(({ passed }) => passed).length, required.length] : ['', ''];
    return [student, lab ? labTitle(lab) : '', ...counts, ...marks, [note, ...failed].filter(Boolean).join('\n')];
  });
  const titles = methods.map((method) => (method.bonus ? t('{0} (bonus)', fullName(method)) : fullName(method)));
  return toCsv([[t('Student'), t('Lab'), t('Passed'), t('Required'), ...titles, t('Notes')], ...rows]);
}

async function freeCsvName(parent: Uri): Promise<Uri> {
  for (let number = 1; ; number++) {
    const uri = Uri.joinPath(parent, number === 1 ? 'results.csv' : `results-${number}.csv`);
    if (!(await statOf(uri))) return uri;
  }
}

export const submissionCommands = (shared: SharedChecker, { platform }: FileServices): Commands => ({
  async checkSubmissions(given, turn) {
    requireTrust();
    const parent =
      given === undefined
        ? await askFolder(turn, t('Choose the folder that holds one folder for each student'))
        : uriArgument(given);
    const submissions = await withProgress(turn, t('Checking submissions'), (progress) =>
      shared.use((checker) => checkAll(parent, checker, progress)),
    );
    const checked = submissions.filter(({ report }) => report).length;
    if (!submissions.some(({ lab }) => lab))
      throw new Refusal(
        t('No folder in {0} holds a lab; unpack each student’s work into a folder of its own.', nameOf(parent)),
      );
    const csv = await freeCsvName(parent);
    await writeBytes(platform, csv, encode(submissionsCsv(submissions)));
    notify(
      'info',
      t('Checked {0} of {1} submissions. The results are in {2}.', checked, submissions.length, nameOf(csv)),
      goTo(csv, null),
    );
    return { csv, checked };
  },
});
