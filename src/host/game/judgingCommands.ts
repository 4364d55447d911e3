import { rowForGuess } from '../../board/aids';
import { zoneOf } from '../../core/cells';
import { rowAt } from '../../core/game';
import { JUDGE_TRAITS, JUDGES, tally, type Judge, type Mark } from '../../core/judges';
import type { Move } from '../../core/moves';
import { fail } from '../../core/result';
import { countedAs } from '../../formats/gameResult';
import { t } from '../../l10n';
import type { Session } from '../../session';
import { judgedAllSentence, rowsToJudge } from '../../wording/changes';
import { figureName, judgeRule } from '../../wording/names';
import { repeatWarning, ruledOutSentence } from '../../wording/results';
import { endingSentence, verdictSentence } from '../../wording/verdicts';
import type { Board } from '../board/boardPanel';
import { askCode, judgeArgument, objectArgument, readCode, rowArgument, rowToJudge } from '../commands/arguments';
import type { CommandLock } from '../commands/commandQueue';
import type { Command, Commands } from '../commands/run';
import { orRefuse } from '../refusal';

export function judgingCommands(
  session: Session,
  board: Board,
): Commands<
  'guess' | 'judgeRow' | 'niceJudge' | 'friendJudge' | 'judgeCurrentRow' | 'judgeAllRows' | 'chooseJudge' | 'moveJudge'
> {
  /** With the board out of sight, the verdict also has to tell of the ending. */
  function report(sentence: () => string, moves: Move[]): void {
    const wasOver = session.isOver;
    const game = orRefuse(session.dispatch(...moves));
    board.say(sentence(), wasOver ? null : endingSentence(...countedAs(game, session.gameNotes)));
  }

  function judgeRow(judge: Judge, row: number, ...first: Move[]): Partial<Record<Mark, number>> & { message?: string } {
    const ruledOut = (): string | undefined => ruledOutSentence(session.game, row, session.gameNotes);
    report(() => ruledOut() ?? verdictSentence(session.game, row), [...first, { type: 'judge', row, judge }]);
    const { exact, misplaced } = tally(rowAt(session.game, row).verdict?.marks ?? []);
    const message = ruledOut();
    return { exact, ...(JUDGE_TRAITS[judge].tellsMisplaced && { misplaced }), ...(message && { message }) };
  }

  const askRow = (given: unknown, lock: CommandLock, judge: Judge): Promise<number> =>
    rowArgument(
      given,
      lock,
      session.game,
      t('Which row shall {0} judge?', figureName(judge)),
      rowToJudge(session.game),
    );

  const judgeRowBy =
    (judge: Judge): Command =>
    async (given, lock) =>
      judgeRow(judge, await askRow(given, lock, judge));

  const askJudge = (given: unknown, lock: CommandLock, likely = session.activeJudge): Promise<Judge> =>
    judgeArgument(given, lock, session.game.rules, likely);

  const standBeside = (judge: Judge, y: number): Move => ({
    type: 'stand',
    figure: judge,
    cell: { x: session.game.rules.pegs, y },
  });
  const isBesideRow = (judge: Judge): boolean => zoneOf(session.game.rules, session.game.stands[judge]) !== 'top';

  return {
    judgeRow: judgeRowBy('judge'),
    niceJudge: judgeRowBy('nice'),
    friendJudge: judgeRowBy('friend'),

    async guess(given, lock) {
      const emptyRow = (): number => rowForGuess(session) ?? orRefuse(fail({ code: 'noEmptyRow' }));
      const text =
        given ??
        (await askCode(lock, session.game.rules, t('Your guess for row {0}:', emptyRow()), {
          warn: (pegs) => repeatWarning(session.game, emptyRow(), pegs),
        }));
      const pegs = readCode(text, session.game.rules);
      const row = emptyRow();
      return { row, ...judgeRow(session.activeJudge, row, { type: 'fill', row, pegs }) };
    },

    async judgeCurrentRow(given, lock) {
      const judge = await askJudge(given, lock, [session.activeJudge, ...JUDGES].find(isBesideRow));
      if (isBesideRow(judge)) return judgeRow(judge, session.game.stands[judge].y);
      if (given !== undefined) return orRefuse(fail({ code: 'judgeAtHome', figure: judge }));
      const row = await askRow(undefined, lock, judge);
      return judgeRow(judge, row, standBeside(judge, row));
    },

    async judgeAllRows(given, lock) {
      const judge = await askJudge(given, lock);
      const { game: before, gameNotes } = session;
      const { full, unfinished } = rowsToJudge(before, gameNotes.given);
      const sentence = (): string => judgedAllSentence(before, session.game, judge, gameNotes.given);
      report(
        sentence,
        full.map((row) => ({ type: 'judge', row, judge })),
      );
      return { judged: full, unfinished, message: sentence() };
    },

    async chooseJudge(given, lock) {
      const judge = await askJudge(given, lock);
      orRefuse(session.chooseJudge(judge));
      board.say(t('{0} judges now. {1}', figureName(judge), judgeRule(session.game.rules, judge)));
      return undefined;
    },

    async moveJudge(given, lock) {
      const wanted = objectArgument(given, '{ "judge": "nice", "row": 2 }');
      const judge = await askJudge(wanted.judge, lock);
      const question = t('Beside which row shall {0} stand?', figureName(judge));
      const row = await rowArgument(wanted.row, lock, session.game, question, rowToJudge(session.game));
      orRefuse(session.dispatch(standBeside(judge, row)));
      board.say(t('{0} stands beside row {1}.', figureName(judge), row));
      return undefined;
    },
  };
}
