import { ProgressLocation, Uri, window, type Disposable, type Terminal, type WebviewPanel } from 'vscode';
import { className, type Assignment, type GreenfootAssignment } from '../../assignment';
import { classNameOf, ownErrors } from '../../checker';
import { likeliestStart, saveText, startedFrom } from '../../checker/live';
import { callPhrase, messageOf, statusName, lineName, whatHappened } from '../../checker/render';
import { t } from '../../l10n';
import { quote } from '../../wording/problems';
import { pick } from '../commands/ask';
import { CommandQueue, type CommandLock } from '../commands/commandQueue';
import { reportRefusal, type Command, type Commands } from '../commands/run';
import { completeStep } from '../contextKeys';
import { sameUri } from '../files/disk';
import { labKey, labsIn, openLab, type LabFolder, type OpenLab } from '../labs/folders';
import { labArgument, labOfActiveTab, optionsArgument } from '../labs/labArguments';
import type { LabDiagnostics } from '../labs/labDiagnostics';
import { requireTrust, type SharedChecker } from '../labs/sharedChecker';
import type { FileServices } from '../platform';
import { notify } from '../notify';
import { Refusal } from '../refusal';
import { keyboardHandedBack } from '../keyboard';
import { namedCall } from './calls';
import { ConsoleRun } from './consoleRun';
import { LivePanel, type PanelServices } from './livePanel';
import { LiveSession } from './liveSession';
import { agreementOf } from './liveView';
import { positionOfSave } from './positions';
import { methodAtCursor } from './lenses';
import { projectFiles } from './projectFiles';
import { refuseUncompiled } from './refuseUncompiled';
import { recordToStepThrough, recordToTry, type Wanted } from './recordCalls';
import { readStoredWorld, toResume, WORLD_KEY, type StoredWorld } from './storedWorld';

export interface LiveServices extends FileServices, PanelServices {
  readonly shared: SharedChecker;
  readonly diagnostics: LabDiagnostics;
}

const whileCompiling = <T>(work: () => Promise<T>): Thenable<T> =>
  window.withProgress({ location: ProgressLocation.Window, title: t('Compiling your code') }, work);

/** Run My Code, Call a Method and Debug Test. A window has one live world and one console run at a time. */
export class LiveLabs implements Disposable {
  private panel: LivePanel | undefined;
  private terminal: Terminal | undefined;
  /** These commands wait for each other, and the game's do not wait for them. */
  private readonly queue = new CommandQueue();

  constructor(private readonly services: LiveServices) {}

  readonly commands: Commands<'runMyCode' | 'callMyMethod'> = {
    runMyCode: this.inTurn(async (given, lock) => {
      requireTrust();
      const { folder, position, method, step } = optionsArgument(given, 'folder', 'position', 'method', 'step');
      if (position !== undefined && typeof position !== 'string')
        throw new Refusal(t('{0} is not the text of a save file.', quote(position)));
      const proposed = method === undefined ? undefined : namedCall(method);
      const lab = await labArgument(folder, lock, this.services.checks.sideBar.lab);
      const { assignment } = lab;
      const name = proposed && `${proposed.type}.${proposed.name}`;
      if (step === true) {
        const atCursor = name ? undefined : methodAtCursor(lab);
        await this.stepThrough(lab, atCursor ? { method: atCursor } : { tests: name ? [name] : [] });
        return { board: null, printed: '' };
      }
      if (assignment.lab === 'console') {
        if (position !== undefined) throw new Refusal(t('Only the Greenfoot lab has a world.'));
        if (name && proposed.name !== 'main') return { board: null, printed: await this.tryMethod(lab, name) };
        await this.runInTerminal(lab, proposed?.type ?? (await mainFor(assignment, folder, lock)));
        return { board: null, printed: '' };
      }
      const start = position === undefined ? undefined : positionOfSave(assignment, position, t('the save'));
      const wasOpen = this.isOpen(lab) || this.storedFor(lab) !== undefined;
      const panel = await this.openWorld(lab, true);
      const { session } = panel;
      // A script starts afresh, but a student who clicks a lens wants the position that is set up.
      if (wasOpen && !proposed && (start ?? (folder !== undefined && !isSourceUri(folder)))) await session.reset();
      const printed = session.log.findLast(({ title }) => title === session.construction)?.effect?.printed ?? '';
      if (start) await panel.startFrom(start);
      if (proposed) session.propose(proposed);
      await keyboardHandedBack();
      panel.show();
      completeStep('run');
      return { board: saveText(session.state.scene), printed };
    }),

    callMyMethod: this.inTurn(async (given, lock) => {
      requireTrust();
      const { name, args, again, step } = optionsArgument(
        typeof given === 'string' ? { name: given } : given,
        'name',
        'args',
        'again',
        'step',
      );
      const named = name === undefined ? undefined : namedCall(name, args ?? []);
      // A script means the world that is open, but the palette means the lab whose file is being edited.
      const edited = (named ?? again) ? undefined : await labOfActiveTab();
      const open = !edited || this.isOpen(edited) ? this.open : undefined;
      const panel =
        open ?? (await this.openWorld(await labArgument(undefined, lock, this.services.checks.sideBar.lab), true));
      panel.show(true);
      if (again) await panel.session.refresh();
      const effect = await panel.call(lock, again ? panel.session.last?.call : named, { isStepped: step === true });
      const { printed, returned, trouble } = effect;
      const error = trouble ? whatHappened(trouble) + (trouble.where ? ` (${lineName(trouble.where)})` : '') : null;
      return { board: saveText(panel.session.state.scene), printed, returned, error, agrees: agreementOf(effect) };
    }),
  };

  /** The board follows, and then is as it was. */
  async stepThrough(folder: LabFolder, wanted: Wanted): Promise<void> {
    const { stepper } = this.services;
    const { test, ...recorded } = await whileCompiling(() => recordToStepThrough(this.services, folder, wanted));
    await stepper.stop();
    const panel = recorded.lab.lab === 'greenfoot' ? await this.openWorld(recorded.lab, false) : undefined;
    panel?.show(true);
    await stepper.start({
      title: test.name,
      recorded,
      again: async () =>
        whileCompiling(async () => {
          const fresh = await recordToStepThrough(this.services, folder, wanted, test);
          // The world follows saves, so it would go on naming an error that is mended but not saved.
          if (panel?.isClosed === false) await panel.session.refresh();
          return fresh;
        }),
      board: panel && { column: panel.codeColumn, show: panel.showStep },
    });
  }

  /** The live world's tab is named for its folder, which in a demo is named for the student. */
  hideName(isNamed: (folder: Uri) => boolean): void {
    if (this.open && isNamed(this.open.session.lab.uri)) this.open.hideName();
  }

  /** Brings back the world whose tab was open before a reload. */
  revive(panel: WebviewPanel): Promise<void> {
    return this.queue.run(async () => {
      const { stored } = this;
      try {
        const labs = stored && !this.open ? await labsIn(Uri.parse(stored.folder), 0) : [];
        const folder = labs.find(({ lab }) => lab === 'greenfoot');
        const lab = folder && (await openLab(folder));
        if (lab) await this.openWorld(lab, false, panel);
        else panel.dispose();
      } catch (error) {
        // The position stays stored, for the next Run.
        panel.dispose();
        reportRefusal(error);
      }
    });
  }

  /** The tab is left for VS Code to restore. */
  dispose(): void {
    void this.open?.session.close();
    this.terminal?.dispose();
  }

  private inTurn(command: Command): Command {
    return (given, lock) => lock.releaseWhile(this.queue.run((ownLock) => command(given, ownLock)));
  }

  /** A method of the console lab has no world to run in, so it is called as its test calls it. Gives what it printed. */
  private async tryMethod(lab: OpenLab, name: string): Promise<string> {
    const { input, returned, recording, result } = await recordToTry(this.services, lab, name);
    const tried = returned === null ? '' : t('{0} returned {1}.', callPhrase(input), returned);
    const message =
      result.status === 'failed' ? messageOf(result) : `${tried} ${t('{0}: {1}.', name, statusName(result.status))}`;
    const step = { title: t('Step Through'), run: () => this.stepThrough(lab, { tests: [name] }) };
    notify(result.status === 'failed' ? 'warning' : 'info', message.trim(), step);
    return recording?.printed ?? '';
  }

  private get open(): LivePanel | undefined {
    return this.panel?.isClosed ? undefined : this.panel;
  }

  private get stored(): StoredWorld | undefined {
    return readStoredWorld(this.services.workspaceState.get(WORLD_KEY));
  }

  private storedFor({ uri }: LabFolder): StoredWorld | undefined {
    const { stored } = this;
    return stored && sameUri(Uri.parse(stored.folder), uri) ? stored : undefined;
  }

  private isOpen(lab: LabFolder): boolean {
    return this.open !== undefined && labKey(this.open.session.lab) === labKey(lab);
  }

  private async openWorld(lab: OpenLab, hasToCompile: boolean, restored?: WebviewPanel): Promise<LivePanel> {
    const { assignment } = lab;
    if (assignment.lab !== 'greenfoot') throw new Refusal(t('Only the Greenfoot lab has a world.'));
    const known = this.isOpen(lab) ? this.open : undefined;
    const session = known?.session ?? (await this.newSession(lab, assignment));
    try {
      await whileCompiling(() => session.refresh());
      if (hasToCompile && session.compileError) refuseUncompiled(session.lab, session.compileError);
    } catch (error) {
      if (!known) await session.close();
      throw error;
    }
    if (known) return known;
    this.open?.dispose();
    return (this.panel = new LivePanel(session, this.services, restored));
  }

  private async newSession(lab: OpenLab, edition: GreenfootAssignment): Promise<LiveSession> {
    const { services } = this;
    const lease = await services.shared.lease();
    const stop = new AbortController();
    try {
      const running = lease.checker.run(lab.project, stop.signal);
      const stored = this.storedFor(lab);
      return new LiveSession(
        lab,
        edition,
        { lease, running, stop },
        projectFiles(lab.uri, services),
        services.diagnostics,
        stored && toResume(stored, edition),
      );
    } catch (error) {
      await lease.release(true);
      throw error;
    }
  }

  private async runInTerminal(lab: OpenLab, wanted: string): Promise<void> {
    const isGame = wanted === className(lab.assignment, 'Game');
    const main = isGame ? likeliestStart(lab.project) : wanted;
    const project = isGame ? startedFrom(lab.project, main) : lab.project;
    const { shared, diagnostics, platform } = this.services;
    const lease = await shared.lease();
    try {
      const build = await whileCompiling(() => lease.checker.build(project, 'plain'));
      const errors = ownErrors(build);
      diagnostics.show(lab, errors);
      if (errors[0]) refuseUncompiled(lab, errors[0]);
      if (
        !build.outlines.some(({ name, methods }) => name === main && methods.some((method) => method.name === 'main'))
      )
        throw new Refusal(t('{0} has no method {1}.', main, 'main'));
      await keyboardHandedBack();
      const java = await lease.checker.launch(lab.project, build, main);
      void java.ended.then(() => lease.release());
      this.terminal?.dispose();
      this.terminal = new ConsoleRun(java, main, lab, platform).show();
      completeStep('run');
    } catch (error) {
      await lease.release();
      throw error;
    }
  }
}

const isSourceUri = (given: unknown): given is Uri => given instanceof Uri && /\.java$/i.test(given.path);

/** The button in a file's title runs that file. The palette asks only someone who is in RowOfColors. */
async function mainFor(assignment: Assignment, given: unknown, lock: CommandLock): Promise<string> {
  const game = className(assignment, 'Game');
  const rows = className(assignment, 'RowOfColors');
  const isRows = (uri: Uri | undefined): boolean => uri !== undefined && classNameOf(uri.path) === rows;
  if (given !== undefined) return isSourceUri(given) && isRows(given) ? rows : game;
  const choices = [game, rows].map((value) => ({ value, label: `${value}.main` }));
  return isRows(window.activeTextEditor?.document.uri) ? pick(lock, t('Which method?'), choices) : game;
}
