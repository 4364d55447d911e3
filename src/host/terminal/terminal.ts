import { EventEmitter, ThemeIcon, window, type Terminal } from 'vscode';
import { statusOf } from '../../core/game';
import { CLASSIC, hasBalloons, isEdition } from '../../core/rules';
import { t } from '../../l10n';
import type { Session } from '../../session';
import { ConsoleGame } from '../../terminal/consoleGame';
import type { Commands } from '../commands/run';
import { guarded } from '../faults';
import type { Editions } from '../files/editions';
import { keyboardHandedBack } from '../keyboard';

export function terminalCommands(session: Session, editions: Editions): Commands<'playInTerminal'> {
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
      if (!session.hasGame || statusOf(session.game) !== 'playing') {
        const isOwnColorGame = session.hasGame && !hasBalloons(session.game.rules) && !isEdition(session.game.rules);
        session.start(isOwnColorGame ? session.game.rules : ((await editions.current()) ?? CLASSIC));
      }
      await keyboardHandedBack();
      terminal ??= create();
      terminal.show();
    },
  };
}
