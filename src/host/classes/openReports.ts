/** Keeps one tab for each marked class. */
import { Uri, ViewColumn, window, type Disposable, type ExtensionContext, type WebviewPanel } from 'vscode';
import { isRecord } from '../../core/values';
import { loadPageAssets, namesOf } from '../../marking';
import { reportRefusal } from '../commands/run';
import { fileKey } from '../files/fileKey';
import type { FilePlatform } from '../files/filePlatform';
import { REPORT_VIEW_TYPE } from '../wake';
import { ClassOnDisk, type Refreshed } from './classOnDisk';
import type { MarkClass } from './reportActions';
import { ReportPanel } from './reportPanel';
import { placeOfResults, type ClassPlace } from './resultsArgument';
import { WorkingCopies } from './workingCopies';

/** A download often lies outside the workspace, where Open Report would not find it. */
const RECENT_KEY = 'markedClasses';
const MOST_RECENT = 10;

const resultsOf = ({ folder, number }: ClassPlace): Uri => Uri.joinPath(folder, namesOf(number).json);

export class OpenReports implements Disposable {
  private readonly panels = new Map<string, ReportPanel>();
  private readonly copies = new WorkingCopies();

  constructor(
    private readonly context: ExtensionContext,
    private readonly platform: FilePlatform,
    private readonly markClass: MarkClass,
  ) {}

  recent(): Uri[] {
    return this.context.globalState.get<string[]>(RECENT_KEY, []).map((text) => Uri.parse(text));
  }

  async show(folder: Uri, number: number, occasion?: 'afterRun'): Promise<Refreshed> {
    const place = { folder, number };
    const onDisk = await this.classAt(place);
    // No empty tab is left behind by a file that holds no class.
    const refreshed = await onDisk.refresh({
      mustWrite: occasion === 'afterRun',
      comparesDownload: occasion !== 'afterRun',
    });
    const options = { enableFindWidget: true, retainContextWhenHidden: true };
    const panel =
      this.panels.get(fileKey(resultsOf(place))) ??
      this.adopt(window.createWebviewPanel(REPORT_VIEW_TYPE, '', ViewColumn.Active, options), onDisk);
    panel.show(refreshed);
    panel.reveal();
    const files = new Set([resultsOf(place), ...this.recent()].map(String));
    await this.context.globalState.update(RECENT_KEY, [...files].slice(0, MOST_RECENT));
    if (refreshed.failure) throw refreshed.failure;
    return refreshed;
  }

  async revive(panel: WebviewPanel, state: unknown): Promise<void> {
    try {
      if (!isRecord(state) || typeof state.file !== 'string') return void panel.dispose();
      const onDisk = await this.classAt(placeOfResults(Uri.parse(state.file)));
      const refreshed = await onDisk.refresh({ comparesDownload: true });
      // A tab in the background comes back only when it is clicked, and by then the class may have another.
      this.panels.get(fileKey(onDisk.results))?.close();
      this.adopt(panel, onDisk).show(refreshed);
      if (refreshed.failure) reportRefusal(refreshed.failure);
    } catch (error) {
      panel.dispose();
      reportRefusal(error);
    }
  }

  dispose(): void {
    this.copies.dispose();
  }

  private async classAt(place: ClassPlace): Promise<ClassOnDisk> {
    const assets = await loadPageAssets(this.context.asAbsolutePath('dist'));
    return this.panels.get(fileKey(resultsOf(place)))?.onDisk ?? new ClassOnDisk(place, this.platform, assets);
  }

  private adopt(webviewPanel: WebviewPanel, onDisk: ClassOnDisk): ReportPanel {
    const key = fileKey(onDisk.results);
    const panel = new ReportPanel(webviewPanel, onDisk, this.copies, this.markClass);
    this.panels.set(key, panel);
    webviewPanel.onDidDispose(() => this.panels.delete(key));
    return panel;
  }
}
