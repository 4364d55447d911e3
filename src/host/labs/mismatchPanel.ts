import { Disposable, window, type Uri } from 'vscode';
import { messageOf } from '../../checker/render';
import { t } from '../../l10n';
import { loadPage, type Page } from '../webviewPage';
import { sideColumn } from './columns';
import { mismatchOf } from './sceneViews';
import type { CheckedTest } from './testTree';

/** Show on Board: one panel, reused for each failure. */
export class MismatchPanel {
  private page: Page | undefined;
  private test: CheckedTest | undefined;

  constructor(private readonly extensionUri: Uri) {}

  show(test: CheckedTest): void {
    this.test = test;
    this.page ??= loadPage(
      window.createWebviewPanel('mastermind.mismatch', t('Expected and Actual'), sideColumn()),
      this.extensionUri,
      () => this.draw(),
      new Disposable(() => (this.page = undefined)),
    );
    this.page.panel.reveal();
    this.draw();
  }

  /** After another run, it shows the test's new failure or closes. */
  follow(failures: ReadonlyMap<string, CheckedTest>): void {
    this.test = this.test && failures.get(this.test.id);
    this.draw();
  }

  private draw(): void {
    const result = this.test?.result;
    const boards = result && mismatchOf(result);
    if (!boards) this.page?.panel.dispose();
    else
      this.page?.draw(() => ({
        type: 'mismatch',
        view: { ...boards, title: result.name, message: messageOf(result) },
      }));
  }
}
