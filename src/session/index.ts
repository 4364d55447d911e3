import { randomCode, type Code, type Random } from '../core/code';
import { cluesOf, endsBoard, newGame, statusOf, winningRow, type Game } from '../core/game';
import {
  CHALLENGE_JUDGE,
  forbiddenInChallenge,
  hasFewerVerdicts,
  helpIn,
  takesBack,
  touchesGivenRow,
  type Forbidden,
  type Help,
} from '../core/help';
import { followHolds } from '../core/holds';
import type { Judge } from '../core/judges';
import { play, type Move } from '../core/moves';
import type { Problem } from '../core/problem';
import { fail, ok, type Result } from '../core/result';
import { hasBalloons, sameRules, type Rules } from '../core/rules';
import { rowScores } from '../core/score';
import type { GameNotes } from '../formats/gameNotes';
import type { History, Step } from '../formats/remembered';
import { endedGame, resultOf } from '../formats/gameResult';
import { Challenges } from './challenges';
import { Notebook } from './notebook';

const UNDO_LIMIT = 1000;
const MOST_FILED = 20;

/** A `shared` game is a new one whose secret is not announced, because a class races on it. `end` follows the move
 * that first ends a game. */
export type Change = 'new' | 'shared' | 'load' | 'move' | 'travel' | 'judge' | 'notes' | 'end';

export const changesBoard = (change: Change): boolean => !['judge', 'notes', 'end'].includes(change);

const refuse = (what: Forbidden): Result<never, Problem> => fail({ code: 'inChallenge', what });

/** A puzzle's own rows earn the player nothing. */
const playersScore = (game: Game, { given }: GameNotes): number => Math.max(0, ...rowScores(game).slice(given));

type Listener = (change: Change, moves: readonly Move[]) => void;

export interface Defaults {
  readonly random: Random;
  now(): number;
  rules(): Rules;
  judge(): Judge;
}

/** The one game that the palette, the board and the terminal all play, with its undo list. */
export class Session {
  readonly challenges: Challenges;
  private readonly listeners = new Set<Listener>();
  private steps: Step[];
  private index: number;
  private chosenJudge: Judge | null;
  private readonly notes: Notebook;
  private unbegun: Step | undefined;
  /** Whether the player has asked to go on with the board of a game that is over. */
  private isPlayingOn = false;

  constructor(
    private readonly defaults: Defaults,
    history: History = { steps: [], index: -1, judge: null, notes: new Map() },
  ) {
    this.steps = [...history.steps];
    this.index = history.index;
    this.chosenJudge = history.judge;
    this.notes = new Notebook(history.notes);
    this.challenges = new Challenges(this.notes, {
      newId: () => this.newId(),
      now: () => defaults.now(),
      random: defaults.random,
      start: ({ id, game }) => this.startFrom(game, {}, 'shared', id),
      catchUp: (step) => this.catchUp(step),
    });
    this.steps.forEach((step, index) => this.noteEnding(step, index));
  }

  get history(): History {
    return { steps: this.steps, index: this.index, judge: this.chosenJudge, notes: this.notes.all };
  }

  get hasGame(): boolean {
    return this.index >= 0;
  }

  /** Before the first game, this is one that waits for `begin`: every command works from cold, and may still refuse. */
  get game(): Game {
    return this.step.game;
  }

  /** Stays the same from New Game on, also through Save and Load. */
  get gameId(): string {
    return this.step.id;
  }

  get gameNotes(): GameNotes {
    return this.notes.on(this.gameId);
  }

  /** What may enter the high scores: nothing that was scored after the game had shown its secret. */
  get recordableScore(): number {
    return Math.min(playersScore(this.game, this.gameNotes), this.gameNotes.finalScore ?? Infinity);
  }

  /** One puzzle holds one place in the high scores, however often it is loaded. */
  get scoreHolder(): string {
    const { given, holder = this.gameId } = this.gameNotes;
    return given
      ? `puzzle ${JSON.stringify(this.game.rows.slice(0, given).map(({ pegs }) => pegs))} ${String(this.game.secret)}`
      : holder;
  }

  get isChallenge(): boolean {
    return this.notes.isChallenge(this.gameId);
  }

  /** The result alone decides this. Undo and Restart may open the board again, but never the game. */
  get isOver(): boolean {
    return endedGame(this.gameNotes, this.game.rules) !== undefined;
  }

  /** Its board never changes again. */
  get isFinishedChallenge(): boolean {
    return this.notes.isFinishedChallenge(this.gameId);
  }

  /** A game that is over has no cursor and no prompt, until `playOn` or Restart. */
  get isResting(): boolean {
    return this.isOver && !this.isPlayingOn;
  }

  /** Whether the player is looking for the secret, in the game or after it. */
  get awaitsGuess(): boolean {
    return !this.isResting && statusOf(this.game) === 'playing';
  }

  get canUndo(): boolean {
    return this.stepAt(-1).ok;
  }

  get canRedo(): boolean {
    return this.stepAt(1).ok;
  }

  get activeJudge(): Judge {
    return this.isChallenge ? CHALLENGE_JUDGE : (this.chosenJudge ?? this.defaults.judge());
  }

  /** Null hands the choice back to the setting. */
  chooseJudge(judge: Judge | null): Result<unknown, Problem> {
    if (this.isChallenge && judge && judge !== CHALLENGE_JUDGE) return refuse('judge');
    this.chosenJudge = judge;
    this.emit('judge');
    return ok(judge);
  }

  permit(what: Forbidden): Result<unknown, Problem> {
    return this.isChallenge ? refuse(what) : ok(what);
  }

  /** What comes after the end of a game has not helped it. */
  noteHelp(kind: Help): void {
    if (this.notes.addHelp(this.gameId, [kind])) this.emit('notes');
  }

  /** Only free play can go on. */
  playOn(): void {
    if (!this.isResting || this.isFinishedChallenge) return;
    this.isPlayingOn = true;
    this.emit('notes');
  }

  annotate(notes: Pick<GameNotes, 'held' | 'crossed'>): void {
    this.notes.add(this.gameId, notes);
    this.emit('notes');
  }

  /** Makes sure that there is a game, before it is played, shown or given away. */
  begin(): void {
    if (this.hasGame) return;
    this.notes.add(this.gameId, { startedAt: this.defaults.now() });
    this.push(this.step, 'new');
  }

  start(
    rules: Rules = this.defaults.rules(),
    secret: Code = randomCode(rules, this.defaults.random),
    change: 'new' | 'shared' = 'new',
  ): void {
    this.startFrom(newGame(rules, secret), {}, change);
  }

  startFrom(game: Game, notes: GameNotes, change: 'new' | 'shared' = 'shared', id = this.newId()): void {
    this.notes.add(id, { startedAt: this.notes.on(id).startedAt ?? this.defaults.now(), ...notes });
    this.push({ id, game }, change);
  }

  /**
   * Only a game that was begun here, and has not ended since, can be gone back in. Any other Load is a new attempt, with
   * the same high-score place and the help that the position has had.
   */
  load(game: Game, id = this.newId(), notes: GameNotes = {}): void {
    const known = this.notes.on(id);
    const isOpen = statusOf(game) === 'playing';
    if (known.startedAt === undefined || (isOpen && known.result)) {
      const holder = notes.holder ?? known.holder ?? id;
      const freshId = this.notes.has(id) ? this.newId() : id;
      const finalScore = notes.finalScore ?? this.notes.finalScoreOf(holder);
      this.notes.add(freshId, { ...notes, holder, finalScore, result: isOpen ? undefined : notes.result });
      if (known.startedAt !== undefined) this.notes.addHelp(freshId, [...(known.help ?? []), 'takeBack']);
      this.push({ id: freshId, game }, 'load');
      return;
    }
    const sources = new Set([...(known.sources ?? []), ...(notes.sources ?? [])]);
    this.notes.add(id, { ...notes, ...known, sources: [...sources] });
    const left = this.steps.slice(0, this.index + 1).findLast((step) => step.id === id);
    if (left && takesBack(left.game, game)) this.notes.addHelp(id, ['takeBack']);
    this.push({ id, game }, 'load');
  }

  noteFiled(id: string, position: string): void {
    const { filed = [] } = this.notes.on(id);
    this.notes.add(id, { filed: [...filed.filter((other) => other !== position), position].slice(-MOST_FILED) });
    this.emit('notes');
  }

  renameSources(rename: (source: string) => string): void {
    this.notes.renameSources(rename);
  }

  /** Plays all of the moves or none, and carries held pegs on, as one undo step. */
  dispatch(...moves: Move[]): Result<Game, Problem> {
    const { id, game } = this.step;
    const problem = this.problemWith(moves);
    if (problem) return fail(problem);
    const outcome = play(game, moves);
    if (!outcome.ok || outcome.value === game) return outcome;
    if (this.isChallenge && takesBack(game, outcome.value)) return refuse('takeBack');
    this.begin();
    const { held } = this.gameNotes;
    const holds = held && followHolds(held, game, moves, outcome.value);
    if (holds) this.notes.add(id, { held: holds.held });
    const after = holds?.game ?? outcome.value;
    const ends = this.noteMoves(game, moves, after);
    this.push({ id, game: after }, 'move', moves);
    if (ends) this.emit('end');
    return ok(after);
  }

  undo(): Result<Game, Problem> {
    return this.travel(-1);
  }

  redo(): Result<Game, Problem> {
    return this.travel(1);
  }

  onChange(listener: Listener): { dispose(): void } {
    this.listeners.add(listener);
    return { dispose: () => this.listeners.delete(listener) };
  }

  private get step(): Step {
    const current = this.steps[this.index];
    if (current) return current;
    const rules = this.defaults.rules();
    if (!this.unbegun || !sameRules(this.unbegun.game.rules, rules))
      this.unbegun = { id: this.newId(), game: newGame(rules, randomCode(rules, this.defaults.random)) };
    return this.unbegun;
  }

  private push(step: Step, change: Change, moves: readonly Move[] = []): void {
    if (change !== 'move' || endsBoard(this.game, step.game)) this.isPlayingOn = false;
    else if (moves.some(({ type }) => type === 'restart')) this.isPlayingOn = this.isOver;
    this.steps = [...this.steps.slice(0, this.index + 1), step].slice(-UNDO_LIMIT);
    this.index = this.steps.length - 1;
    this.noteEnding(step, this.index);
    this.emit(change, moves);
  }

  private catchUp(step: Step): void {
    if (!this.hasGame || this.gameId !== step.id) return;
    this.push(step, 'shared');
    if (statusOf(step.game) !== 'playing') this.emit('end');
  }

  private problemWith(moves: readonly Move[]): Problem | undefined {
    if (this.isFinishedChallenge) return { code: 'challengeOver' };
    if (this.isOver && moves.some(({ type }) => type === 'giveUp')) return { code: 'gameOver' };
    if (touchesGivenRow(moves, this.gameNotes.given)) return { code: 'givenRow' };
    const what = this.isChallenge ? forbiddenInChallenge(this.game, moves) : undefined;
    return what && { code: 'inChallenge', what };
  }

  /** Gives whether they end the game for the first time. */
  private noteMoves(before: Game, moves: readonly Move[], after: Game): boolean {
    const { notes, gameId: id } = this;
    const [wonBefore, won] = [winningRow(before), winningRow(after)];
    // Playing on below a win has not helped it.
    if (!won || won !== wonBefore) notes.addHelp(id, helpIn(before, moves, after));
    if (notes.isChallenge(id)) notes.keepPosition(id, after);
    const ends = statusOf(after) !== 'playing' && !notes.on(id).result;
    const early = won && !wonBefore ? cluesOf(before).flatMap(({ row }) => (row > won ? row : [])) : [];
    if (ends) notes.add(id, { result: resultOf(after, { early, endedAt: this.defaults.now() }) });
    return ends;
  }

  private noteEnding({ id, game }: Step, index: number): void {
    const known = this.notes.on(id);
    if (statusOf(game) !== 'playing' && !known.result?.board)
      this.notes.add(id, { result: resultOf(game, known.result) });
    const isLost = hasBalloons(game.rules) && ['gaveUp', 'outOfRows'].includes(statusOf(game));
    if (!isLost || known.finalScore !== undefined) return;
    const played = this.steps.slice(0, index + 1).filter((step) => step.id === id);
    this.notes.add(id, { finalScore: Math.max(...played.map((step) => playersScore(step.game, known))) });
  }

  /** Where Undo or Redo leads, if it may. */
  private stepAt(distance: -1 | 1): Result<Step, Problem> {
    const to = this.steps[this.index + distance];
    if (!to) return fail({ code: distance < 0 ? 'nothingToUndo' : 'nothingToRedo' });
    if (this.isFinishedChallenge && distance < 0) return fail({ code: 'challengeOver' });
    // It may have ended since this step, as in another window.
    const ended = this.notes.isFinishedChallenge(to.id) && endedGame(this.notes.on(to.id));
    if (ended) return ok({ id: to.id, game: ended });
    const latest = this.notes.isChallenge(to.id) && this.notes.positionOf(to.id);
    return latest && hasFewerVerdicts(to.game, latest) ? refuse('takeBack') : ok(to);
  }

  private travel(distance: -1 | 1): Result<Game, Problem> {
    const found = this.stepAt(distance);
    if (!found.ok) return found;
    const [from, to] = [this.step, found.value];
    this.index += distance;
    this.steps = this.steps.with(this.index, to);
    if (from.id !== to.id || endsBoard(from.game, to.game)) this.isPlayingOn = false;
    if (from.id === to.id && takesBack(from.game, to.game)) this.notes.addHelp(to.id, ['takeBack']);
    this.emit('travel');
    return ok(to.game);
  }

  private newId(): string {
    return this.defaults.random().toString(36).slice(2);
  }

  private emit(change: Change, moves: readonly Move[] = []): void {
    for (const listener of this.listeners) listener(change, moves);
  }
}
