import { commands, QuickPickItemKind, workspace, type Extension } from 'vscode';
import { fullId, type CommandId } from '../../commandIds';
import { statusOf } from '../../core/game';
import type { Session } from '../../session';
import { t } from '../../l10n';
import { walkthroughsReady } from '../contextKeys';
import { pick, type Choice } from './ask';
import { delegate, type Commands } from './run';

type Title = string | { readonly value: string };

/** The commands that apply now, in groups under their headings. */
function moreCommands({ hasGame, game, gameNotes, canRedo, isChallenge }: Session): [string, (CommandId | false)[]][] {
  const hasEnded = hasGame && gameNotes.result !== undefined;
  const isPlaying = hasGame && statusOf(game) === 'playing';
  const inFreePlay = (...ids: CommandId[]): CommandId[] => (hasGame && !isChallenge ? ids : []);
  const hasFolders = (workspace.workspaceFolders?.length ?? 0) > 1;
  return [
    [
      t('This game'),
      [
        hasEnded && 'copyResult',
        hasEnded && 'reviewGame',
        isPlaying && 'giveUp',
        canRedo && 'redo',
        hasGame && 'copyGameCode',
        ...inFreePlay('restart', 'chooseJudge', 'judgeAllRows', 'judgeCurrentRow', 'clearBalloons'),
        ...inFreePlay('clearAllBalloons', 'superCheat'),
      ],
    ],
    [t('Play'), ['newGameWith', 'dailyGame', 'newPuzzle', 'playInTerminal', 'showStatistics', 'openWalkthrough']],
    [
      t('Coach'),
      [
        ...(isChallenge ? [] : (['toggleCoach', 'hint', 'youBeTheJudge'] as const)),
        ...inFreePlay('explainRow'),
        'compareStrategies',
      ],
    ],
    [
      t('Files'),
      [...inFreePlay('saveAs'), !isChallenge && 'editSave', 'restorePreviousSave', hasFolders && 'chooseFolder'],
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
