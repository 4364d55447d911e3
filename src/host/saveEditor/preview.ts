import {
  Disposable,
  ViewColumn,
  window,
  workspace,
  type TextDocument,
  type TextEditor,
  RelativePattern,
  Uri,
  type WebviewPanel,
} from 'vscode';
import { stepCursor } from '../../board/cursor';
import { boardView, runningScore } from '../../board/view';
import { zoneOf, type Cell } from '../../core/cells';
import { cluesOf, type Game } from '../../core/game';
import { entryNear, spanOfCell } from '../../formats/save/lookup';
import { isError } from '../../formats/save/parseResult';
import { t } from '../../l10n';
import type { Intent } from '../../protocol';
import { cellName, describeWithLine } from '../../wording/saveFile';
import { runCommand } from '../commands/run';
import { guarded } from '../faults';
import { nameOf, sameUri } from '../files/disk';
import { afterRename, onDidRename, type Rename } from '../files/renames';
import { reveal } from '../files/reveal';
import { loadPage, type Page } from '../webviewPage';
import { isSave, onDidReread, readingOf, settledReading } from './documents';
import { staleRows } from './staleRows';

/** The board that a save file's text describes. It follows the active save file, and never touches the game. */
export class Preview {
  private readonly page: Page;
  private lastGood: Game | null = null;
  /** Whether `lastGood` is a puzzle, whatever has been typed since. */
  private isPuzzle = false;
  private watching: Disposable | undefined;
  private cursor: Cell | null = null;
  private unlisted: Cell | null = null;
  private isClosed = false;

  constructor(
    panel: WebviewPanel,
    extensionUri: Uri,
    private document: TextDocument,
    private readonly events: {
      asLoaded: (file: TextDocument, written: Game) => Promise<Game>;
      followed: (file: Uri) => void;
      closed: () => void;
    },
  ) {
    this.turnTo(document.uri);
    this.page = loadPage(
      panel,
      extensionUri,
      (intent) => this.handle(intent),
      new Disposable(events.closed),
      new Disposable(() => (this.isClosed = true)),
      workspace.onDidChangeTextDocument((event) => {
        if (sameUri(event.document.uri, this.document.uri)) guarded(() => this.follow(event.document));
      }),
      new Disposable(() => void this.watching?.dispose()),
      workspace.onDidCloseTextDocument((closed) => closed === this.document && guarded(() => this.reopen())),
      onDidReread((changed) => changed === this.document && guarded(() => this.follow(changed))),
      onDidRename((rename) => this.followRename(rename)),
      window.onDidChangeActiveTextEditor((editor) => this.followEditor(editor)),
      window.onDidChangeTextEditorSelection(({ textEditor }) => this.followEditor(textEditor)),
    );
    guarded(() => this.follow(document));
  }

  show(document: TextDocument): void {
    this.page.panel.reveal(this.page.panel.visible ? undefined : ViewColumn.Beside, true);
    guarded(() => this.follow(document));
  }

  /** With its text tab closed, only the disk tells of a change. */
  private turnTo(file: Uri): void {
    this.events.followed(file);
    this.watching?.dispose();
    const watcher = workspace.createFileSystemWatcher(new RelativePattern(Uri.joinPath(file, '..'), '*'));
    for (const event of [watcher.onDidChange, watcher.onDidCreate])
      event((changed) => sameUri(changed, file) && guarded(() => this.reopen()));
    this.watching = watcher;
  }

  private async reopen(): Promise<void> {
    const { uri, isUntitled } = this.document;
    const document = !isUntitled && (await workspace.openTextDocument(uri).then(undefined, () => undefined));
    if (document && sameUri(uri, this.document.uri)) await this.follow(document);
  }

  private followEditor(editor: TextEditor | undefined): void {
    if (editor && isSave(editor.document)) guarded(() => this.follow(editor.document));
  }

  private async followRename(rename: Rename): Promise<void> {
    const renamed = afterRename(this.document.uri, rename);
    const document = renamed && (await workspace.openTextDocument(renamed).then(undefined, () => undefined));
    if (document) await this.follow(document);
  }

  private async follow(document: TextDocument): Promise<void> {
    if (!sameUri(document.uri, this.document.uri)) {
      this.lastGood = null;
      this.turnTo(document.uri);
    }
    this.document = document;
    const reading = await settledReading(document);
    const game =
      reading?.game && (reading.isPuzzle ? reading.game : await this.events.asLoaded(document, reading.game));
    if (!reading || document !== this.document || this.isClosed || reading !== readingOf(document)) return;
    const caret = window.visibleTextEditors.find((editor) => editor.document === document)?.selection.start;
    if (game) [this.lastGood, this.isPuzzle] = [game, reading.isPuzzle];
    this.cursor = (caret && entryNear(reading, caret.line, caret.character)?.cell) ?? null;
    this.unlisted = null;
    this.page.panel.title = t('Preview {0}', nameOf(document.uri));
    this.draw();
  }

  private handle(intent: Intent): void {
    const { lastGood, cursor } = this;
    if (intent.type === 'press') this.goTo(intent.cell, false);
    else if (intent.type === 'pressCursor' && cursor) this.goTo(cursor, false);
    else if (intent.type === 'step' && lastGood)
      this.goTo(stepCursor(lastGood, cursor ?? { x: 0, y: 0 }, intent.dx, intent.dy), true);
    else if (intent.type === 'command' && intent.command === 'load') guarded(() => this.load());
    this.draw();
  }

  /** Load leaves the keyboard in the file, but whoever presses this button wants to play. */
  private async load(): Promise<void> {
    const { ok } = await runCommand('load', this.document.uri);
    if (ok) await runCommand('openBoard');
  }

  private goTo(cell: Cell, preserveFocus: boolean): void {
    const span = spanOfCell(readingOf(this.document), cell);
    this.cursor = cell;
    this.unlisted = span ? null : cell;
    if (span) void reveal(this.document.uri, span, preserveFocus, ViewColumn.One);
  }

  private draw(): void {
    const { lastGood: game, cursor, unlisted } = this;
    const reading = readingOf(this.document);
    const error = reading.problems.find(isError);
    const onBoard = game && cursor && zoneOf(game.rules, cursor) !== 'outside' ? cursor : null;
    this.page.draw(() => ({
      type: 'preview',
      view: {
        position: game && {
          board: boardView(
            game,
            onBoard,
            runningScore(game, { given: this.isPuzzle ? cluesOf(game).at(-1)?.row : undefined }),
          ),
          secret: this.isPuzzle ? game.secret.map(() => null) : game.secret,
        },
        problem: error ? describeWithLine(error) : null,
        note: game && unlisted ? t('No line is about this cell ({0}).', cellName(game.rules, unlisted)) : '',
        warning: staleRows(reading)?.message ?? '',
      },
    }));
  }
}
