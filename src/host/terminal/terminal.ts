import {
  EventEmitter,
  TerminalExitReason,
  ThemeIcon,
  ViewColumn,
  window,
  type Memento,
  type Terminal,
  type TerminalDimensions,
} from 'vscode';
import { CLASSIC, hasBalloons, isEdition } from '../../core/rules';
import { t } from '../../l10n';
import type { Session } from '../../session';
import { ConsoleGame } from '../../terminal/consoleGame';
import { wrapped } from '../../terminal/wrap';
import type { Commands } from '../commands/run';
import { guarded } from '../faults';
import type { Editions } from '../files/editions';
import { keyboardHandedBack } from '../keyboard';
import { BOARD_VIEW_TYPE } from '../wake';
import { webviewTabs } from '../webviewTabs';

const IS_OPEN_KEY = 'terminalIsOpen';

function besideTheBoard(): ViewColumn {
  const board = webviewTabs(BOARD_VIEW_TYPE)[0]?.group.viewColumn;
  if (board === undefined) return ViewColumn.Active;
  return board === ViewColumn.One ? ViewColumn.Two : ViewColumn.One;
}

/** A reload closes the terminal, and leaves its group empty beside the others. */
function emptyColumn(): ViewColumn | undefined {
  const groups = window.tabGroups.all;
  return groups.length > 1 ? groups.find(({ tabs }) => tabs.length === 0)?.viewColumn : undefined;
}

/** Also brings back the terminal that a reload has closed. */
export function terminalCommands(session: Session, editions: Editions, memento: Memento): Commands<'playInTerminal'> {
  let terminal: Terminal | undefined;

  function create(viewColumn: ViewColumn, preserveFocus: boolean): Terminal {
    const written = new EventEmitter<string>();
    const closed = new EventEmitter<void>();
    let game: ConsoleGame | undefined;
    let columns = Infinity;
    const write = (text: string): void => written.fire(wrapped(text, columns).replaceAll('\n', '\r\n'));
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
      // Not in the panel, which would reopen after a reload and start a shell in the game's place.
      location: { viewColumn, preserveFocus },
      pty: {
        onDidWrite: written.event,
        onDidClose: closed.event,
        open(size: TerminalDimensions | undefined) {
          columns = size?.columns ?? columns;
          game = new ConsoleGame(session, write, quit);
          // On a busy machine the board gets the focus back after the terminal was first shown.
          if (!preserveFocus) created.show();
        },
        setDimensions: (size: TerminalDimensions) => (columns = size.columns),
        handleInput: (data: string) => guarded(() => game?.input(data)),
        close,
      },
    });
    void memento.update(IS_OPEN_KEY, true);
    const watching = window.onDidCloseTerminal((gone) => {
      if (gone !== created) return;
      watching.dispose();
      if (!terminal && gone.exitStatus?.reason !== TerminalExitReason.Shutdown)
        void memento.update(IS_OPEN_KEY, undefined);
    });
    return created;
  }

  if (memento.get(IS_OPEN_KEY)) {
    const column = emptyColumn();
    if (column !== undefined && session.hasGame) terminal = create(column, true);
    else void memento.update(IS_OPEN_KEY, undefined);
  }

  return {
    async playInTerminal() {
      if (!session.hasGame || !session.awaitsGuess) {
        const isOwnColorGame = session.hasGame && !hasBalloons(session.game.rules) && !isEdition(session.game.rules);
        session.start(isOwnColorGame ? session.game.rules : ((await editions.current()) ?? CLASSIC));
      }
      await keyboardHandedBack();
      terminal ??= create(besideTheBoard(), false);
      terminal.show();
    },
  };
}
