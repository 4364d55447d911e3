import {
  Disposable,
  TabInputTerminal,
  ViewColumn,
  window,
  type Event,
  type Memento,
  type Uri,
  type WebviewPanel,
} from 'vscode';
import { BoardController } from '../../board/controller';
import { dailyView } from '../../board/dailyView';
import { Coach } from '../../coach/coach';
import type { Solver } from '../../coach/solver';
import { recallCoach, rememberCoach } from '../../coach/stored';
import type { Cell } from '../../core/cells';
import { isClue } from '../../core/game';
import { rulesName } from '../../core/rules';
import type { Statistics } from '../../formats/statistics';
import { t } from '../../l10n';
import type { BoardCommand, Intent, Screen } from '../../protocol';
import { isForBoard, isForCoach } from '../../protocol/intents';
import type { Session } from '../../session';
import { describeProblem } from '../../wording/problems';
import { runCommand } from '../commands/run';
import { completeStep } from '../contextKeys';
import { guarded, reportFault } from '../faults';
import type { Highscores } from '../files/highscoreStore';
import { notify } from '../notify';
import { Throttle } from '../throttle';
import { BOARD_VIEW_TYPE } from '../wake';
import { loadPage, type Page } from '../webviewPage';
import { closeSleepingTabs, webviewTabs } from '../webviewTabs';

const COACH_KEY = 'coach';

interface KeptStatistics {
  readonly latest: Statistics;
  readonly onDidChange: Event<void>;
}

/** The one panel in which the game is played. */
export class Board implements Disposable {
  readonly coach: Coach;
  private readonly controller: BoardController;
  private readonly registrations: Disposable;
  private readonly notifications = new Throttle();
  private page: Page | undefined;
  private drawPending = false;
  private buttonsAtWork = 0;

  constructor(
    private readonly extensionUri: Uri,
    private readonly session: Session,
    private readonly highscores: Highscores,
    private readonly statistics: KeptStatistics,
    solver: Solver,
    private readonly memento: Memento,
  ) {
    this.controller = new BoardController(session);
    this.coach = new Coach(session, solver, {
      cursorRow: () => this.cursor.y,
      changed: () => this.draw(),
      failed: reportFault,
    });
    this.registrations = Disposable.from(
      session.onChange(() => this.draw()),
      highscores.onDidChange(() => this.draw()),
      statistics.onDidChange(() => this.draw()),
    );
  }

  get cursor(): Cell {
    return this.controller.cursor;
  }

  get isVisible(): boolean {
    return this.page?.panel.visible ?? false;
  }

  /** A panel learns only late that it has been clicked in, so its own buttons count too. */
  get isActive(): boolean {
    return this.buttonsAtWork > 0 || (this.page?.panel.active ?? false);
  }

  /** Brings the board into sight, without moving the keyboard if it is there already. */
  reveal(): void {
    if (!this.isVisible) this.show();
  }

  /** Opens the board with the keyboard on it or, given the column that the user is working in, next to that. */
  show(workingIn?: ViewColumn): void {
    const beside = workingIn !== undefined;
    // The board follows a game in the terminal, so it should not cover that.
    const coversTerminal = window.tabGroups.activeTabGroup.activeTab?.input instanceof TabInputTerminal;
    const inFront = coversTerminal ? ViewColumn.Beside : ViewColumn.Active;
    const viewColumn = !beside ? inFront : workingIn === ViewColumn.One ? ViewColumn.Two : ViewColumn.One;
    if (this.page) {
      const { panel } = this.page;
      // The panel's own column lags behind a move, and sending it back there at once destroys its page.
      panel.reveal(beside && panel.viewColumn === workingIn ? viewColumn : undefined, beside);
      if (!beside) this.page.focus();
      return;
    }
    // A tab restored in the background has no panel until it is shown, so it would become a second board.
    const sleeping = webviewTabs(BOARD_VIEW_TYPE);
    if (sleeping.length > 0) this.restoreCoach();
    this.adopt(window.createWebviewPanel(BOARD_VIEW_TYPE, t('Mastermind'), { viewColumn, preserveFocus: beside }));
    closeSleepingTabs(sleeping);
  }

  /** Tells the player on the board or, while it is out of sight, in a notification, adding what he cannot see. */
  say(text: string, unseen: string | null = null): void {
    const open = { title: t('Open Board'), run: () => this.show() };
    if (!this.isVisible) this.notifications.run(() => notify('info', unseen ? `${text} ${unseen}` : text, open));
    this.note(text);
  }

  /** Tells the player on the board only. */
  note(text: string): void {
    this.controller.say(text);
    this.draw();
  }

  showScore(): void {
    this.controller.showScore();
    this.draw();
  }

  dispose(): void {
    this.registrations.dispose();
  }

  /** After a reload, the coach comes back as it was. */
  revive(panel: WebviewPanel): void {
    if (!this.page) this.restoreCoach();
    this.adopt(panel);
  }

  /** Makes a new or restored panel the board, unless there is one already. */
  private adopt(panel: WebviewPanel): void {
    if (this.page) {
      panel.dispose();
      return;
    }
    this.session.begin();
    const forget = new Disposable(() => {
      this.page = undefined;
      this.coach.close();
    });
    this.page = loadPage(panel, this.extensionUri, (intent) => this.handle(intent), forget, this.highscores.watch());
  }

  private handle(intent: Intent): void {
    if (intent.type === 'command') void this.run(intent.command);
    else if (intent.type === 'coachExplain') void runCommand('explainRow', intent.row);
    else if (intent.type === 'coachTab' && !this.coach.allows(intent.tab))
      this.controller.say(describeProblem({ code: 'inChallenge', what: 'clues' }), 'problem');
    else if (isForCoach(intent)) this.coach.handle(intent);
    else if (isForBoard(intent)) this.controller.handle(intent);
    this.draw();
  }

  private async run(command: BoardCommand): Promise<void> {
    this.buttonsAtWork++;
    await (command === 'newGame' ? this.playAgain() : runCommand(command));
    this.buttonsAtWork--;
  }

  /** Another game of the kind that is on the board. There is only one daily game, so a free one follows it. */
  private playAgain(): Thenable<unknown> {
    const {
      game,
      gameNotes: { level, challenge, daily },
    } = this.session;
    if (daily) return runCommand('newGame', { rules: 'classic' });
    const rules = rulesName(game.rules) === 'custom' ? game.rules : rulesName(game.rules);
    return level
      ? runCommand('newPuzzle', { rules, level })
      : runCommand('newGame', { rules, challenge: challenge !== undefined });
  }

  private restoreCoach(): void {
    const { tab, judging } = recallCoach(this.memento.get(COACH_KEY), this.session.game.rules);
    this.coach.restore({ tab: this.coach.isOpen ? null : tab, judging });
  }

  private storeCoach(): void {
    const stored = rememberCoach(this.coach.state);
    if (JSON.stringify(stored) !== JSON.stringify(this.memento.get(COACH_KEY)))
      void this.memento.update(COACH_KEY, stored);
  }

  /** A move and what is said about it go out as one view. */
  private draw(): void {
    if (this.drawPending || !this.page) return;
    this.drawPending = true;
    queueMicrotask(() => guarded(() => this.settle()));
  }

  private settle(): void {
    this.drawPending = false;
    if (this.coach.isOpen) completeStep('coach');
    this.coach.catchUp();
    this.storeCoach();
    // Before the first verdict, the clues tell nothing.
    if (this.coach.state.tab === 'clues' && this.isVisible && this.session.game.rows.some(isClue))
      this.session.noteHelp('clues');
    this.page?.draw(() => this.screen());
  }

  private screen(): Screen {
    const { controller, highscores, session } = this;
    const isRecorded = highscores.isRecorded(session.scoreHolder, session.recordableScore);
    const daily = dailyView(session.gameNotes, this.statistics.latest, new Date());
    return {
      type: 'play',
      view: { ...controller.view(highscores.shown, isRecorded), daily },
      coach: this.coach.view(),
    };
  }
}
