/** Commands that change the board without judging it. */
import { zoneOf } from '../../core/cells';
import { formatCode, parsePegs, type Pegs } from '../../core/code';
import { rowAt, rowsWhere, type Game } from '../../core/game';
import type { Move } from '../../core/moves';
import type { Problem } from '../../core/problem';
import { fail, ok, type Result } from '../../core/result';
import type { Rules } from '../../core/rules';
import { times } from '../../core/values';
import { t } from '../../l10n';
import type { Session } from '../../session';
import { clearedSentence, joined, placedSentence } from '../../wording/changes';
import { pegNames } from '../../wording/names';
import { describeProblem, pegChoices, quote } from '../../wording/problems';
import { stillOverSentence } from '../../wording/results';
import { cheatSentence } from '../../wording/verdicts';
import type { Board } from '../board/boardPanel';
import { emptyCellArgument, objectArgument, rowArgument } from '../commands/arguments';
import { askText } from '../commands/ask';
import type { Commands } from '../commands/run';
import { orRefuse, Refusal } from '../refusal';

export function editingCommands(
  session: Session,
  board: Board,
): Commands<'placePegs' | 'clearBalloons' | 'clearAllBalloons' | 'cheat' | 'superCheat' | 'undo' | 'redo'> {
  /** A puzzle's own rows are not the player's to clear. */
  const judgedRows = (): number[] =>
    rowsWhere(session.game, (row) => row.verdict !== null).filter((row) => row > (session.gameNotes.given ?? 0));
  const naughtyIsOut = (): boolean => zoneOf(session.game.rules, session.game.stands.naughty) === 'play';

  function change(moves: Move[], sentence: (before: Game, after: Game) => string): undefined {
    const before = session.game;
    board.say(sentence(before, orRefuse(session.dispatch(...moves))));
  }

  function travel(way: 'undo' | 'redo', done: string): undefined {
    const { gameId } = session;
    const game = orRefuse(session[way]());
    const isOtherGame = session.gameId !== gameId;
    board.say(
      joined(done, isOtherGame ? t('Another game is on the board now.') : stillOverSentence(game, session.gameNotes)),
    );
  }

  return {
    async placePegs(given, lock) {
      const wanted = objectArgument(given, '{ "row": 1, "pegs": "w.e" }');
      const row = await rowArgument(wanted.row, lock, session.game, t('Which row?'), board.cursor.y);
      const { rules } = session.game;
      const text =
        wanted.pegs ??
        (await askText(lock, {
          prompt: t('Pegs for row {0}, with a dot for an empty cell: {1}', row, pegChoices(rules)),
          value: formatCode(rules, rowAt(session.game, row).pegs),
          check: (typed) => {
            const pegs = parseRow(rules, typed);
            return pegs.ok ? undefined : describeProblem(pegs.problem);
          },
        }));
      if (typeof text !== 'string')
        throw new Refusal(t('{0} is not a code; give text such as “{1}”.', quote(text), 'w.e'));
      const pegs = orRefuse(parseRow(session.game.rules, text));
      change([{ type: 'fill', row, pegs }], (before, after) => placedSentence(before, after, row));
    },

    async clearBalloons(given, lock) {
      const row = await rowArgument(given, lock, session.game, t('Which row shall be cleared?'), judgedRows().at(-1));
      change([{ type: 'clearMarks', row }], clearedSentence);
    },

    clearAllBalloons() {
      change(
        judgedRows().map((row) => ({ type: 'clearMarks', row })),
        (before, after) => clearedSentence(before, after, session.gameNotes.given),
      );
    },

    async cheat(given, lock) {
      const where = given ?? (naughtyIsOut() ? session.game.stands.naughty : undefined);
      const cell = await emptyCellArgument(where, lock, session.game, board.cursor);
      change([{ type: 'cheat', cell }], (_, after) => cheatSentence(after, cell.y, cell.x));
    },

    async superCheat(given, lock) {
      const where = given ?? (naughtyIsOut() ? session.game.stands.naughty.y : undefined);
      const row = await rowArgument(where, lock, session.game, t('Which row shall become the secret?'), board.cursor.y);
      change([{ type: 'superCheat', row }], (_, after) => cheatSentence(after, row, null));
    },

    undo: () => travel('undo', t('Undone.')),
    redo: () => travel('redo', t('Redone.')),
  };
}

/** Pegs with dots for gaps. A short row ends in empty cells. */
function parseRow(rules: Rules, text: string): Result<Pegs, Problem> {
  const pegs: (number | null)[] = [];
  for (const part of text.split(/([.。])/)) {
    const parsed = /^[.。]$/.test(part) ? ok([null]) : parsePegs(rules, part, pegNames(rules));
    if (!parsed.ok) return parsed;
    pegs.push(...parsed.value);
  }
  if (pegs.length > rules.pegs) return fail({ code: 'wrongLength', length: pegs.length, rules });
  return ok(times(rules.pegs, (index) => pegs[index] ?? null));
}
