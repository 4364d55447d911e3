import { EventEmitter, ThemeIcon, window, type Terminal } from 'vscode';
import { statusOf } from '../../core/game';
import { CLASSIC, isAnimals } from '../../core/rules';
import { t } from '../../l10n';
import type { Session } from '../../session';
import { ConsoleGame } from '../../terminal/consoleGame';
import type { Commands } from '../commands/run';
import { guarded } from '../faults';
import { focusSettled } from '../webviewFocus';

export function terminalCommands(session: Session): Commands<'playInTerminal'> {
  let terminal: Terminal | undefined;

  function create(): Terminal {
    const written = new EventEmitter<string>();
    const closed = new EventEmitter<void>();
    let game: ConsoleGame | undefined;
    const close = (): void => {
      game?.dispose();
      game = undefined;
      if (terminal === created) terminal = undefined;
    };
    const quit = (): void => {
      close();
      closed.fire();
    };
    const created = window.createTerminal({
      name: t('Mastermind'),
      iconPath: new ThemeIcon('game'),
      isTransient: true,
      pty: {
        onDidWrite: written.event,
        onDidClose: closed.event,
        open() {
          game = new ConsoleGame(session, (text) => written.fire(text.replaceAll('\n', '\r\n')), quit);
          // On a busy machine the board gets the focus back after the terminal was first shown.
          created.show();
        },
        handleInput: (data: string) => guarded(() => game?.input(data)),
        close,
      },
    });
    return created;
  }

  return {
    async playInTerminal() {
      if (!session.hasGame) session.start(CLASSIC);
      else if (statusOf(session.game) !== 'playing')
        session.start(isAnimals(session.game.rules) ? CLASSIC : session.game.rules);
      await focusSettled();
      terminal ??= create();
      terminal.show();
    },
  };
}
