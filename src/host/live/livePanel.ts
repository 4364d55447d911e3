import { Disposable, Uri, ViewColumn, window, type Memento, type WebviewPanel } from 'vscode';
import type { SourceLine } from '../../checker';
import type { Effect, World, WorldState } from '../../checker/live';
import { sameCell, type Cell } from '../../core/cells';
import { t } from '../../l10n';
import type { LiveIntent } from '../../protocol';
import { isForLiveWorld } from '../../protocol/intents';
import { CommandQueue, NO_LOCK, type CommandLock } from '../commands/commandQueue';
import { reportRefusal, runCommand } from '../commands/run';
import { setKey } from '../contextKeys';
import { nameOf } from '../files/disk';
import { reveal } from '../files/reveal';
import { refuseUncompiled } from './refuseUncompiled';
import { sideColumn } from '../labs/columns';
import type { LabChecks } from '../labs/labChecks';
import { watchLab } from '../labs/watchLab';
import { LIVE_VIEW_TYPE } from '../wake';
import { loadPage, type Page } from '../webviewPage';
import { askWhichMethod, topActorAt, withArguments } from './askCall';
import { askSecret } from './askSecret';
import { callText, namedCall, type Call } from './calls';
import type { LiveSession } from './liveSession';
import { liveView, trayOf } from './liveView';
import { askPosition, type Position } from './positions';
import type { ShownStep, Stepper, RecordedCall } from './stepper';
import { toStore, WORLD_KEY } from './storedWorld';

export interface PanelServices {
  readonly extensionUri: Uri;
  readonly workspaceState: Memento;
  readonly stepper: Stepper;
  readonly checks: LabChecks;
}

/** A peg or a balloon takes the place of those in its cell, as on the game's board. */
function place(world: World, { actors, scene }: WorldState, letter: string, cell: Cell): void {
  const letters = trayOf(scene.edition).map((item) => item.letter);
  if (!letters.includes(letter)) return;
  for (const [index, actor] of [...actors.entries()].reverse())
    if (letters.includes(actor.letter) && sameCell(actor, cell)) world.remove(index);
  world.add(letter, cell);
}

function move(world: World, { actors }: WorldState, from: Cell, to: Cell | null): void {
  const actor = topActorAt(actors, from);
  if (actor < 0) return;
  if (to) world.move(actor, to);
  else world.remove(actor);
}

/** The panel of one live world, and what its buttons do. Closing it ends the session. */
export class LivePanel {
  isClosed = false;
  private readonly page: Page;
  /** Fast typing arrives in a bunch, and has to take effect in its order. */
  private readonly intents = new CommandQueue();
  /** A new panel learns its column only a moment later. */
  private readonly opensFirst: boolean;
  private step: ShownStep | undefined;
  private compared: number | undefined;

  constructor(
    readonly session: LiveSession,
    private readonly services: PanelServices,
    restored?: WebviewPanel,
  ) {
    const { uri } = session.lab;
    const viewColumn = sideColumn();
    this.opensFirst =
      (viewColumn === ViewColumn.Active ? window.tabGroups.activeTabGroup.viewColumn : viewColumn) === ViewColumn.One;
    const panel = restored ?? window.createWebviewPanel(LIVE_VIEW_TYPE, t('Your Code: {0}', nameOf(uri)), viewColumn);
    this.page = loadPage(
      panel,
      services.extensionUri,
      (intent) => (isForLiveWorld(intent) ? this.attempt(this.receive(intent)) : this.draw()),
      watchLab(uri, () => this.attempt(session.refresh())),
      session.onChange(() => this.follow()),
      new Disposable(() => this.close()),
    );
    this.store();
    // Nothing was watching while the first build ran.
    this.attempt(session.refresh());
  }

  show(preserveFocus = false): void {
    this.page.panel.reveal(undefined, preserveFocus);
    if (!preserveFocus) this.page.focus();
  }

  hideName(): void {
    this.page.panel.title = t('Your Code: {0}', '…');
  }

  dispose(): void {
    this.page.panel.dispose();
  }

  /** Beside the board, never over it. */
  get codeColumn(): ViewColumn {
    const { viewColumn } = this.page.panel;
    return (viewColumn === undefined ? this.opensFirst : viewColumn === ViewColumn.One)
      ? ViewColumn.Two
      : ViewColumn.One;
  }

  readonly showStep = (step: ShownStep | undefined): void => {
    this.step = step;
    this.draw();
  };

  startFrom({ name, from }: Position): Promise<void> {
    return this.session.arrange(t('The position of {0}', name), from);
  }

  /** Asks for whatever the call lacks. */
  async call(
    lock: CommandLock,
    given: Call | undefined,
    { isStepped = false, row }: { isStepped?: boolean; row?: number },
  ): Promise<Effect> {
    const { session } = this;
    if (!given?.args || isStepped) await session.refresh();
    if (isStepped && session.compileError) refuseUncompiled(session.lab, session.compileError);
    const call = await withArguments(lock, session, given ?? (await askWhichMethod(lock, session)), row);
    await this.stopStepping();
    const effect = await session.call(call, isStepped);
    if (isStepped) {
      const board = { column: this.codeColumn, show: this.showStep };
      const again = async (): Promise<RecordedCall> => {
        await session.refresh();
        if (session.compileError) refuseUncompiled(session.lab, session.compileError);
        return { ...(await session.call(call, true)), lab: session.lab };
      };
      await this.services.stepper.start({
        title: callText(call),
        recorded: { ...effect, lab: session.lab },
        again,
        board,
      });
    }
    return effect;
  }

  private receive(intent: LiveIntent): Promise<unknown> {
    const isStop = intent.type === 'liveAction' && intent.action === 'stop';
    return isStop ? this.session.stop() : this.intents.run(() => this.perform(intent));
  }

  private async perform(intent: LiveIntent): Promise<unknown> {
    const { session } = this;
    if (intent.type !== 'liveEntry' || intent.action === 'putBack') await this.stopStepping();
    switch (intent.type) {
      case 'livePlace':
        return session.edit((world, now) => place(world, now, intent.letter, intent.cell));
      case 'liveMove':
        return session.edit((world, now) => move(world, now, intent.from, intent.to));
      case 'liveMenu':
        return this.call(NO_LOCK, await askWhichMethod(NO_LOCK, session, intent.cell), { row: intent.row });
      case 'liveCall':
        return this.call(NO_LOCK, namedCall(intent.name, intent.args), {});
      case 'liveEntry':
        return this.actOnEntry(intent);
      case 'liveAction':
        return this.act(intent);
    }
  }

  private async act({ action, row }: Extract<LiveIntent, { type: 'liveAction' }>): Promise<unknown> {
    const { session } = this;
    switch (action) {
      case 'reset':
        return session.reset();
      case 'secret': {
        const secret = await askSecret(session.state.scene);
        return session.edit((world) => world.setSecret(secret));
      }
      case 'position':
        return this.startFrom(
          await askPosition(NO_LOCK, session.lab, session.state.scene.edition, this.services.checks.failures),
        );
      case 'compileError':
        return this.goTo(session.compileError);
      default:
        return this.call(NO_LOCK, action === 'call' ? undefined : session.last?.call, {
          row,
          isStepped: action === 'step',
        });
    }
  }

  private async actOnEntry({ action, id }: Extract<LiveIntent, { type: 'liveEntry' }>): Promise<void> {
    const { log, lab } = this.session;
    const { effect: { trouble, replaced = [] } = {}, earlier } = log.find((entry) => entry.id === id) ?? {};
    if (action === 'putBack' && earlier) await this.session.arrange(t('Your earlier board'), () => earlier);
    if (action === 'line') await this.goTo(trouble?.where);
    if (action === 'restore')
      for (const name of replaced) await runCommand('restorePreviousSave', Uri.joinPath(lab.uri, name));
    if (action === 'engine') this.compared = this.compared === id ? undefined : id;
    this.draw();
  }

  private async goTo(where: SourceLine | undefined): Promise<void> {
    if (where)
      await reveal(this.session.lab.sourceUri(where.file), { ...where, start: 0, end: 0 }, false, this.codeColumn);
  }

  private async stopStepping(): Promise<void> {
    if (this.step) await this.services.stepper.stop();
  }

  private follow(): void {
    this.compared = undefined;
    setKey('hasLastCall', this.session.last !== undefined);
    this.store();
    this.draw();
  }

  private store(): void {
    const { lab, state, toResume } = this.session;
    void this.services.workspaceState.update(WORLD_KEY, toStore(lab.uri.toString(), state.scene.edition, toResume));
  }

  private draw(): void {
    if (!this.isClosed)
      this.page.draw(() => ({ type: 'live', view: liveView(this.session, this.step, this.compared) }));
  }

  private attempt(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.isClosed || reportRefusal(error));
  }

  private close(): void {
    this.isClosed = true;
    setKey('hasLastCall', false);
    void this.services.workspaceState.update(WORLD_KEY, undefined);
    void this.stopStepping();
    void this.session.close();
  }
}
