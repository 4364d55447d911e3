import { commands, QuickPickItemKind } from 'vscode';
import type { CommandId } from '../../commandIds';
import { t } from '../../l10n';
import { walkthroughsReady } from '../contextKeys';
import { pick, type Choice } from './ask';
import { delegate, type Commands } from './run';

/** Commands that lead to other things. */
export const helpCommands = (extensionId: string): Commands<'openWalkthrough' | 'more'> => ({
  async openWalkthrough() {
    await walkthroughsReady();
    await commands.executeCommand('workbench.action.openWalkthrough', `${extensionId}#tour`);
  },

  /** The board's More button: the commands that have no button of their own, for those who play by mouse. */
  async more(_, lock) {
    const item = (value: CommandId, label: string): Choice<CommandId> => ({ value, label });
    const line = { ...item('more', ''), kind: QuickPickItemKind.Separator };
    const id = await pick(lock, t('What would you like to do?'), [
      item('newGameWith', t('New Game With…')),
      item('dailyGame', t('Daily Game')),
      item('newPuzzle', t('New Puzzle')),
      item('showStatistics', t('Show Statistics')),
      line,
      item('restart', t('Restart')),
      item('giveUp', t('Give Up')),
      item('copyGameCode', t('Copy Game Code')),
      item('playInTerminal', t('Play in Terminal')),
      line,
      item('judgeAllRows', t('Judge All Rows')),
      item('judgeCurrentRow', t('Judge Current Row')),
      item('clearBalloons', t('Clear Balloons')),
      item('clearAllBalloons', t('Clear All Balloons')),
      item('superCheat', t('Super Cheat')),
      line,
      item('saveAs', t('Save As…')),
      item('editSave', t('Edit save.txt')),
      item('restorePreviousSave', t('Restore Previous Save')),
      item('openWalkthrough', t('Get Started')),
    ]);
    return delegate(lock, id);
  },
});
