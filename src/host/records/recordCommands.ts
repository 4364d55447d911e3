/** The daily game, the copied result and the statistics. */
import { env } from 'vscode';
import { DAILY_RULES, dailySecret, dateOf, isDate } from '../../core/chance';
import { newGame } from '../../core/game';
import { endedGame } from '../../formats/gameResult';
import { dailyId } from '../../formats/statistics';
import { t } from '../../l10n';
import type { Session } from '../../session';
import { quote } from '../../wording/problems';
import { resultText } from '../../wording/results';
import type { Board } from '../board/boardPanel';
import { objectArgument } from '../commands/arguments';
import type { Commands } from '../commands/run';
import { notify } from '../notify';
import { Refusal } from '../refusal';
import type { Records } from './records';
import type { StatisticsPanel } from './statisticsPanel';

export function recordCommands(
  session: Session,
  board: Board,
  records: Records,
  statistics: StatisticsPanel,
): Commands<'dailyGame' | 'copyResult' | 'showStatistics'> {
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
      if (session.isOver) board.note(t('You have played today’s game. The next one comes tomorrow.'));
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
      const { played, won, streak } = await statistics.show();
      return { played, won, streak };
    },
  };
}
