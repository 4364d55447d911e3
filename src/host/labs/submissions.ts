import { FileType, Uri } from 'vscode';
import { t } from '../../l10n';
import { toCsv } from '../../labs/csv';
import { fullName, type Lab } from '../../labs/lab';
import { LABS } from '../../labs/labs';
import type { Project } from '../../labs/project';
import { listOf } from '../../wording/names';
import { nameOf, statOf } from '../files/disk';
import type { Progress } from '../progress';
import { messageOf } from '../refusal';
import { entriesOf, findLabFolders, readProject } from './folders';
import { labTitle, publicResults, type Checker, type Report } from './report';

export interface Submission {
  readonly student: string;
  readonly lab?: Lab;
  readonly report?: Report;
  readonly note?: string;
}

/** One line for each student folder. What is wrong with one submission goes into its line, and the rest go on. */
export async function checkAll(parent: Uri, checker: Checker, { signal, onProgress }: Progress): Promise<Submission[]> {
  const students = await entriesOf(parent, FileType.Directory);
  const submissions: Submission[] = [];
  for (const [index, student] of students.entries()) {
    signal.throwIfAborted();
    onProgress(index / students.length, `${index + 1}/${students.length} ${student}`);
    const [folder, ...others] = await findLabFolders(Uri.joinPath(parent, student));
    let project: Project | undefined;
    try {
      project = folder && (await readProject(folder));
      const note =
        folder && others.length > 0
          ? t('Checked {0}, not {1}.', nameOf(folder), listOf(others.map(nameOf)))
          : undefined;
      submissions.push(
        project
          ? { student, lab: project.lab, report: await checker.check(project, { signal }), note }
          : { student, note: t('No lab was found in this folder.') },
      );
    } catch (error) {
      if (signal.aborted) throw error;
      submissions.push({ student, lab: project?.lab, note: messageOf(error) });
    }
  }
  const archives = (await entriesOf(parent, FileType.File)).filter(
    (name) => /\.(zip|rar|7z)$/i.test(name) && !students.includes(name.replace(/\.\w+$/, '')),
  );
  return [
    ...submissions,
    ...archives.map((student) => ({ student, note: t('Unpack this archive to have it checked.') })),
  ];
}

/** Counts have columns of their own, because Excel would read "3/17" as a date. */
export function submissionsCsv(submissions: readonly Submission[]): string {
  const methods = LABS.filter((lab) => submissions.some((submission) => submission.lab === lab)).flatMap(
    (lab) => lab.methods,
  );
  const rows = submissions.map(({ student, lab, report, note }) => {
    const results = report ? publicResults(report) : [];
    const required = results.filter(({ bonus }) => !bonus);
    const marks = methods
      .map((method) => results.find(({ name }) => name === fullName(method)))
      .map((result) => (result ? Number(result.passed) : ''));
    const failed = results
      .filter(({ passed }) => !passed)
      .map(({ name, message }) => `${name}: ${message.replaceAll('\n', ' ')}`);
    const details = report?.compileErrors.length ? [results[0]?.message] : failed;
    const counts = report ? [required.filter(({ passed }) => passed).length, required.length] : ['', ''];
    return [student, lab ? labTitle(lab) : '', ...counts, ...marks, [note, ...details].filter(Boolean).join('\n')];
  });
  const titles = methods.map((method) =>
    method.part === 'bonus' ? t('{0} (bonus)', fullName(method)) : fullName(method),
  );
  return toCsv([[t('Student'), t('Lab'), t('Passed'), t('Required'), ...titles, t('Notes')], ...rows]);
}

/** A teacher may have added marks to an earlier sheet, so it is never replaced. */
export async function freeCsvName(parent: Uri): Promise<Uri> {
  for (let number = 1; ; number++) {
    const uri = Uri.joinPath(parent, number === 1 ? 'results.csv' : `results-${number}.csv`);
    if (!(await statOf(uri))) return uri;
  }
}
