import { Uri, workspace, type ExtensionContext } from 'vscode';
import { t } from '../../l10n';
import { checkedCount, gradeClass, gradedSentence, loadPageAssets, writeOutputs } from '../../marking';
import type { Commands } from '../commands/run';
import { logFault } from '../faults';
import { encode, nameOf, writeBytes } from '../files/disk';
import type { FilePlatform } from '../files/filePlatform';
import { goTo } from '../files/reveal';
import { treeAt } from '../labs/folders';
import { requireTrust, type SharedChecker } from '../labs/sharedChecker';
import { notify } from '../notify';
import { withProgress } from '../progress';
import { Refusal } from '../refusal';
import { markingArguments } from './markingArguments';
import { showReport } from './reportPanel';
import { WorkingCopies } from './workingCopies';

export function markingCommands(
  context: ExtensionContext,
  shared: SharedChecker,
  platform: FilePlatform,
): Commands<'checkSubmissions'> {
  const copies = new WorkingCopies();
  context.subscriptions.push(copies);
  return {
    async checkSubmissions(given, lock) {
      requireTrust();
      const { source, part, points, assignment } = await markingArguments(given, lock, platform);
      const [name, { submissions, close }] = [nameOf(source.uri), await source.open()];
      const graded = await withProgress(lock, t('Checking submissions'), (progress) =>
        shared.use((checker) =>
          gradeClass(checker, submissions, { name, part, points, assignment, onFault: logFault, ...progress }),
        ),
      ).finally(close);
      const [first] = graded.lines;
      if (!graded.lines.some(({ lab }) => lab))
        throw new Refusal(
          t('No submission in {0} holds a lab. {1}: {2}', name, first?.submission.student ?? '', first?.note ?? ''),
        );

      const assets = await loadPageAssets(context.asAbsolutePath('dist'));
      // First, so that it can be read even if nothing can be written.
      showReport(graded, assets, (line) => copies.of(source, line, assignment));
      const at = (path: string): Uri => Uri.joinPath(source.folder, path);
      const write = async (path: string, text: string): Promise<void> => {
        await workspace.fs.createDirectory(Uri.joinPath(at(path), '..'));
        await writeBytes(platform, at(path), encode(text));
      };
      const taken = (await treeAt(source.folder).list('')).map((entry) => entry.name);
      const names = await writeOutputs(graded, assets, { names: taken, write });
      const where = t('Written to {0}: {1}.', nameOf(source.folder), Object.values(names).join(t(', ')));
      notify(
        graded.reached < graded.total ? 'warning' : 'info',
        `${gradedSentence(graded)} ${where}`,
        goTo(at(names.csv), null),
      );
      return { csv: at(names.csv), report: at(names.report), checked: checkedCount(graded) };
    },
  };
}
