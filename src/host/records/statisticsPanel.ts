import { Disposable, ViewColumn, window, type Uri, type WebviewPanel } from 'vscode';
import { dateOf } from '../../core/chance';
import { hasBalloons, rowLimitOf } from '../../core/rules';
import { streakOf, totalsOf } from '../../formats/statistics';
import { t } from '../../l10n';
import type { StatisticsView } from '../../protocol';
import type { Session } from '../../session';
import { guarded } from '../faults';
import { confirm } from '../notify';
import { STATISTICS_VIEW_TYPE } from '../wake';
import { loadPage, type Page } from '../webviewPage';
import { closeSleepingTabs, webviewTabs } from '../webviewTabs';
import type { Records } from './records';

/** The one tab with the statistics. */
export class StatisticsPanel {
  private page: Page | undefined;

  constructor(
    private readonly extensionUri: Uri,
    private readonly session: Session,
    private readonly records: Records,
  ) {}

  show(): Promise<StatisticsView> {
    if (this.page) this.page.panel.reveal();
    else {
      const sleeping = webviewTabs(STATISTICS_VIEW_TYPE);
      this.adopt(window.createWebviewPanel(STATISTICS_VIEW_TYPE, t('Statistics'), ViewColumn.Active));
      closeSleepingTabs(sleeping);
    }
    return this.draw();
  }

  /** Takes the tab that a reload has brought back, unless there is one already. */
  revive(panel: WebviewPanel): void {
    if (this.page) panel.dispose();
    else this.adopt(panel);
  }

  private adopt(panel: WebviewPanel): void {
    this.page = loadPage(
      panel,
      this.extensionUri,
      ({ type }) => (type === 'clearStatistics' ? this.clear() : this.draw()),
      Disposable.from(this.session.onChange((change) => guarded(() => change === 'end' && this.draw()))),
      new Disposable(() => (this.page = undefined)),
    );
  }

  private async draw(): Promise<StatisticsView> {
    const statistics = await this.records.read();
    const tallies = statistics.tallies.map((tally) => ({
      ...tally,
      ...totalsOf([tally]),
      rowLimit: hasBalloons(tally.rules) ? null : rowLimitOf(tally.rules),
    }));
    const view = { tallies, ...totalsOf(tallies), streak: streakOf(statistics, dateOf(new Date())) };
    this.page?.draw(() => ({ type: 'statistics', view }));
    return view;
  }

  private async clear(): Promise<void> {
    if (await confirm(t('Clear the statistics and the streak?'), t('This cannot be undone.'), t('Clear')))
      this.records.clear();
    await this.draw();
  }
}
