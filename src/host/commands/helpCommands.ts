import { commands, QuickPickItemKind, workspace, type Extension } from 'vscode';
import { fullId, type CommandId } from '../../commandIds';
import type { Session } from '../../session';
import { t } from '../../l10n';
import { walkthroughsReady } from '../contextKeys';
import { pick, type Choice } from './ask';
import { delegate, type Commands } from './run';

type Title = string | { readonly value: string };

/** The commands that apply now, in groups under their headings. */
function moreCommands(session: Session): [string, (CommandId | false)[]][] {
  const { hasGame, gameNotes, canRedo, isOver, isChallenge, isFinishedChallenge } = session;
  const inFreePlay = (...ids: CommandId[]): CommandId[] => (hasGame && !isChallenge && !isFinishedChallenge ? ids : []);
  const canLookBack = hasGame && !isChallenge;
  const hasFolders = (workspace.workspaceFolders?.length ?? 0) > 1;
  return [
    [
      t('This game'),
      [
        isOver && 'copyResult',
        isOver && 'reviewGame',
        isFinishedChallenge && 'playForPractice',
        canRedo && 'redo',
        hasGame && !gameNotes.daily && 'copyGameCode',
        ...inFreePlay('restart', 'chooseJudge', 'judgeAllRows', 'judgeCurrentRow', 'clearBalloons'),
        ...inFreePlay('clearAllBalloons', 'superCheat'),
      ],
    ],
    [t('Play'), ['newGameWith', 'dailyGame', 'newPuzzle', 'playInTerminal', 'showStatistics', 'openWalkthrough']],
    // Never the top entry, where one Enter too many would choose it.
    [t('End the game'), [hasGame && !isOver && 'askToGiveUp']],
    [
      t('Coach'),
      [
        ...(isChallenge ? [] : (['toggleCoach', 'hint', 'youBeTheJudge'] as const)),
        canLookBack && 'explainRow',
        'compareStrategies',
      ],
    ],
    [
      t('Files'),
      [canLookBack && 'saveAs', !isChallenge && 'editSave', 'restorePreviousSave', hasFolders && 'chooseFolder'],
    ],
    [t('Labs'), ['newLab', 'checkCode', 'runMyCode', 'checkSubmissions', 'openReport']],
  ];
}

/** Commands that lead to other things. */
export const helpCommands = (
  extension: Extension<unknown>,
  session: Session,
): Commands<'openWalkthrough' | 'more'> => ({
  async openWalkthrough() {
    await walkthroughsReady();
    await commands.executeCommand('workbench.action.openWalkthrough', `${extension.id}#tour`);
  },

  /** What has no button on the board. */
  async more(_, lock) {
    const manifest = extension.packageJSON as { contributes: { commands: { command: string; title: Title }[] } };
    const choiceOf = (value: CommandId): Choice<CommandId> => {
      const title = manifest.contributes.commands.find(({ command }) => command === fullId(value))?.title ?? value;
      return { value, label: typeof title === 'string' ? title : title.value };
    };
    const choices = moreCommands(session).flatMap(([label, ids]): Choice<CommandId>[] => [
      { value: 'more', label, kind: QuickPickItemKind.Separator },
      ...ids.filter((id) => id !== false).map(choiceOf),
    ]);
    return delegate(lock, await pick(lock, t('What would you like to do?'), choices));
  },
});
