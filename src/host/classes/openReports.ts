/** Keeps one tab for each marked class. */
import { Uri, ViewColumn, window, type ExtensionContext, type WebviewPanel } from 'vscode';
import { isRecord } from '../../core/values';
import { loadPageAssets, type Written } from '../../marking';
import { reportRefusal } from '../commands/run';
import { fileKey } from '../files/fileKey';
import { REPORT_VIEW_TYPE } from '../wake';
import { ClassOnDisk } from './classOnDisk';
import type { MarkClass } from './reportActions';
import { ReportPanel } from './reportPanel';
import { folderOfResults } from './resultsArgument';
import type { WorkingCopies } from './workingCopies';

/** A download often lies outside the workspace, where Open Report would not find it. */
const RECENT_KEY = 'markedClasses';
const MOST_RECENT = 10;

export class OpenReports {
  /** By the class's folder. */
  private readonly panels = new Map<string, ReportPanel>();

  constructor(
    private readonly context: ExtensionContext,
    private readonly copies: WorkingCopies,
    private readonly markClass: MarkClass,
  ) {}

  recent(): Uri[] {
    return this.context.globalState.get<string[]>(RECENT_KEY, []).map((text) => Uri.parse(text));
  }

  /** `run` is the marking that has just ended, if one has. */
  async show(folder: Uri, run?: Written): Promise<void> {
    const onDisk = await this.classAt(folder);
    // No empty tab is left behind by a file that holds no class.
    const refreshed = await (run ? onDisk.afterRun(run) : onDisk.open());
    const options = { enableFindWidget: true, retainContextWhenHidden: true };
    const panel =
      this.panels.get(fileKey(folder)) ??
      this.adopt(window.createWebviewPanel(REPORT_VIEW_TYPE, '', ViewColumn.Active, options), onDisk);
    panel.show(refreshed);
    panel.reveal();
    const files = new Set([onDisk.results, ...this.recent()].map(String));
    await this.context.globalState.update(RECENT_KEY, [...files].slice(0, MOST_RECENT));
    if (refreshed.failure) throw refreshed.failure;
  }

  refreshIfOpen(folder: Uri): void {
    this.panels.get(fileKey(folder))?.refreshSoon();
  }

  async revive(panel: WebviewPanel, state: unknown): Promise<void> {
    try {
      if (!isRecord(state) || typeof state.file !== 'string') return void panel.dispose();
      const onDisk = await this.classAt(await folderOfResults(Uri.parse(state.file)));
      const refreshed = await onDisk.open();
      // A tab in the background comes back only when it is clicked, and by then the class may have another.
      this.panels.get(fileKey(onDisk.folder))?.close();
      this.adopt(panel, onDisk).show(refreshed);
      if (refreshed.failure) reportRefusal(refreshed.failure);
    } catch (error) {
      panel.dispose();
      reportRefusal(error);
    }
  }

  private async classAt(folder: Uri): Promise<ClassOnDisk> {
    const assets = await loadPageAssets(this.context.asAbsolutePath('dist'));
    return this.panels.get(fileKey(folder))?.onDisk ?? new ClassOnDisk(folder, assets);
  }

  private adopt(webviewPanel: WebviewPanel, onDisk: ClassOnDisk): ReportPanel {
    const key = fileKey(onDisk.folder);
    const panel = new ReportPanel(webviewPanel, onDisk, this.copies, this.markClass);
    this.panels.set(key, panel);
    webviewPanel.onDidDispose(() => this.panels.delete(key));
    return panel;
  }
}
