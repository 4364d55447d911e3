/** The daily game, the copied result and the statistics. */
import { Disposable, env, ViewColumn, window, type Uri } from 'vscode';
import { DAILY_RULES, dailySecret, dateOf, isDate } from '../../core/chance';
import { newGame } from '../../core/game';
import { hasBalloons, rowLimitOf } from '../../core/rules';
import { endedGame } from '../../formats/gameResult';
import { dailyId, streakOf, totalsOf } from '../../formats/statistics';
import { t } from '../../l10n';
import type { StatisticsView } from '../../protocol';
import type { Session } from '../../session';
import { quote } from '../../wording/problems';
import { resultText } from '../../wording/results';
import type { Board } from '../board/boardPanel';
import { objectArgument } from '../commands/arguments';
import type { Commands } from '../commands/run';
import { guarded } from '../faults';
import { confirm, notify } from '../notify';
import { Refusal } from '../refusal';
import { loadPage, type Page } from '../webviewPage';
import type { Records } from './records';

export function recordCommands(
  extensionUri: Uri,
  session: Session,
  board: Board,
  records: Records,
): Commands<'dailyGame' | 'copyResult' | 'showStatistics'> {
  let page: Page | undefined;

  async function draw(): Promise<StatisticsView> {
    const statistics = await records.read();
    const tallies = statistics.tallies.map((tally) => ({
      ...tally,
      ...totalsOf([tally]),
      rowLimit: hasBalloons(tally.rules) ? null : rowLimitOf(tally.rules),
    }));
    const view = { tallies, ...totalsOf(tallies), streak: streakOf(statistics, dateOf(new Date())) };
    page?.draw(() => ({ type: 'statistics', view }));
    return view;
  }

  async function clear(): Promise<void> {
    if (await confirm(t('Clear the statistics and the streak?'), t('This cannot be undone.'), t('Clear')))
      records.clear();
    await draw();
  }

  return {
    async dailyGame(given) {
      const today = dateOf(new Date());
      const { date = today } = objectArgument(given, '{ "date": "2026-01-31" }');
      if (!isDate(date)) throw new Refusal(t('{0} is not a date; write it as YYYY-MM-DD.', quote(date)));
      if (date > today) throw new Refusal(t('The daily game of {0} is not out yet.', date));
      const game = newGame(DAILY_RULES, dailySecret(date));
      if (date < today) session.challenges.start(game, { daily: date, isPractice: true });
      else {
        const attempt = await records.dailyAttempt(date);
        session.challenges.start(attempt?.game ?? game, { ...attempt?.notes, daily: date }, dailyId(date));
      }
      await records.settled;
      board.show();
      if (!session.isChallenge) board.note(t('You have played today’s game. The next one comes tomorrow.'));
    },

    async copyResult() {
      await records.settled;
      const ended = session.hasGame && endedGame(session.gameNotes, session.game.rules);
      if (!ended) throw new Refusal(t('The result comes after the game; finish it or give up first.'));
      const text = resultText(ended, session.gameNotes);
      // A browser may refuse the clipboard.
      await env.clipboard.writeText(text).then(
        () => board.say(t('The result is copied. It shows no pegs.')),
        () => notify('info', text),
      );
      return { text };
    },

    async showStatistics() {
      page ??= loadPage(
        window.createWebviewPanel('mastermind.statistics', t('Statistics'), ViewColumn.Active),
        extensionUri,
        ({ type }) => (type === 'clearStatistics' ? clear() : draw()),
        Disposable.from(session.onChange((change) => guarded(() => change === 'end' && draw()))),
        new Disposable(() => (page = undefined)),
      );
      page.panel.reveal();
      const { played, won, streak } = await draw();
      return { played, won, streak };
    },
  };
}
