/** What is said about how a game was played. */
import { isFull } from '../core/code';
import { cluesOf, firstRowWhere, rowAt, triesOf, type Game } from '../core/game';
import type { Help } from '../core/help';
import { allows, marksFor, type Marks } from '../core/judges';
import { hasBalloons, type Rules } from '../core/rules';
import { sameItems } from '../core/values';
import { gameCodeOf } from '../formats/gameCode';
import { countedAs, orderOf } from '../formats/gameResult';
import type { GameNotes } from '../formats/gameNotes';
import { t } from '../l10n';
import { listOf, rulesTitle } from './names';
import { endingHeadline, marksPhrase, triesSentence } from './verdicts';

const helpName = (kind: Help): string =>
  ({
    cheat: t('a cheat'),
    hint: t('a hint'),
    clues: t('the coach’s clues'),
    secret: t('a look at the secret'),
    takeBack: t('a take-back'),
  })[kind];

/** Nothing is claimed for a board that came from a file. */
export function helpSentence({ help = [], startedAt }: GameNotes): string {
  if (help.length > 0) return t('With help: {0}.', listOf(help.map(helpName)));
  return startedAt === undefined ? t('It is not known whether this game had help.') : t('No help.');
}

/** For a move in a game that has its result. Null in any other. */
export function stillOverSentence(game: Game, notes: GameNotes): string | null {
  const headline = endingHeadline(...countedAs(game, notes));
  return headline && t('This game is still over, and its result stands: {0}', headline);
}

/** Empty for free play. */
export function modeTitle({ daily, isPractice, challenge, given, level, seed }: GameNotes): string {
  if (daily) return isPractice ? t('Daily game of {0}, for practice', daily) : t('Daily game of {0}', daily);
  if (given === undefined && challenge) return isPractice ? t('Challenge, for practice') : t('Challenge');
  if (given === undefined) return '';
  return level === undefined || seed === undefined ? t('Puzzle') : t('Puzzle {0}, level {1}', seed, level);
}

function markSigns(rules: Rules, marks: Marks): string {
  const signs = hasBalloons(rules) ? { exact: '🟠', misplaced: '🟡' } : { exact: '⚫', misplaced: '⚪' };
  return marks.map((mark) => (mark ? signs[mark] : '➖')).join('');
}

function clock(milliseconds: number): string {
  const seconds = Math.max(0, Math.round(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Empty unless the game's start and end are both known. */
export const timeTaken = ({ startedAt, result: { endedAt } = {} }: GameNotes): string =>
  startedAt === undefined || endedAt === undefined ? '' : t('Time: {0}', clock(endedAt - startedAt));

/** It holds no peg, so it spoils nothing. */
export function resultText(game: Game, notes: GameNotes): string {
  const code = (notes.challenge && gameCodeOf(game, notes)) ?? '';
  const time = timeTaken(notes);
  return [
    ['Mastermind', `${modeTitle(notes)} ${code}`.trim(), rulesTitle(game.rules)].filter(Boolean).join(' · '),
    ...triesOf(game, orderOf(notes)).map(({ verdict }) => markSigns(game.rules, verdict.marks)),
    [triesSentence(game, orderOf(notes)), time].filter(Boolean).join(' · '),
    helpSentence(notes),
  ].join('\n');
}

/** Why a puzzle's wrong answer cannot be the secret. */
export function ruledOutSentence(game: Game, row: number, { given }: GameNotes): string | undefined {
  const { pegs } = rowAt(game, row);
  if (given === undefined || row <= given || !isFull(pegs)) return undefined;
  const clue = cluesOf(game).find((other) => other.row <= given && !allows(other.verdict, other.guess, pegs));
  if (!clue) return undefined;
  const judge = clue.verdict.judge ?? 'nice';
  const [would, did] = [marksFor(judge, pegs, clue.guess), clue.verdict.marks].map((marks) =>
    marksPhrase(game.rules, marks, judge),
  );
  return t(
    'Row {0} rules that out: if it were the secret, row {0} would have earned {1}, but it earned {2}.',
    clue.row,
    would ?? '',
    did ?? '',
  );
}

/** For a row that waits for its verdict. */
export function repeatWarning(game: Game, row: number, pegs = rowAt(game, row).pegs): string | undefined {
  if (rowAt(game, row).verdict || !isFull(pegs)) return undefined;
  const earlier = firstRowWhere(game, (other) => other.verdict !== null && sameItems(other.pegs, pegs));
  return earlier === undefined ? undefined : t('Row {0} already holds this guess.', earlier);
}
