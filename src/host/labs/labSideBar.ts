import { commands, Disposable, workspace, type Uri, type WebviewView } from 'vscode';
import { labTitle, markedMethods } from '../../assignment';
import type { Report } from '../../checker';
import type { LabIntent, LabView } from '../../protocol';
import { isForLab } from '../../protocol/intents';
import { actionsFor, reportRefusal, runCommand } from '../commands/run';
import { setKey } from '../contextKeys';
import { logFault } from '../log';
import type { Editions } from '../files/editions';
import { reveal } from '../files/reveal';
import { nameOf } from '../files/disk';
import { messageOf } from '../messageOf';
import { Cancelled, isRefusal } from '../refusal';
import { LAB_VIEW } from '../wake';
import { loadPage, type Page } from '../webviewPage';
import { editionFileOf, labKey, openLab, sameSources, type LabFolder, type OpenLab } from './folders';
import { refuseNoLab } from './labArguments';
import { failureIn, reportView } from './labView';
import { codeColumn } from './columns';
import { revealMethod, sourceOf } from './revealMethod';
import { watchLab } from './watchLab';

const NO_REPORT = { parts: [], failure: null, next: null, isDone: false, notes: [] };

/** Run My Code on a file keeps the position that is set up, and on the console lab's last class it plays the game. */
function mainFile(lab: OpenLab): Uri {
  const method = markedMethods(lab.assignment).at(-1);
  const [file] = (method && sourceOf(lab, method)) ?? [];
  return file ? lab.sourceUri(file) : lab.uri;
}

export interface SideBarServices {
  readonly extensionUri: Uri;
  readonly editions: Editions;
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
  private checked: { readonly lab: OpenLab; readonly report: Report } | undefined;
  private obstacle: unknown;
  private chosen: string | undefined;
  private running: { readonly lab: OpenLab; readonly stop: AbortController } | undefined;
  private watching: Disposable | undefined;
  private latestLook = 0;
  private readonly trust = workspace.onDidGrantWorkspaceTrust(() => void this.keepUp());

  constructor(private readonly services: SideBarServices) {}

  get lab(): LabFolder | undefined {
    return this.folder;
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
    if ((folder && labKey(folder)) === (this.folder && labKey(this.folder))) return;
    this.running?.stop.abort();
    this.watching?.dispose();
    this.checked = this.obstacle = this.chosen = this.running = undefined;
    this.folder = folder;
    this.watching = folder && watchLab(folder.uri, () => void this.keepUp());
    void this.followEdition(folder);
    setKey('hasLab', folder !== undefined);
    setKey('hasWorld', folder?.lab === 'greenfoot');
    this.draw();
  }

  private async followEdition(folder: LabFolder | undefined): Promise<void> {
    const file = folder && (await editionFileOf(folder.uri).catch(() => undefined));
    if (folder === this.folder) this.services.editions.follow(file);
  }

  /** Only the first, since a teacher who opens one submission after another has not asked for each to be run. */
  workOn(folder: LabFolder): void {
    if (this.folder || !workspace.getWorkspaceFolder(folder.uri)) return;
    this.follow(folder);
  }

  showReport(lab: OpenLab, report: Report): void {
    this.follow(lab);
    this.checked = { lab, report };
    this.obstacle = undefined;
    this.draw();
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
      if (look !== this.latestLook || folder !== this.folder) return;
      if (!lab) {
        this.follow(undefined);
        return;
      }
      const known = this.running?.lab ?? (this.obstacle ? undefined : this.checked?.lab);
      if ((known && sameSources(known, lab)) || !(this.page?.panel.visible === true || services.hasErrors(lab))) return;
      this.running?.stop.abort();
      this.running = { lab, stop };
      this.draw();
      await services.checkQuietly(lab, stop.signal);
    } catch (error) {
      if (stop.signal.aborted || error instanceof Cancelled) return;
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
    if (intent.type === 'labMethod') {
      this.chosen = intent.name;
      this.draw();
      return revealMethod((await openLab(folder)) ?? refuseNoLab(), intent.name);
    }
    const { where, result } = (checked && failureIn(checked.report, this.chosen)) ?? {};
    switch (intent.action) {
      case 'run':
        return runCommand('runMyCode', mainFile((await openLab(folder)) ?? refuseNoLab()));
      case 'check':
        return runCommand('checkCode', { folder: folder.uri });
      case 'handIn':
        return runCommand('handIn', { folder: folder.uri });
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
    const { folder, checked, obstacle, running } = this;
    if (!folder) return;
    const remedies = actionsFor(obstacle).map(({ title }) => title);
    const view = (): LabView => ({
      ...(checked && !obstacle ? reportView(checked.report, this.chosen) : NO_REPORT),
      title: `${labTitle(folder.lab)} · ${nameOf(folder.uri)}`,
      isChecking: running !== undefined,
      obstacle: obstacle ? { message: messageOf(obstacle), remedies } : null,
    });
    this.page?.draw(() => ({ type: 'lab', view: view() }));
  }
}
