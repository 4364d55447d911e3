import { commands, Disposable, Uri, workspace, type WebviewView } from 'vscode';
import { labTitle, markedMethods } from '../../assignment';
import type { Report } from '../../checker';
import type { LabIntent, LabView } from '../../protocol';
import { isForLab } from '../../protocol/intents';
import { actionsFor, reportRefusal, runCommand } from '../commands/run';
import { setKey } from '../contextKeys';
import { logFault } from '../log';
import type { Editions } from '../files/editions';
import { reveal } from '../files/reveal';
import { nameOf, statOf } from '../files/disk';
import { messageOf } from '../messageOf';
import { Cancelled, isRefusal } from '../refusal';
import { LAB_VIEW } from '../wake';
import { loadPage, type Page } from '../webviewPage';
import { editionFileOf, labKey, openLab, sameSources, type LabFolder, type OpenLab } from './folders';
import { hashOfCode, type HandedIn, type HandIns } from './handedIn';
import { refuseNoLab } from './labArguments';
import { failureIn, handInView, reportView, type Choices } from './labView';
import { codeColumn } from './columns';
import { RecentChecks, type Checked } from './recentChecks';
import { revealMethod, sourceOf } from './revealMethod';
import { showZip } from './showZip';
import { watchLab } from './watchLab';

const NO_REPORT = { parts: [], failure: null, next: null, hints: null, isDone: false, notes: [] };

/** Run My Code on a file keeps the position that is set up, and on the console lab's last class it plays the game. */
function mainFile(lab: OpenLab): Uri {
  const method = markedMethods(lab.assignment).at(-1);
  const [file] = (method && sourceOf(lab, method)) ?? [];
  return file ? lab.sourceUri(file) : lab.uri;
}

export interface SideBarServices {
  readonly extensionUri: Uri;
  readonly editions: Editions;
  readonly handIns: HandIns;
  /** Checks with no notification. The report comes back through `showReport`, as any other check's does. */
  checkQuietly(lab: OpenLab, signal: AbortSignal): Promise<unknown>;
  /** Squiggles have to follow a save even while the side bar is hidden. */
  hasErrors(lab: OpenLab): boolean;
  stepThrough(lab: LabFolder, name: string): Promise<unknown>;
}

/** The side bar of the lab that is being worked on. While it is in sight, it checks the code at each save. */
export class LabSideBar implements Disposable {
  private page: Page<WebviewView> | undefined;
  private folder: LabFolder | undefined;
  private readonly recent = new RecentChecks();
  /** The followed lab as it was last read, and what was handed in of it if the zip is still there. */
  private seen: { readonly lab: OpenLab; readonly handedIn: HandedIn | undefined } | undefined;
  private obstacle: unknown;
  private choices: Choices = { hintsAsked: new Map() };
  private running: { readonly lab: OpenLab; readonly stop: AbortController } | undefined;
  private watching: Disposable | undefined;
  private latestLook = 0;
  private readonly trust = workspace.onDidGrantWorkspaceTrust(() => void this.keepUp());

  constructor(private readonly services: SideBarServices) {}

  get lab(): LabFolder | undefined {
    return this.folder;
  }

  private get checked(): Checked | undefined {
    return this.folder && this.recent.latestOf(this.folder);
  }

  follows(folder: LabFolder): boolean {
    return this.folder !== undefined && labKey(folder) === labKey(this.folder);
  }

  fill(view: WebviewView): void {
    this.page = loadPage(
      view,
      this.services.extensionUri,
      (intent) => (isForLab(intent) ? this.perform(intent).catch(reportRefusal) : this.draw()),
      view.onDidChangeVisibility(() => void this.keepUp()),
      new Disposable(() => (this.page = undefined)),
    );
    void this.keepUp();
  }

  follow(folder: LabFolder | undefined): void {
    if (folder ? this.follows(folder) : !this.folder) return;
    this.running?.stop.abort();
    this.watching?.dispose();
    this.seen = this.obstacle = this.running = undefined;
    this.choices = { hintsAsked: new Map() };
    this.folder = folder;
    this.watching = folder && watchLab(folder.uri, () => void this.keepUp());
    void this.followEdition(folder);
    setKey('hasLab', folder !== undefined);
    setKey('hasWorld', folder?.lab === 'greenfoot');
    this.draw();
    void this.keepUp();
  }

  private async followEdition(folder: LabFolder | undefined): Promise<void> {
    const file = folder && (await editionFileOf(folder.uri).catch(() => undefined));
    if (folder === this.folder) this.services.editions.follow(file);
  }

  async whileChecking<T>(lab: OpenLab, signal: AbortSignal, check: () => Promise<T>): Promise<T> {
    const end = this.recent.begin(lab, signal);
    this.draw();
    try {
      return await check();
    } finally {
      end();
      this.draw();
    }
  }

  /** The student may have gone on to another lab meanwhile. The report then waits for their return. */
  showReport(lab: OpenLab, report: Report): void {
    this.recent.keep({ lab, report });
    if (!this.follows(lab)) return;
    this.obstacle = undefined;
    // Check takes in unsaved edits, so its code may be newer than what was last read.
    this.seen &&= { ...this.seen, lab };
    void this.read(lab);
  }

  async showHandIn(lab: OpenLab, handedIn: HandedIn): Promise<void> {
    await this.services.handIns.keep(labKey(lab), handedIn);
    await this.read(lab);
  }

  private async read(folder: LabFolder): Promise<void> {
    const lab = await openLab(folder).catch(() => undefined);
    if (lab) await this.see(lab);
    this.draw();
  }

  private async see(lab: OpenLab): Promise<void> {
    const kept = this.services.handIns.of(labKey(lab));
    const isThere = kept && (await statOf(Uri.parse(kept.zip)).catch(() => undefined));
    if (this.follows(lab)) this.seen = { lab, handedIn: isThere && kept };
  }

  /** Gives what shows it again, if it is in sight. */
  lend(): (() => void) | undefined {
    return this.page?.panel.visible ? () => void this.reveal() : undefined;
  }

  async reveal(): Promise<void> {
    await commands.executeCommand(`${LAB_VIEW}.focus`, { preserveFocus: true }).then(undefined, logFault);
  }

  /** Checks the code if it has changed since the last check. A later save takes the place of an earlier one. */
  async keepUp(): Promise<void> {
    const { folder, services } = this;
    if (!folder) return;
    const look = ++this.latestLook;
    const stop = new AbortController();
    try {
      const lab = await openLab(folder);
      if (lab) await this.see(lab);
      if (look !== this.latestLook || folder !== this.folder) return;
      if (!lab) {
        this.recent.forget(folder);
        this.follow(undefined);
        return;
      }
      if (this.running && sameSources(this.running.lab, lab)) return;
      this.running?.stop.abort();
      this.running = undefined;
      const shown = this.obstacle ? undefined : this.checked?.lab;
      const known = [...this.recent.underWayIn(folder), ...(shown ? [shown] : [])];
      if (known.some((other) => sameSources(other, lab))) return;
      if (!(this.page?.panel.visible === true || services.hasErrors(lab))) return;
      this.running = { lab, stop };
      await services.checkQuietly(lab, stop.signal);
    } catch (error) {
      if (stop.signal.aborted || error instanceof Cancelled || folder !== this.folder) return;
      if (!isRefusal(error)) logFault(error);
      this.obstacle = error;
    } finally {
      if (this.running?.stop === stop) this.running = undefined;
      this.draw();
    }
  }

  dispose(): void {
    this.running?.stop.abort();
    this.watching?.dispose();
    this.trust.dispose();
  }

  private async perform(intent: LabIntent): Promise<unknown> {
    const { folder = refuseNoLab(), checked } = this;
    if (intent.type === 'labRemedy') return actionsFor(this.obstacle, () => this.keepUp())[intent.index]?.run();
    if (intent.type === 'labHint') {
      const { hintsAsked } = this.choices;
      hintsAsked.set(intent.name, 1 + (hintsAsked.get(intent.name) ?? 0));
      this.draw();
      return undefined;
    }
    if (intent.type === 'labMethod') {
      this.choices.chosen = intent.name;
      this.draw();
      return revealMethod((await openLab(folder)) ?? refuseNoLab(), intent.name);
    }
    const { where, result } = (checked && failureIn(checked.report, this.choices.chosen)) ?? {};
    switch (intent.action) {
      case 'run':
        return runCommand('runMyCode', mainFile((await openLab(folder)) ?? refuseNoLab()));
      case 'check':
        return runCommand('checkCode', { folder: folder.uri });
      case 'handIn':
        return runCommand('handIn', { folder: folder.uri });
      case 'zip': {
        await this.read(folder);
        return this.seen?.handedIn && showZip(Uri.parse(this.seen.handedIn.zip));
      }
      case 'try': {
        const assignment = await editionFileOf(folder.uri);
        return runCommand(
          'newGame',
          assignment ? { assignment } : { rules: folder.lab === 'greenfoot' ? 'animals' : 'classic' },
        );
      }
      case 'board':
        return runCommand('showOnBoard', result?.name);
      case 'step':
        return result && this.services.stepThrough(folder, result.name);
      case 'line': {
        const { line = 0, column = 0 } = where ?? {};
        return (
          where &&
          checked &&
          reveal(checked.lab.sourceUri(where.file), { line, start: column, end: column }, false, codeColumn())
        );
      }
    }
  }

  private draw(): void {
    const { folder, checked, obstacle, seen } = this;
    if (!folder) return;
    const remedies = actionsFor(obstacle).map(({ title }) => title);
    const view = (): LabView => ({
      ...(checked && !obstacle ? reportView(checked.report, this.choices) : NO_REPORT),
      title: `${labTitle(folder.lab)} · ${nameOf(folder.uri)}`,
      isChecking: this.recent.underWayIn(folder).length > 0,
      isOutdated: checked !== undefined && seen !== undefined && !obstacle && !sameSources(checked.lab, seen.lab),
      handIn: seen?.handedIn ? handInView(seen.handedIn, hashOfCode(seen.lab.project.sources)) : null,
      obstacle: obstacle ? { message: messageOf(obstacle), remedies } : null,
    });
    this.page?.draw(() => ({ type: 'lab', view: view() }));
  }
}
