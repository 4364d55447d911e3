/** The class report's tab. */
import { Disposable, RelativePattern, Uri, workspace, type WebviewPanel } from 'vscode';
import { t } from '../../l10n';
import {
  assignmentFilesNear,
  ClassIsBusy,
  classTitle,
  FILES,
  keptSentence,
  mayBeLate,
  type FinalClass,
  type FinalRow,
  type TeacherAction,
} from '../../marking';
import type { Entry, FromReport, ToReport } from '../../protocol/report';
import { CommandQueue } from '../commands/commandQueue';
import { reportRefusal } from '../commands/run';
import { nameOf } from '../files/disk';
import { messageOf } from '../messageOf';
import { notify } from '../notify';
import { Refusal } from '../refusal';
import { sourceAt, sourceOf, toUri } from './classFiles';
import type { ClassOnDisk, Refreshed } from './classOnDisk';
import { askSource, askUpdate } from './markingArguments';
import { askGradebook, openLine, runDemo, type MarkClass } from './reportActions';
import type { WorkingCopies } from './workingCopies';

/** A spreadsheet saves in several steps. */
const SETTLE_MILLISECONDS = 300;

/** What the page cannot renew in place. */
const shapeOf = (final: FinalClass): string =>
  JSON.stringify([
    classTitle(final),
    final.rows.map(({ key, version, name, isLate, results, byHand }) => [
      key,
      version,
      name,
      isLate,
      results.map(({ status }) => status),
      byHand,
    ]),
  ]);

export class ReportPanel {
  private readonly prompts = new CommandQueue();
  private latest: Refreshed | undefined;
  /** The key of the row whose methods and history are shown. */
  private opened: string | undefined;
  private unsaved: readonly Entry[] = [];
  private hasRenewedPage = false;
  private isClosed = false;
  private settling: ReturnType<typeof setTimeout> | undefined;
  private watching: { readonly files: string; readonly watchers: Disposable } | undefined;

  constructor(
    private readonly panel: WebviewPanel,
    readonly onDisk: ClassOnDisk,
    private readonly copies: WorkingCopies,
    private readonly markClass: MarkClass,
  ) {
    panel.webview.options = { enableScripts: true, localResourceRoots: [] };
    const listening = panel.webview.onDidReceiveMessage((message: FromReport) =>
      this.follow(message).catch(reportRefusal),
    );
    panel.onDidDispose(() => {
      this.isClosed = true;
      clearTimeout(this.settling);
      listening.dispose();
      this.watching?.watchers.dispose();
      for (const entry of this.unsaved) {
        if (entry.refusal) this.sayUnsaved(entry, entry.refusal);
        else void this.decide(entry);
      }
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
    this.panel.title = classTitle(refreshed.final);
    this.watch(refreshed.final);
    this.hasRenewedPage = hasSameShape === true;
    if (!hasSameShape) this.opened = undefined;
    const html = this.onDisk.page(refreshed, this.opened);
    if (hasSameShape) void this.panel.webview.postMessage({ html, answer } satisfies ToReport);
    else this.panel.webview.html = html;
  }

  readonly refreshSoon = (): void => {
    clearTimeout(this.settling);
    this.settling = setTimeout(() => {
      // A run that holds the class may take minutes, and nobody has asked for this look.
      this.refresh().catch((error: unknown) =>
        error instanceof ClassIsBusy ? this.refreshSoon() : reportRefusal(error),
      );
    }, SETTLE_MILLISECONDS);
  };

  private watch({ answers: { places } }: FinalClass): void {
    const teachers = [
      places.assignment ?? (places.source ? assignmentFilesNear(places.source) : []),
      places.points ?? [],
    ];
    const files = [Uri.joinPath(this.onDisk.folder, FILES.decisions), ...teachers.flat().map(toUri)];
    if (this.watching?.files === files.join()) return;
    this.watching?.watchers.dispose();
    const watchers = files.flatMap((file) => {
      const watcher = workspace.createFileSystemWatcher(new RelativePattern(Uri.joinPath(file, '..'), nameOf(file)));
      return [
        watcher,
        watcher.onDidChange(this.refreshSoon),
        watcher.onDidCreate(this.refreshSoon),
        watcher.onDidDelete(this.refreshSoon),
      ];
    });
    this.watching = { files: files.join(), watchers: Disposable.from(...watchers) };
  }

  private async refresh(action?: TeacherAction, answer?: ToReport['answer']): Promise<void> {
    if (this.isClosed && !action) return;
    const refreshed = await this.onDisk.refresh(action);
    this.show(refreshed, answer);
    for (const kept of refreshed.newlyKept) notify('warning', keptSentence(kept));
    if (refreshed.failure) reportRefusal(refreshed.failure);
  }

  private async follow(message: FromReport): Promise<unknown> {
    const { latest, copies } = this;
    if (!latest) return undefined;
    const { final } = latest;
    const rowOf = (key: string): FinalRow => {
      const row = final.rows.find((candidate) => candidate.key === key);
      if (!row) throw new Refusal(t('That student is no longer in this class.'));
      return row;
    };
    switch (message.action) {
      case 'shown':
        // A tab that is dragged to another window starts again from its first page.
        if (this.hasRenewedPage) this.show(latest);
        return undefined;
      case 'open':
        this.opened = message.key;
        this.show(latest);
        return undefined;
      case 'close':
        return (this.opened = undefined);
      case 'unsaved':
        return (this.unsaved = message.entries);
      case 'decide':
        return this.decide(message.entry);
      case 'keep':
        return this.refresh({ ...rowOf(message.key), kind: 'keep' });
      case 'onTime':
        return this.refresh({ kind: 'onTime', rows: mayBeLate(final) });
      case 'hideNames':
        return copies.hideNames();
      case 'run':
        return runDemo(await copies.of(final, rowOf(message.key)), rowOf(message.key));
      case 'line':
        return openLine(await copies.placeOf(final, rowOf(message.key), message.method, message.hidesNames));
      case 'gradebook':
        return this.refresh(await this.prompts.run((lock) => askGradebook(lock, final)));
      case 'update':
        return this.prompts.run(async (lock) => {
          const source = (await sourceOf(final.answers)) ?? (await sourceAt(await askSource(lock)));
          return this.markClass(await askUpdate(lock, source, this.onDisk.folder, final.answers), lock);
        });
    }
  }

  private async decide(entry: Entry): Promise<void> {
    const { input } = entry;
    try {
      await this.refresh({ ...entry, kind: 'decide' }, { input, refusal: '' });
    } catch (error) {
      if (this.isClosed) this.sayUnsaved(entry, messageOf(error));
      else reportRefusal(error);
      if (this.latest) this.show(this.latest, { input, refusal: messageOf(error) });
      this.refreshSoon();
    }
  }

  private sayUnsaved({ key, text }: Entry, why: string): void {
    const name = this.latest?.final.rows.find((row) => row.key === key)?.name ?? '';
    notify('error', t('What you typed for {0} was not saved: “{1}”. {2}', name, text, why));
  }
}
