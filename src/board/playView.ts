import { zoneOf, type Cell } from '../core/cells';
import { isUsed, rowsWhere, rowAt, statusOf, type Game } from '../core/game';
import { JUDGE_TRAITS, JUDGES } from '../core/judges';
import { hasBalloons, rowLimitOf } from '../core/rules';
import { countOf } from '../core/values';
import type { GameNotes } from '../formats/gameNotes';
import { t } from '../l10n';
import type { BoardView, PlayView } from '../protocol';
import type { Session } from '../session';
import { boardTitle } from '../wording/endings';
import { repeatWarning } from '../wording/results';
import { verdictSentence } from '../wording/verdicts';
import { heldCells } from './aids';
import { endingView } from './endingView';
import { boardView, runningScore, scoreText } from './view';

const JUDGE_KEYS = Object.fromEntries(JUDGES.map((judge) => [JUDGE_TRAITS[judge].letter, judge]));

/** What the play screen shows besides the session. */
interface Surroundings extends Pick<PlayView, 'notice' | 'isCrossing' | 'highscores'> {
  /** Null while the board rests. */
  readonly cursor: Cell | null;
  readonly shownScore: string | null;
  readonly isRecorded: boolean;
}

export function playView(session: Session, surroundings: Surroundings): PlayView {
  const { cursor, notice, shownScore, isCrossing, highscores, isRecorded } = surroundings;
  const { game, gameId, activeJudge, canUndo, canRedo, isChallenge, gameNotes: notes } = session;
  const { rules } = game;
  const warning = cursor && repeatWarning(game, cursor.y);
  const scoreShown = shownScore !== null && shownScore === scoreText(game, notes);
  const board = boardView(game, cursor, scoreShown ? shownScore : runningScore(game, notes));
  return {
    gameId,
    board: { ...withoutSpareRoom(board, game, notes), held: cursor ? heldCells(game, cursor.y, notes.held) : [] },
    mode: boardTitle(notes),
    isChallenge,
    crossed: notes.crossed ?? [],
    isCrossing,
    activeJudge,
    judgeKeys: JUDGE_KEYS,
    canCheat: zoneOf(rules, game.stands.naughty) === 'play',
    rowLimit: rowLimitOf(rules),
    scoreShown,
    highscores: hasBalloons(rules) ? highscores : null,
    ending: endingView(game, notes, hasBalloons(rules) && session.recordableScore > 0 && !isRecorded),
    notice: notice ?? (warning ? { text: warning, tone: 'problem' } : null),
    prompt: cursor ? promptFor(game, cursor.y) : '',
    canUndo,
    canRedo,
  };
}

export const hidesCharacters = ({ stands }: Game, { challenge, given }: GameNotes): boolean =>
  (challenge ?? given) !== undefined && Object.values(stands).every(({ y }) => y === 0);

/** A challenge or a puzzle needs no characters, and a puzzle no rows beyond the next. */
function withoutSpareRoom(board: BoardView, game: Game, notes: GameNotes): BoardView {
  const { challenge, given } = notes;
  if (challenge === undefined && given === undefined) return board;
  const reached = Math.max(rowsWhere(game, isUsed).at(-1) ?? 0, board.cursor?.y ?? 0);
  const rows = given === undefined ? board.rows : board.rows.slice(0, reached + 1);
  return {
    ...board,
    rows,
    given,
    rowsInSight: Math.min(board.rowsInSight, rows.length),
    hidesCharacters: hidesCharacters(game, notes),
  };
}

/** What to do next, for the moments when nothing else has been said. */
function promptFor(game: Game, row: number): string {
  const { pegs, verdict } = rowAt(game, row);
  const missing = countOf(pegs, null);
  if (row === 0 || statusOf(game) !== 'playing') return '';
  if (verdict) return verdictSentence(game, row);
  if (missing === 0) return t('Row {0} is ready. Press Enter to have it judged.', row);
  return missing === 1 ? t('Row {0}: place 1 more peg.', row) : t('Row {0}: place {1} pegs.', row, missing);
}
