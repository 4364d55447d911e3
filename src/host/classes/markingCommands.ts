import { Uri, type ExtensionContext } from 'vscode';
import { t } from '../../l10n';
import {
  answersFor,
  checkedCount,
  gradeClass,
  gradedSentence,
  loadCheckerVersion,
  namesOf,
  previewPoints,
  ranSentence,
  teacherRemarks,
  type Graded,
} from '../../marking';
import { listOf } from '../../wording/names';
import type { CommandLock } from '../commands/commandQueue';
import type { Commands } from '../commands/run';
import { logFault } from '../log';
import { nameOf } from '../files/disk';
import type { FilePlatform } from '../files/filePlatform';
import { goTo } from '../files/reveal';
import { requireTrust, type SharedChecker } from '../labs/sharedChecker';
import { notify } from '../notify';
import type { LabViews } from '../platform';
import { withProgress, type Progress } from '../progress';
import { Refusal } from '../refusal';
import { classFolderAt, TEACHER_FILES, toUrl, withDownload } from './classFiles';
import { markingArguments, type Marking } from './markingArguments';
import { OpenReports } from './openReports';
import { resultsArgument } from './resultsArgument';

export function markingCommands(
  context: ExtensionContext,
  shared: SharedChecker,
  platform: FilePlatform,
): Pick<LabViews, 'reviveReport'> & { commands: Commands<'checkSubmissions' | 'openReport'> } {
  const reports = new OpenReports(context, platform, markClass);
  context.subscriptions.push(reports);
  /** Two runs in one folder would write over each other's files. */
  const busyFolders = new Set<string>();

  async function run({ source, folder: uri, choices, earlier }: Marking, progress: Progress): Promise<Graded> {
    const answers = await answersFor(toUrl(uri), choices, TEACHER_FILES, earlier?.answers);
    const checkerVersion = await loadCheckerVersion(context.asAbsolutePath('dist'));
    const options = { folder: classFolderAt(uri, platform), answers, earlier, checkerVersion, needsALab: true };
    return withDownload(source, uri, async (download) => {
      const { sentence, hasDefaults } = await previewPoints(download, answers);
      if (hasDefaults) notify('warning', sentence);
      const onProgress = (done: number, text = ''): void =>
        progress.onProgress(done, hasDefaults ? text : `${sentence} ${text}`);
      onProgress(0);
      return shared.use((checker) =>
        gradeClass(checker, download, { ...options, onFault: logFault, ...progress, onProgress }),
      );
    });
  }

  async function markClass(marking: Marking, lock: CommandLock): Promise<{ csv: Uri; report: Uri; checked: number }> {
    requireTrust();
    const { folder } = marking;
    if (busyFolders.has(folder.toString()))
      throw new Refusal(t('A class in {0} is being marked already; wait for it, or cancel it.', nameOf(folder)));
    busyFolders.add(folder.toString());
    const graded = await withProgress(lock, t('Checking submissions'), (progress) => run(marking, progress)).finally(
      () => busyFolders.delete(folder.toString()),
    );
    const { final, written } = await lock.releaseWhile(reports.show(folder, graded.marked.number, 'afterRun'));
    const names = namesOf(final.number);
    const csv = Uri.joinPath(folder, names.csv);
    const isUrgent = graded.ran < graded.due || teacherRemarks(final).some((remark) => remark.isUrgent);
    const sentences = [
      gradedSentence(final),
      ranSentence(graded),
      t('Written to {0}: {1}.', nameOf(folder), listOf(written)),
    ];
    notify(isUrgent ? 'warning' : 'info', sentences.filter(Boolean).join(' '), goTo(csv, null));
    return { csv, report: Uri.joinPath(folder, names.report), checked: checkedCount(final) };
  }

  return {
    reviveReport: (panel, state) => reports.revive(panel, state),
    commands: {
      async checkSubmissions(given, lock) {
        requireTrust();
        return markClass(await markingArguments(given, lock, platform), lock);
      },
      async openReport(given, lock) {
        const { folder, number } = await resultsArgument(given, lock, reports.recent());
        await lock.releaseWhile(reports.show(folder, number));
        return { report: Uri.joinPath(folder, namesOf(number).report) };
      },
    },
  };
}
