import { Disposable, ViewColumn, window, type Uri } from 'vscode';
import { t } from '../../l10n';
import type { MismatchView } from '../../protocol';
import { loadPage, type Page } from '../board/page';

/** Show on Board: one panel, reused for each failure. */
export class MismatchPanel {
  private page: Page | undefined;
  private view: MismatchView | undefined;

  constructor(private readonly extensionUri: Uri) {}

  show(view: MismatchView): void {
    this.view = view;
    this.page ??= loadPage(
      window.createWebviewPanel(
        'mastermind.mismatch',
        t('Expected and Actual'),
        window.activeTextEditor ? ViewColumn.Beside : ViewColumn.Active,
      ),
      this.extensionUri,
      () => this.draw(),
      new Disposable(() => (this.page = undefined)),
    );
    this.page.panel.reveal();
    this.draw();
  }

  private draw(): void {
    if (this.view) this.page?.post({ type: 'mismatch', view: this.view });
  }
}
