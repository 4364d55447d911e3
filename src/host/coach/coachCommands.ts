import type { Solver } from '../../coach/solver';
import { secondsLeft } from '../../coach/timeLeft';
import { formatCode, isFull } from '../../core/code';
import { rowAt, rowsWhere } from '../../core/game';
import { fail } from '../../core/result';
import { ANIMALS, CLASSIC, parseRules, type Rules } from '../../core/rules';
import { countOf, isOneOf } from '../../core/values';
import { t } from '../../l10n';
import type { Session } from '../../session';
import { estimatedSeconds, isTooSlow, mostColorsForOptimal, STRATEGIES } from '../../solver/limits';
import { timeLeftSentence } from '../../wording/durations';
import { figureName, listOf, rulesTitle, strategyName } from '../../wording/names';
import { quote } from '../../wording/problems';
import type { Board } from '../board/boardPanel';
import { judgeArgument, objectArgument, rowArgument } from '../commands/arguments';
import { answered, pick } from '../commands/ask';
import type { CommandLock } from '../commands/commandQueue';
import type { Commands } from '../commands/run';
import { confirm } from '../notify';
import { withProgress } from '../progress';
import { Cancelled, orRefuse, Refusal } from '../refusal';

export function coachCommands(
  session: Session,
  board: Board,
  solver: Solver,
): Commands<'toggleCoach' | 'hint' | 'explainRow' | 'reviewGame' | 'youBeTheJudge' | 'compareStrategies'> {
  const { coach } = board;
  let secretShownIn: string | undefined;

  const boardChanged = (): Refusal => new Refusal(t('The board changed while the coach was thinking; ask again.'));

  async function compareAll(lock: CommandLock): Promise<Record<string, unknown>> {
    const boards = [session.game.rules, ANIMALS, CLASSIC, { ...CLASSIC, pegs: 5, colors: 8 }];
    const choices = new Map(boards.map((rules) => [rulesTitle(rules), { value: rules, label: rulesTitle(rules) }]));
    const rules = await pick<Rules>(lock, t('Compare the strategies on which board?'), [...choices.values()]);
    const warning = coach.comparison.warningFor(rules);
    if (warning) await answered(lock, confirm(t('Start the comparison?'), warning, t('Start the Comparison')));
    coach.open('compare');
    board.reveal();
    const results = await lock.releaseWhile(coach.comparison.run(rules));
    if (!results) throw new Cancelled();
    return { results };
  }

  return {
    toggleCoach() {
      if (coach.isOpen && board.isVisible) coach.close();
      else {
        orRefuse(session.permit('clues'));
        coach.open('clues');
        board.reveal();
      }
    },

    async hint(_, lock) {
      const { rules } = session.game;
      orRefuse(session.permit('hint'));
      session.begin();
      coach.open('clues');
      board.reveal();
      const hint = await lock.releaseWhile(coach.deduction.findHint());
      if (hint === undefined) throw boardChanged();
      if (typeof hint === 'string') throw new Refusal(hint);
      session.noteHelp('hint');
      return { guess: formatCode(rules, hint.guess), remaining: hint.remaining };
    },

    async explainRow(given, lock) {
      orRefuse(session.permit('secret'));
      const likely = rowsWhere(session.game, (row) => row.verdict !== null).at(-1);
      const row = await rowArgument(given, lock, session.game, t('Which row shall be explained?'), likely);
      const { gameId, game } = session;
      const { pegs } = rowAt(game, row);
      if (!isFull(pegs)) orRefuse(fail({ code: 'rowNotFull', row, missing: countOf(pegs, null) }));
      if (!session.isOver && secretShownIn !== gameId) {
        const detail = t('The explanation shows the secret, and this game is not over yet.');
        await answered(lock, confirm(t('Show the secret?'), detail, t('Show It')));
        if (session.gameId !== gameId) throw boardChanged();
        secretShownIn = gameId;
      }
      orRefuse(session.permit('secret'));
      session.noteHelp('secret');
      coach.explain(row);
      board.reveal();
    },

    async reviewGame(_, lock) {
      if (!session.isOver) throw new Refusal(t('The review comes after the game; finish it or give up first.'));
      coach.open('review');
      board.reveal();
      await lock.releaseWhile(coach.review.refresh());
      return { message: coach.review.view().summary };
    },

    youBeTheJudge() {
      orRefuse(session.permit('hint'));
      coach.open('judge');
      board.reveal();
    },

    async compareStrategies(given, lock) {
      if (given === undefined) return compareAll(lock);
      const example = '{ "pegs": 4, "colors": 6, "judge": "nice", "strategy": "minimax" }';
      const { judge: named = 'nice', strategy = 'minimax', ...size } = objectArgument(given, example);
      const shape = orRefuse(parseRules(size));
      const judge = await judgeArgument(named, lock, shape, 'nice');
      if (!isOneOf(STRATEGIES, strategy))
        throw new Refusal(t('{0} is not a strategy; use {1}.', quote(strategy), listOf(STRATEGIES)));
      if (isTooSlow(shape, judge, strategy)) {
        const most = mostColorsForOptimal(judge, shape.pegs);
        throw new Refusal(
          t(
            'The optimal search would take minutes or more here; with {0} pegs and {1}, use at most {2} colours or another strategy.',
            shape.pegs,
            figureName(judge),
            most,
          ),
        );
      }
      const name = `${strategyName(strategy)} · ${figureName(judge)} · ${rulesTitle(shape)}`;
      const [began, estimate] = [Date.now(), estimatedSeconds(shape, judge, strategy)];
      const outcome = await withProgress(lock, name, ({ signal, onProgress: show }) => {
        const onProgress = (done: number): void =>
          show(done, timeLeftSentence(secondsLeft([{ estimate, done, spent: (Date.now() - began) / 1000 }], 1)));
        onProgress(0);
        return solver.run('playAll', { shape, judge, strategy }, { signal, onProgress });
      });
      board.say(t('{0}: {1} guesses over all secrets, {2} at worst.', name, outcome.total, outcome.worst));
      return { ...outcome };
    },
  };
}
