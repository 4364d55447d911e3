import { workspace, type Disposable, type ExtensionContext, type TestRunRequest, type Uri } from 'vscode';
import type { Part } from '../../assignment';
import type { Report } from '../../checker';
import { t } from '../../l10n';
import { NO_LOCK, type CommandLock } from '../commands/commandQueue';
import { reportRefusal, runCommand } from '../commands/run';
import { withProgress, type Progress } from '../progress';
import { Cancelled } from '../refusal';
import type { Editions } from '../files/editions';
import { StoredUri } from '../storedUri';
import { followWork } from './followWork';
import { HandIns } from './handedIn';
import { labKey, labsIn, openLab, sameSources, type LabFolder, type OpenLab } from './folders';
import { refuseNoLab, workspaceLabs } from './labArguments';
import type { LabDiagnostics } from './labDiagnostics';
import { LabSideBar } from './labSideBar';
import { MismatchPanel } from './mismatchPanel';
import type { SharedChecker } from './sharedChecker';
import { TestTree, type CheckedTest } from './testTree';

/** A class's submissions would bury Test Explorer. Any one that is checked is shown all the same. */
const MOST_LISTED = 12;

interface Asked {
  readonly request?: TestRunRequest;
  readonly part?: Part;
}

/** Runs every check of a lab in this window, and keeps the side bar, Test Explorer and the squiggles in step with it. */
export class LabChecks implements Disposable {
  readonly sideBar: LabSideBar;
  readonly boards: MismatchPanel;
  private readonly lastChecked: StoredUri;
  private readonly following: Disposable;
  private begun = 0;
  /** By lab, the number of the check whose report is shown. */
  private readonly shown = new Map<string, number>();
  private madeTree: TestTree | undefined;
  private latest: { readonly lab: OpenLab; readonly report: Report } | undefined;

  constructor(
    { extensionUri, workspaceState }: ExtensionContext,
    editions: Editions,
    private readonly shared: SharedChecker,
    private readonly diagnostics: LabDiagnostics,
    private readonly stepThrough: (lab: LabFolder, names: readonly string[]) => Promise<unknown>,
  ) {
    this.boards = new MismatchPanel(extensionUri);
    this.lastChecked = new StoredUri(workspaceState, 'lastChecked');
    this.sideBar = new LabSideBar({
      extensionUri,
      editions,
      handIns: new HandIns(workspaceState),
      checkQuietly: (lab, signal) => this.run(lab, {}, { signal, onProgress: () => undefined }),
      hasErrors: (lab) => diagnostics.hasErrorsIn(lab),
      stepThrough: (lab, name) => stepThrough(lab, [name]),
    });
    this.following = followWork((lab) => this.sideBar.follow(lab));
    void this.discover(false);
  }

  get failures(): CheckedTest[] {
    return [...(this.madeTree?.failures.values() ?? [])];
  }

  check(lab: OpenLab, lock: CommandLock, asked: Asked = {}): Promise<Report> {
    this.sideBar.follow(lab);
    return withProgress(lock, t('Checking your code'), (progress) => this.run(lab, asked, progress));
  }

  /** On the code as it is now, which is checked only if it has changed. */
  async reportOn(lab: OpenLab): Promise<Report> {
    const { latest } = this;
    const isKnown = latest && labKey(latest.lab) === labKey(lab) && sameSources(latest.lab, lab);
    return isKnown ? latest.report : this.check(lab, NO_LOCK);
  }

  async showLabIn(folder: Uri): Promise<void> {
    const [lab] = await labsIn(folder, 0);
    if (!lab) return;
    await this.lastChecked.set(folder);
    this.sideBar.follow(lab);
    await this.sideBar.reveal();
    void this.sideBar.keepUp();
  }

  dispose(): void {
    this.madeTree?.dispose();
    this.sideBar.dispose();
    this.following.dispose();
  }

  /** Made only once there is a lab, so that no other workspace gets a Testing view from us. */
  private get tree(): TestTree {
    return (this.madeTree ??= new TestTree({
      discover: () => this.discover(true),
      run: (folder, request) => this.runTests(folder, request),
      debug: (folder, names) => this.stepThrough(folder, names).catch(reportRefusal),
    }));
  }

  private async runTests(folder: LabFolder, request: TestRunRequest): Promise<boolean> {
    try {
      await this.check((await openLab(folder)) ?? refuseNoLab(), NO_LOCK, { request });
    } catch (error) {
      reportRefusal(error, () => runCommand('checkCode', { folder: folder.uri }));
      return !(error instanceof Cancelled);
    }
    return true;
  }

  /** At start-up, only where a lab is most likely. */
  private async discover(everywhere: boolean): Promise<void> {
    const likely = [this.lastChecked.get() ?? [], ...(workspace.workspaceFolders ?? []).map(({ uri }) => uri)].flat();
    const found = (
      await Promise.all([...likely.map((uri) => labsIn(uri, 0)), everywhere ? workspaceLabs() : []])
    ).flat();
    const distinct = [...new Map(found.map((folder) => [labKey(folder), folder])).values()].slice(0, MOST_LISTED);
    const labs = await Promise.all(distinct.map((folder) => openLab(folder).catch(() => undefined)));
    if (this.madeTree ?? labs.some(Boolean)) this.tree.showOnly(labs.filter((lab) => lab !== undefined));
    if (!this.sideBar.lab) this.sideBar.follow(distinct.find(({ uri }) => workspace.getWorkspaceFolder(uri)));
  }

  private run(lab: OpenLab, asked: Asked, progress: Progress): Promise<Report> {
    return this.sideBar.whileChecking(lab, progress.signal, () => this.checkAndShow(lab, asked, progress));
  }

  private async checkAndShow(lab: OpenLab, asked: Asked, { signal, onProgress }: Progress): Promise<Report> {
    const number = ++this.begun;
    const lease = await this.shared.lease();
    // A check that a later save has replaced leaves the compiler warm for that one.
    const report = await this.tree
      .record(lab, asked, (stopped) =>
        lease.checker
          .check(lab.project, { part: asked.part, signal: AbortSignal.any([signal, stopped]), onProgress })
          .catch((error: unknown) => Promise.reject(stopped.aborted ? new Cancelled() : (error as Error))),
      )
      .finally(() => lease.release());
    // A slow check of older code must not replace what a later one has shown.
    if (number < (this.shown.get(labKey(lab)) ?? 0)) return report;
    this.shown.set(labKey(lab), number);
    this.diagnostics.show(lab, report.compileErrors, report.notes);
    this.latest = asked.part ? undefined : { lab, report };
    this.sideBar.showReport(lab, report);
    this.boards.follow(this.tree.failures);
    if (this.sideBar.follows(lab)) await this.lastChecked.set(lab.uri);
    return report;
  }
}
