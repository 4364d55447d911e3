import { sameCell, zoneOf, type Cell } from '../core/cells';
import { isFull, type Peg } from '../core/code';
import { figureAt, homeOf } from '../core/figures';
import { hasPegs, isUsed, pegAt, rowAt, rowsWhere, type Game } from '../core/game';
import type { Judge } from '../core/judges';
import type { Move } from '../core/moves';
import { isAnimals } from '../core/rules';
import { t } from '../l10n';
import type { Notice, PlayIntent, PlayView } from '../protocol';
import type { Session } from '../session';
import { figureName, judgeRule } from '../wording/names';
import { describeProblem } from '../wording/problems';
import { cheatSentence, verdictSentence } from '../wording/verdicts';
import { cursorInRow, nextCursor, stepCursor } from './cursor';
import { boardView, endingView, promptFor, runningScore, scoreText } from './view';

/**
 * Turns keys, clicks and drags into moves. The cursor lives here rather than in the webview, so that
 * fast typing never acts on a stale view and a hidden board forgets nothing.
 */
export class BoardController {
  private placed: Cell | null = null;
  private notice: Notice | null = null;
  private shownScore: string | null = null;

  constructor(private readonly session: Session) {
    session.onChange((change) => {
      if (change === 'judge') return;
      this.placed = null;
      this.notice = null;
      if (change !== 'move' && change !== 'travel') this.shownScore = null;
    });
  }

  get cursor(): Cell {
    return this.placed ?? nextCursor(this.game);
  }

  view(highscores: PlayView['highscores'], isRecorded = false): PlayView {
    const { game, gameId, activeJudge, canUndo, canRedo, recordableScore } = this.session;
    const score = scoreText(game);
    const scoreShown = score === this.shownScore;
    return {
      gameId,
      board: boardView(game, this.cursor, scoreShown ? score : runningScore(game)),
      activeJudge,
      scoreShown,
      highscores: isAnimals(game.rules) ? highscores : null,
      ending: endingView(game),
      canRecord: isAnimals(game.rules) && recordableScore > 0 && !isRecorded,
      notice: this.notice,
      prompt: promptFor(game, this.cursor.y),
      canUndo,
      canRedo,
    };
  }

  say(text: string, tone: Notice['tone'] = 'info'): void {
    this.notice = { text, tone };
  }

  /** The message stays at the top right for as long as it is true. */
  showScore(): void {
    this.shownScore = scoreText(this.game);
  }

  handle(intent: PlayIntent): void {
    switch (intent.type) {
      case 'step':
        this.placed = stepCursor(this.game, this.cursor, intent.dx, intent.dy);
        break;
      case 'press':
        this.press(intent.cell);
        break;
      case 'pressCursor':
        this.press(this.cursor);
        break;
      case 'typePeg':
        this.put(intent.peg, this.playCursor);
        break;
      case 'erase':
        this.erase(intent.back);
        break;
      case 'remove':
        this.remove(intent.cell);
        break;
      case 'enter':
        this.enter();
        break;
      case 'judgeRow':
        this.judge(this.playCursor.y);
        break;
      case 'copyRow':
        this.copyRow();
        break;
      case 'dropPeg':
        this.put(intent.peg, intent.to);
        break;
      case 'drag':
        this.drag(intent.from, intent.to);
        break;
      case 'chooseJudge':
        this.choose(intent.judge);
        break;
      case 'summon':
        this.summon();
        break;
      case 'cheat':
        this.cheat(intent.wholeRow);
        break;
      case 'dismiss':
        this.play(this.cursor, { type: 'stand', figure: 'naughty', cell: homeOf('naughty') });
    }
  }

  private get game(): Game {
    return this.session.game;
  }

  /** Where a typed peg goes. */
  private get playCursor(): Cell {
    return zoneOf(this.game.rules, this.cursor) === 'play' ? this.cursor : nextCursor(this.game);
  }

  /** Plays the moves and puts the cursor in `then`, or says why not. */
  private play(then: Cell | ((game: Game) => Cell), ...moves: Move[]): boolean {
    const outcome = this.session.dispatch(...moves);
    if (outcome.ok) this.placed = typeof then === 'function' ? then(outcome.value) : then;
    else this.say(describeProblem(outcome.problem), 'problem');
    return outcome.ok;
  }

  private enter(): void {
    const { game, cursor } = this;
    const figure = figureAt(game.stands, cursor);
    if (figure === 'naughty' && zoneOf(game.rules, cursor) === 'play') this.cheat(false);
    else if (figure) this.press(cursor);
    else if (hasPegs(rowAt(game, cursor.y))) this.judge(cursor.y);
  }

  private press(cell: Cell): void {
    const { game } = this;
    const figure = figureAt(game.stands, cell);
    const peg = pegAt(game, cell);
    const zone = zoneOf(game.rules, cell);
    if (figure === 'naughty') this.summon();
    else if (figure) {
      this.choose(figure);
      if (zone === 'middle' && isFull(rowAt(game, cell.y).pegs)) this.judge(cell.y);
    } else if (zone === 'middle') this.judge(cell.y);
    else if (zone !== 'play') return;
    else if (peg === null) this.placed = cell;
    else if (rowAt(game, cell.y).verdict) this.borrow(peg, cell);
    else this.remove(cell);
  }

  /** A click on a judged peg reuses it in the row being played. With no such row, it only selects. */
  private borrow(peg: Peg, from: Cell): void {
    const target = [this.playCursor, nextCursor(this.game)].find(({ y }) => !rowAt(this.game, y).verdict);
    if (target) this.put(peg, target);
    else this.placed = from;
  }

  private put(peg: Peg, cell: Cell): void {
    const next = { x: Math.min(cell.x + 1, this.game.rules.pegs - 1), y: cell.y };
    if (zoneOf(this.game.rules, cell) === 'play') this.play(next, { type: 'place', cell, peg });
    else this.say(t('Pegs go in the round holes, left of the blocks.'), 'problem');
  }

  private erase(back: boolean): void {
    const { cursor, game } = this;
    const stepsBack = back && zoneOf(game.rules, cursor) === 'play' && cursor.x > 0 && pegAt(game, cursor) === null;
    this.remove(stepsBack ? { x: cursor.x - 1, y: cursor.y } : cursor);
  }

  private remove(cell: Cell): void {
    const figure = figureAt(this.game.stands, cell);
    const zone = zoneOf(this.game.rules, cell);
    if (figure) this.play(this.cursor, { type: 'stand', figure, cell: homeOf(figure) });
    else if (zone === 'play') this.play(cell, { type: 'place', cell, peg: null });
    else if (zone === 'marks') this.play(this.cursor, { type: 'clearMarks', row: cell.y });
  }

  private judge(row: number, judge: Judge = this.session.activeJudge, ...first: Move[]): void {
    const judged = this.play((game) => nextCursor(game, row), ...first, { type: 'judge', row, judge });
    if (judged) this.say(verdictSentence(this.game, row));
  }

  private choose(judge: Judge): void {
    this.session.chooseJudge(judge);
    this.say(t('{0} judges now. {1}', figureName(judge), judgeRule(this.game.rules, judge)));
  }

  private copyRow(): void {
    const { y } = this.playCursor;
    const above = rowsWhere(this.game, isUsed).findLast((row) => row < y);
    if (above === undefined) this.say(t('There is no earlier row to copy.'), 'problem');
    else this.play({ x: 0, y }, { type: 'fill', row: y, pegs: rowAt(this.game, above).pegs });
  }

  private drag(from: Cell, to: Cell | null): void {
    const { game } = this;
    const figure = figureAt(game.stands, from);
    const peg = pegAt(game, from);
    if (to && sameCell(from, to)) return;
    if (!to || (figure && to.y === 0)) this.remove(from);
    else if (figure === 'naughty') this.play(to, { type: 'stand', figure, cell: to });
    else if (figure) this.bringJudge(figure, to.y);
    else if (peg === null) return;
    else if (to.y !== from.y || zoneOf(game.rules, to) !== 'play') this.put(peg, to);
    else this.play(to, { type: 'place', cell: to, peg }, { type: 'place', cell: from, peg: pegAt(game, to) });
  }

  /** He stays beside the row even if it is not ready to be judged. */
  private bringJudge(judge: Judge, row: number): void {
    const stand: Move = { type: 'stand', figure: judge, cell: { x: this.game.rules.pegs, y: row } };
    if (isFull(rowAt(this.game, row).pegs)) this.judge(row, judge, stand);
    else if (this.play(this.cursor, stand)) this.judge(row, judge);
  }

  private summon(): void {
    const { game, playCursor } = this;
    const free = [playCursor, cursorInRow(game, playCursor.y), nextCursor(game, playCursor.y)];
    const cell = free.find((candidate) => pegAt(game, candidate) === null) ?? playCursor;
    this.play(cell, { type: 'stand', figure: 'naughty', cell });
  }

  private cheat(wholeRow: boolean): void {
    const cell = this.game.stands.naughty;
    const move: Move = wholeRow ? { type: 'superCheat', row: cell.y } : { type: 'cheat', cell };
    if (this.play((game) => cursorInRow(game, cell.y), move))
      this.say(cheatSentence(this.game, cell.y, wholeRow ? null : cell.x));
  }
}
