/** Commands that end a game, or go back to its start. */
import { t } from '../../l10n';
import type { Session } from '../../session';
import { joined } from '../../wording/changes';
import { stillOverSentence } from '../../wording/results';
import { endingSentence } from '../../wording/verdicts';
import type { Board } from '../board/boardPanel';
import { answered } from '../commands/ask';
import type { Commands } from '../commands/run';
import { confirm } from '../notify';
import { orRefuse, Refusal } from '../refusal';

export function endingCommands(
  session: Session,
  board: Board,
): Commands<'giveUp' | 'askToGiveUp' | 'restart' | 'playForPractice'> {
  function giveUp(): { message: string } {
    const message = endingSentence(orRefuse(session.dispatch({ type: 'giveUp' }))) ?? '';
    board.say(message);
    return { message };
  }

  return {
    giveUp,

    /** The palette's Give Up. A command cannot tell a person from a program, so each has its own. */
    async askToGiveUp(_, lock) {
      const { gameId, gameNotes, isChallenge } = session;
      if (!isChallenge) return giveUp();
      const isToday = gameNotes.daily !== undefined && !gameNotes.isPractice;
      const question = isToday ? t('Give up the daily game?') : t('Give up this challenge?');
      const detail = isToday
        ? t('It shows the secret and ends your streak. Only this attempt counts.')
        : t('It shows the secret, and cannot be undone.');
      await answered(lock, confirm(question, detail, t('Give Up')));
      if (session.gameId !== gameId) throw new Refusal(t('Another game is on the board now.'));
      return giveUp();
    },

    restart() {
      const { given } = session.gameNotes;
      const game = orRefuse(session.dispatch({ type: 'restart', keep: given }));
      const done = given
        ? t('Exactly one code fits these rows. Put it in the next row.')
        : t('Same secret, empty board.');
      board.say(joined(done, stillOverSentence(game, session.gameNotes)));
    },

    playForPractice() {
      if (!session.isFinishedChallenge)
        throw new Refusal(t('Only a finished challenge or daily game is played again for practice.'));
      session.challenges.practise(session.game, session.gameNotes);
      board.show();
      board.note(t('The same secret, for practice. This go does not count.'));
    },
  };
}
