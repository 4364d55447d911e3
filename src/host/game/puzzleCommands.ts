import type { Solver } from '../../coach/solver';
import { formatCode } from '../../core/code';
import { cluesOf, newGame } from '../../core/game';
import { tally } from '../../core/judges';
import { play, type Move } from '../../core/moves';
import { CLASSIC, parseRules } from '../../core/rules';
import { t } from '../../l10n';
import type { Session } from '../../session';
import { MOST_PUZZLE_CODES, type Level } from '../../solver/puzzle';
import { grouped } from '../../wording/names';
import { quote } from '../../wording/problems';
import type { Board } from '../board/boardPanel';
import { objectArgument } from '../commands/arguments';
import { pick } from '../commands/ask';
import type { CommandLock } from '../commands/commandQueue';
import type { Commands } from '../commands/run';
import type { Editions } from '../files/editions';
import { orRefuse, Refusal } from '../refusal';

const SEEDS = 100_000;

const askLevel = (lock: CommandLock, likely?: number): Promise<number> =>
  pick(
    lock,
    t('How hard a puzzle?'),
    [
      t('One row at a time is enough'),
      t('You also have to count the pegs of each kind'),
      t('Rows have to be weighed against each other'),
    ].map((detail, index) => ({ value: index + 1, label: t('Level {0}', index + 1), detail })),
    likely,
  );

const isLevel = (given: unknown): given is Level => given === 1 || given === 2 || given === 3;

export const puzzleCommands = (
  session: Session,
  board: Board,
  solver: Solver,
  editions: Editions,
): Commands<'newPuzzle'> => ({
  async newPuzzle(given, lock) {
    const wanted = objectArgument(given, '{ "rules": "classic", "level": 2, "seed": 7 }');
    const rules = wanted.rules === undefined ? CLASSIC : orRefuse(parseRules(wanted.rules, editions.lastRead));
    const { seed = Math.floor(Math.random() * SEEDS) } = wanted;
    const level = given === undefined ? await askLevel(lock, session.gameNotes.level) : (wanted.level ?? 1);
    if (!isLevel(level)) throw new Refusal(t('{0} is not a level; use 1, 2 or 3.', quote(level)));
    if (typeof seed !== 'number' || !Number.isSafeInteger(seed))
      throw new Refusal(t('{0} is not a seed; give a whole number.', quote(seed)));
    if (rules.colors ** rules.pegs > MOST_PUZZLE_CODES)
      throw new Refusal(
        t('Puzzles are made for up to {0} codes; use fewer pegs or colours.', grouped(MOST_PUZZLE_CODES)),
      );
    const puzzle = await solver.run('puzzle', { rules, level, seed });
    if (!puzzle)
      throw new Refusal(
        t('No puzzle of level {0} was found for these rules; try another level or a larger board.', level),
      );
    const moves = puzzle.guesses.flatMap((pegs, index): Move[] => [
      { type: 'fill', row: index + 1, pegs },
      { type: 'judge', row: index + 1, judge: 'nice' },
    ]);
    const game = orRefuse(play(newGame(rules, puzzle.secret), moves));
    session.startFrom(game, { given: puzzle.guesses.length, level, seed });
    board.show();
    board.note(t('Exactly one code fits these rows. Put it in the next row.'));
    return {
      seed,
      clues: cluesOf(game).map(({ guess, verdict }) => ({ guess: formatCode(rules, guess), ...tally(verdict.marks) })),
    };
  },
});
