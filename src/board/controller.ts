import { sameCell, zoneOf, type Cell } from '../core/cells';
import { isFull, type Peg } from '../core/code';
import { figureAt, homeOf } from '../core/figures';
import { hasPegs, isUsed, pegAt, rowAt, rowsWhere, type Game } from '../core/game';
import type { Judge } from '../core/judges';
import type { Move } from '../core/moves';
import { t } from '../l10n';
import type { Notice, PlayIntent, PlayView } from '../protocol';
import { changesBoard, type Session } from '../session';
import { figureName, judgeRule } from '../wording/names';
import { describeProblem } from '../wording/problems';
import { ruledOutSentence } from '../wording/results';
import { cheatSentence, verdictSentence } from '../wording/verdicts';
import { toggleCross, toggleHold } from './aids';
import { cursorAfter, cursorInRow, nextCursor, stepCursor } from './cursor';
import { hidesCharacters, playView } from './playView';
import { scoreText } from './view';

/**
 * Turns keys, clicks and drags into moves. The cursor lives here rather than in the webview, so that
 * fast typing never acts on a stale view and a hidden board forgets nothing.
 */
export class BoardController {
  private placed: Cell | null = null;
  private notice: Notice | null = null;
  private shownScore: string | null = null;
  /** The cell that the player has picked. Only there may a key change a judged row. */
  private aimed: Cell | null = null;
  /** What Remove and Hold mean, where that is not the peg at the cursor. */
  private latestPeg: Cell | null = null;
  private isCrossing = false;

  constructor(private readonly session: Session) {
    session.onChange((change, moves) => {
      if (!changesBoard(change)) return;
      this.placed = this.latestPeg = null;
      this.notice = null;
      if (moves.some(({ type }) => type === 'judge')) this.aimed = null;
      if (change !== 'move' && change !== 'travel') this.shownScore = this.aimed = null;
    });
  }

  /** While the board rests, this is where play would go on. */
  get cursor(): Cell {
    return this.placed ?? nextCursor(this.game);
  }

  view(highscores: PlayView['highscores'], isRecorded = false): PlayView {
    const { notice, shownScore, isCrossing } = this;
    const cursor = this.session.isResting ? null : this.cursor;
    return playView(this.session, { cursor, notice, shownScore, isCrossing, highscores, isRecorded });
  }

  say(text: string, tone: Notice['tone'] = 'info'): void {
    this.notice = { text, tone };
  }

  /** The message stays at the top right for as long as it is true. */
  showScore(): void {
    this.shownScore = scoreText(this.game, this.session.gameNotes);
  }

  handle(intent: PlayIntent): void {
    const { isCrossing } = this;
    this.isCrossing = false;
    if (this.session.isResting && !this.passesAtRest(intent)) return;
    const changesRow = intent.type === 'typePeg' ? !isCrossing : intent.type === 'erase' || intent.type === 'copyRow';
    if (changesRow && this.isStray()) return;
    if (isCrossing && this.endCrossing(intent)) return;
    switch (intent.type) {
      case 'step': {
        const cell = stepCursor(this.game, this.cursor, intent.dx, intent.dy);
        const isHidden = cell.y === 0 && hidesCharacters(this.game, this.session.gameNotes);
        this.aim(isHidden ? { ...cell, y: 1 } : cell);
        break;
      }
      case 'press':
        this.press(intent.cell);
        break;
      case 'pressCursor':
        this.press(this.cursor);
        break;
      case 'typePeg':
        if (isCrossing) this.notice = toggleCross(this.session, intent.peg);
        else this.put(intent.peg, this.playCursor);
        break;
      case 'crossOut':
        if (intent.peg !== null) this.notice = toggleCross(this.session, intent.peg);
        else if (!isCrossing) {
          this.isCrossing = true;
          this.say(t('Choose the peg to cross out, or to bring back.'));
        }
        break;
      case 'hold':
        this.hold();
        break;
      case 'strayKey':
        this.say(describeProblem({ code: 'unknownPeg', given: intent.key, rules: this.game.rules }), 'problem');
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

  /** Only pointing at the board, or a key that moves the cursor, disturbs a game that is over. */
  private passesAtRest(intent: PlayIntent): boolean {
    const { session } = this;
    // A second Enter after the last guess is a slip, and should not replace the verdict.
    if (intent.type === 'enter') return false;
    if (session.isFinishedChallenge) {
      if (intent.type !== 'dismiss') this.say(describeProblem({ code: 'challengeOver' }));
      return false;
    }
    switch (intent.type) {
      case 'step':
      case 'pressCursor':
        this.notice = null;
        this.aim(this.cursor);
        session.playOn();
        return false;
      case 'press':
      case 'remove':
        this.playOnAt(intent.cell);
        return true;
      case 'drag':
      case 'dropPeg':
        if (intent.to) this.playOnAt(intent.to);
        return true;
      case 'chooseJudge':
      case 'cheat':
      case 'dismiss':
        return true;
      default:
        this.say(t('This game is over. To play on anyway, click a cell or press an arrow key.'));
        return false;
    }
  }

  /** Judging a row again needs no cursor, but placing a peg does. */
  private playOnAt(cell: Cell): void {
    if (zoneOf(this.game.rules, cell) !== 'play' && figureAt(this.game.stands, cell) !== 'naughty') return;
    this.notice = null;
    this.session.playOn();
  }

  /** The cursor stays, so that several pegs of a judged row can be held in turn. */
  private hold(): void {
    const { cursor, latestPeg } = this;
    this.notice = toggleHold(this.session, latestPeg ?? cursor);
    this.placed = cursor;
  }

  /** Gives whether that was all that the intent asked for. */
  private endCrossing(intent: PlayIntent): boolean {
    this.notice = null;
    const cell = intent.type === 'press' ? intent.cell : intent.type === 'pressCursor' && this.cursor;
    const peg = cell ? pegAt(this.game, cell) : null;
    if (peg !== null) this.notice = toggleCross(this.session, peg);
    return peg !== null || intent.type === 'dismiss';
  }

  private aim(cell: Cell): void {
    this.placed = this.aimed = cell;
    this.latestPeg = null;
  }

  /** When the rows have run out, the cursor rests on a judged one that nobody has chosen. */
  private isStray(): boolean {
    const isStray = rowAt(this.game, this.playCursor.y).verdict !== null && this.aimed?.y !== this.cursor.y;
    if (isStray) this.say(describeProblem({ code: 'gameOver' }), 'problem');
    return isStray;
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
    else if (peg === null) this.aim(cell);
    else if (rowAt(game, cell.y).verdict) this.borrow(peg, cell);
    else this.remove(cell);
  }

  /** A click on a judged peg reuses it in the row being played. With no such row, it only selects. */
  private borrow(peg: Peg, from: Cell): void {
    const target = [this.playCursor, nextCursor(this.game)].find(({ y }) => !rowAt(this.game, y).verdict);
    if (target) this.put(peg, target);
    else this.aim(from);
  }

  private put(peg: Peg, cell: Cell): void {
    if (zoneOf(this.game.rules, cell) !== 'play')
      this.say(t('Pegs go in the round holes, left of the blocks.'), 'problem');
    else if (this.play((game) => cursorAfter(game, cell), { type: 'place', cell, peg })) this.latestPeg = cell;
  }

  private erase(back: boolean): void {
    const { cursor, game } = this;
    const stepsBack = back && zoneOf(game.rules, cursor) === 'play' && cursor.x > 0 && pegAt(game, cursor) === null;
    this.remove((back ? this.latestPeg : null) ?? (stepsBack ? { x: cursor.x - 1, y: cursor.y } : cursor));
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
    if (!judged) return;
    const { game, gameNotes } = this.session;
    this.say(ruledOutSentence(game, row, gameNotes) ?? verdictSentence(game, row));
  }

  private choose(judge: Judge): void {
    const chosen = this.session.chooseJudge(judge);
    if (!chosen.ok) this.say(describeProblem(chosen.problem), 'problem');
    else this.say(t('{0} judges now. {1}', figureName(judge), judgeRule(this.game.rules, judge)));
  }

  private copyRow(): void {
    const { y } = this.playCursor;
    const above = rowsWhere(this.game, isUsed).findLast((row) => row < y);
    if (above === undefined) this.say(t('There is no earlier row to copy.'), 'problem');
    else if (this.play({ x: 0, y }, { type: 'fill', row: y, pegs: rowAt(this.game, above).pegs }))
      this.latestPeg = {
        x: Math.max(
          0,
          rowAt(this.game, y).pegs.findLastIndex((peg) => peg !== null),
        ),
        y,
      };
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
