/** The class report's tab. */
import { RelativePattern, workspace, type WebviewPanel } from 'vscode';
import { t } from '../../l10n';
import { decide, DECISIONS_FILE, FIELDS, type FinalClass, type FinalRow } from '../../marking';
import type { FromReport, ToReport } from '../../protocol/report';
import { CommandQueue } from '../commands/commandQueue';
import { reportRefusal } from '../commands/run';
import { Refusal } from '../refusal';
import type { ClassOnDisk, Refresh, Refreshed } from './classOnDisk';
import { askGradebook, askUpdate, openLine, runDemo, type MarkClass } from './reportActions';
import type { WorkingCopies } from './workingCopies';

/** A spreadsheet saves in several steps. */
const SETTLE_MILLISECONDS = 300;

/** What the page cannot renew in place. */
const shapeOf = ({ rows, students, hasResultsOnly, answers }: FinalClass): string =>
  JSON.stringify([
    hasResultsOnly,
    answers.name,
    answers.part,
    students.map(({ work }) => work),
    rows.map(({ key, name, submission, report }) => [
      key,
      name,
      submission.late,
      report?.results.map(({ status }) => status),
    ]),
  ]);

export class ReportPanel {
  private readonly prompts = new CommandQueue();
  private latest: Refreshed | undefined;
  private isClosed = false;
  private settling: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly panel: WebviewPanel,
    readonly onDisk: ClassOnDisk,
    private readonly copies: WorkingCopies,
    private readonly markClass: MarkClass,
  ) {
    panel.webview.options = { enableScripts: true, localResourceRoots: [] };
    const watcher = workspace.createFileSystemWatcher(new RelativePattern(onDisk.place.folder, DECISIONS_FILE));
    const refreshSoon = (): void => {
      clearTimeout(this.settling);
      this.settling = setTimeout(() => void this.refresh({}).catch(reportRefusal), SETTLE_MILLISECONDS);
    };
    const subscriptions = [
      watcher,
      watcher.onDidChange(refreshSoon),
      watcher.onDidCreate(refreshSoon),
      watcher.onDidDelete(refreshSoon),
      panel.webview.onDidReceiveMessage((message: FromReport) => this.follow(message).catch(reportRefusal)),
    ];
    panel.onDidDispose(() => {
      this.isClosed = true;
      clearTimeout(this.settling);
      for (const subscription of subscriptions) subscription.dispose();
    });
  }

  reveal(): void {
    this.panel.reveal();
  }

  close(): void {
    this.panel.dispose();
  }

  show(refreshed: Refreshed, answer?: ToReport['answer']): void {
    const hasSameShape = this.latest && shapeOf(this.latest.final) === shapeOf(refreshed.final);
    this.latest = refreshed;
    if (this.isClosed) return;
    this.panel.title = t('Class report: {0}', refreshed.final.answers.name);
    if (hasSameShape) void this.panel.webview.postMessage({ html: refreshed.html, answer } satisfies ToReport);
    else this.panel.webview.html = refreshed.html;
  }

  private async refresh(wanted: Refresh, answer?: ToReport['answer']): Promise<void> {
    const refreshed = await this.onDisk.refresh(wanted);
    this.show(refreshed, answer);
    if (refreshed.failure) reportRefusal(refreshed.failure);
  }

  private async follow(message: FromReport): Promise<unknown> {
    if (!this.latest) return undefined;
    const { final, html } = this.latest;
    const { folder } = this.onDisk.place;
    const rowOf = (key: string): FinalRow => {
      const row = final.rows.find((candidate) => candidate.key === key);
      if (!row) throw new Refusal(t('That student is no longer in this class.'));
      return row;
    };
    switch (message.action) {
      case 'shown':
        // A tab that is dragged to another window starts again from its first page.
        return html !== this.panel.webview.html && this.panel.webview.postMessage({ html } satisfies ToReport);
      case 'decide':
        return this.decide(message);
      case 'keep':
        return this.refresh({ renewed: message.key });
      case 'hideNames':
        return this.copies.closeNamedTabs();
      case 'run':
        return runDemo(await this.copies.of(folder, final, rowOf(message.key), false), rowOf(message.key));
      case 'line':
        return openLine(
          await this.copies.of(folder, final, rowOf(message.key), message.hidesNames),
          rowOf(message.key),
          message.method,
        );
      case 'gradebook':
        return this.refresh({ change: await this.prompts.run((lock) => askGradebook(lock, final)), mustWrite: true });
      case 'update':
        return this.prompts.run(async (lock) => this.markClass(await askUpdate(lock, folder, final), lock));
    }
  }

  private async decide({
    key,
    field: name,
    before,
    text,
    input,
  }: Extract<FromReport, { action: 'decide' }>): Promise<void> {
    const field = FIELDS.find((known) => known === name);
    if (!field) return;
    try {
      await this.refresh(
        { change: (folder, marked) => decide(folder, marked, { key, field, before, text }) },
        { input, refusal: '' },
      );
    } catch (error) {
      reportRefusal(error);
      const latest = await this.onDisk.refresh().catch(() => this.latest);
      if (latest) this.show(latest, { input, refusal: String(error) });
    }
  }
}
