import { Uri } from 'vscode';
import { scoreText, shownRows } from '../../board/view';
import { triesOf } from '../../core/game';
import { hasBalloons } from '../../core/rules';
import { gameScore, rowScores } from '../../core/score';
import { countedAs } from '../../formats/gameResult';
import { t } from '../../l10n';
import type { Session } from '../../session';
import { listOf } from '../../wording/names';
import type { Board } from '../board/boardPanel';
import type { CommandLock } from '../commands/commandQueue';
import type { Commands } from '../commands/run';
import type { GameFolder } from '../files/folder';
import type { Highscores } from '../files/highscoreStore';
import { notify } from '../notify';
import { fileTitle, hasSeveralFolders } from '../files/disk';
import { Cancelled, Refusal } from '../refusal';

export function scoreCommands(
  session: Session,
  board: Board,
  folder: GameFolder,
  highscores: Highscores,
): Commands<'showScore' | 'updateHighscores'> {
  async function record(lock: CommandLock): Promise<number[]> {
    const { game, scoreHolder, recordableScore } = session;
    return highscores.record(await folder.resolve(lock), game.rules, scoreHolder, recordableScore);
  }

  function withCaveat(sentence: string): string {
    const { game, recordableScore } = session;
    if (recordableScore === gameScore(game)) return sentence;
    if (session.gameNotes.given && session.gameNotes.finalScore === undefined)
      return `${sentence} ${t('A puzzle’s own rows do not count for the high scores.')}`;
    return `${sentence} ${t('You had scored {0} before the secret was shown. Only that counts for the high scores.', recordableScore)}`;
  }

  return {
    async showScore(_, lock) {
      const { game, gameNotes } = session;
      const [message, help] = [scoreText(game, gameNotes), gameNotes.help ?? []];
      board.showScore();
      board.say(withCaveat(message));
      if (!hasBalloons(game.rules)) {
        return {
          score: triesOf(...countedAs(game, gameNotes)).length,
          message,
          help,
          rowScores: rowScores(game).slice(0, shownRows(game)),
        };
      }
      try {
        await record(lock);
      } catch (error) {
        // The score stands even if it cannot be recorded.
        if (!(error instanceof Refusal)) throw error;
        if (!(error instanceof Cancelled)) notify('warning', error.message, ...error.actions);
      }
      return { score: gameScore(game), message, help, rowScores: rowScores(game) };
    },

    async updateHighscores(_, lock) {
      if (!hasBalloons(session.game.rules)) {
        throw new Refusal(t('Only a game with balloons has high scores. In this game, Show Score counts your tries.'));
      }
      const scores = await record(lock);
      const file = hasSeveralFolders() && folder.known && fileTitle(Uri.joinPath(folder.known, 'highscore.txt'));
      board.say(withCaveat(file ? t('{0}: {1}.', file, listOf(scores)) : t('High scores: {0}.', listOf(scores))));
      return { highscores: scores };
    },
  };
}
