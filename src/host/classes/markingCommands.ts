import { Uri, type ExtensionContext } from 'vscode';
import { GREENFOOT_HANDOUT } from '../../assignment';
import { t } from '../../l10n';
import {
  answersFor,
  checkedCount,
  FILES,
  gradeClass,
  gradedSentence,
  keptSentence,
  loadCheckerVersion,
  loadPageAssets,
  newClassFolderName,
  previewPoints,
  ranSentence,
  readClassList,
  requireALab,
  teacherRemarks,
  type Graded,
} from '../../marking';
import type { CommandLock } from '../commands/commandQueue';
import type { Commands } from '../commands/run';
import { logFault } from '../log';
import { nameOf } from '../files/disk';
import { goTo } from '../files/reveal';
import { requireTrust, type SharedChecker } from '../labs/sharedChecker';
import { notify } from '../notify';
import type { LabViews } from '../platform';
import { withProgress, type Progress } from '../progress';
import { classFolderAt, TEACHER_FILES, toUrl, withDownload } from './classFiles';
import { markingArguments, type Marking } from './markingArguments';
import { OpenReports } from './openReports';
import { resultsArgument } from './resultsArgument';
import { WorkingCopies, type HideDemoName } from './workingCopies';

export function markingCommands(
  context: ExtensionContext,
  shared: SharedChecker,
  hideDemoName: HideDemoName,
): Pick<LabViews, 'reviveReport'> & { commands: Commands<'checkSubmissions' | 'openReport'> } {
  const copies = new WorkingCopies(hideDemoName);
  const reports = new OpenReports(context, copies, markClass);
  context.subscriptions.push(copies);

  async function run({ source, earlier, ...given }: Marking, progress: Progress): Promise<Graded & { folder: Uri }> {
    const [choices, files] = [{ ...given.choices, source: toUrl(source.uri) }, TEACHER_FILES];
    const dist = context.asAbsolutePath('dist');
    const [checkerVersion, assets] = await Promise.all([loadCheckerVersion(dist), loadPageAssets(dist)]);
    return withDownload(source, async (download) => {
      const before = earlier && (await readClassList(classFolderAt(earlier), files, choices.points));
      const answers = await answersFor(download, choices, files, before?.answers);
      if (!earlier) await requireALab(download, answers);
      const { lab = GREENFOOT_HANDOUT, sentence, hasDefaults } = await previewPoints(download, answers);
      if (hasDefaults) notify('warning', sentence);
      const onProgress = (done: number, text = ''): void =>
        progress.onProgress(done, hasDefaults ? text : `${sentence} ${text}`);
      onProgress(0);
      return shared.use(async (checker) => {
        const folder =
          earlier ??
          Uri.joinPath(
            source.parent,
            newClassFolderName(lab, answers.part, await classFolderAt(source.parent).list('')),
          );
        const options = { folder: classFolderAt(folder), choices, files, assets, checkerVersion, isUpdate: !!earlier };
        return {
          ...(await gradeClass(checker, download, { ...options, onFault: logFault, ...progress, onProgress })),
          folder,
        };
      });
    });
  }

  async function markClass(marking: Marking, lock: CommandLock): Promise<{ csv: Uri; report: Uri; checked: number }> {
    requireTrust();
    const graded = await withProgress(lock, t('Checking submissions'), (progress) => run(marking, progress)).catch(
      (error: unknown) => {
        // The report then says that the update has to be taken up again.
        if (marking.earlier) reports.refreshIfOpen(marking.earlier);
        throw error;
      },
    );
    const { folder, final, due, ran, newlyKept } = graded;
    await lock.releaseWhile(reports.show(folder, graded));
    const csv = Uri.joinPath(folder, FILES.csv);
    const isUrgent = ran < due || teacherRemarks(final).some((remark) => remark.isUrgent);
    const sentences = [
      gradedSentence(final),
      ranSentence(final, due, ran),
      t('The class is in the folder {0}.', nameOf(folder)),
      ...(final.filled?.scaling ?? []),
      ...newlyKept.map(keptSentence),
    ];
    notify(isUrgent || newlyKept.length > 0 ? 'warning' : 'info', sentences.filter(Boolean).join(' '), goTo(csv, null));
    return { csv, report: Uri.joinPath(folder, FILES.report), checked: checkedCount(final) };
  }

  return {
    reviveReport: (panel, state) => reports.revive(panel, state),
    commands: {
      async checkSubmissions(given, lock) {
        requireTrust();
        return markClass(await markingArguments(given, lock), lock);
      },
      async openReport(given, lock) {
        const folder = await resultsArgument(given, lock, reports.recent());
        await lock.releaseWhile(reports.show(folder));
        return { report: Uri.joinPath(folder, FILES.report) };
      },
    },
  };
}
