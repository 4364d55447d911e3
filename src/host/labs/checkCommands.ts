import { boardsOf, noteSentence, publicResults, summaryOf } from '../../checker/render';
import { t } from '../../l10n';
import type { Commands } from '../commands/run';
import { Refusal } from '../refusal';
import { failedTest, folderName, labArgument, optionsArgument, partArgument } from './labArguments';
import type { LabChecks } from './labChecks';
import { requireTrust } from './sharedChecker';

export const checkCommands = (checks: LabChecks): Commands<'checkCode' | 'showOnBoard'> => ({
  async checkCode(given, lock) {
    requireTrust();
    const wanted = optionsArgument(given, 'folder', 'part');
    const part = partArgument(wanted.part);
    const lab = await labArgument(wanted.folder, lock, checks.sideBar.lab);
    const report = await checks.check(lab, lock, { part });
    await checks.sideBar.reveal();
    const message = summaryOf(report, folderName(lab.uri));
    return { lab: lab.lab, message, results: publicResults(report.results), notes: report.notes.map(noteSentence) };
  },

  async showOnBoard(given, lock) {
    const test = await failedTest(given, lock, checks.failures, checks.sideBar.lab);
    if (!boardsOf(test.result))
      throw new Refusal(t('This failure has no board to show; its message says what went wrong.'));
    checks.boards.show(test);
  },
});
