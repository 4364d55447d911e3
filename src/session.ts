import { randomCode, type Code, type Random } from './core/code';
import { newGame, statusOf, type Game } from './core/game';
import type { Judge } from './core/judges';
import { play, type Move } from './core/moves';
import type { Problem } from './core/problem';
import { fail, ok, type Result } from './core/result';
import { isAnimals, sameRules, type Rules } from './core/rules';
import { gameScore } from './core/score';
import type { GameNotes, History, Step } from './formats/remembered';

const UNDO_LIMIT = 1000;

/** A `shared` game is a new one whose secret is not announced, because a class races on it. */
export type Change = 'new' | 'shared' | 'load' | 'move' | 'travel' | 'judge';

type Listener = (change: Change, moves: readonly Move[]) => void;

export interface Defaults {
  readonly random: Random;
  rules(): Rules;
  judge(): Judge;
}

/** The one game that the palette, the board and the terminal all play, with its undo list. */
export class Session {
  private readonly listeners = new Set<Listener>();
  private steps: Step[];
  private index: number;
  private chosenJudge: Judge | null;
  private readonly notes: Map<string, GameNotes>;
  private unbegun: Step | undefined;

  constructor(
    private readonly defaults: Defaults,
    history: History = { steps: [], index: -1, judge: null, notes: new Map() },
  ) {
    this.steps = [...history.steps];
    this.index = history.index;
    this.chosenJudge = history.judge;
    this.notes = new Map(history.notes);
    this.steps.forEach((step, index) => this.noteEnding(step, index));
  }

  get history(): History {
    return { steps: this.steps, index: this.index, judge: this.chosenJudge, notes: this.notes };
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
    return this.notes.get(this.gameId) ?? {};
  }

  /** What may enter the high scores: nothing that was scored after the game had shown its secret. */
  get recordableScore(): number {
    return Math.min(gameScore(this.game), this.gameNotes.finalScore ?? Infinity);
  }

  get canUndo(): boolean {
    return this.index > 0;
  }

  get canRedo(): boolean {
    return this.index < this.steps.length - 1;
  }

  get activeJudge(): Judge {
    return this.chosenJudge ?? this.defaults.judge();
  }

  /** Null hands the choice back to the setting. */
  chooseJudge(judge: Judge | null): void {
    this.chosenJudge = judge;
    this.emit('judge');
  }

  /** Makes sure that there is a game, before it is played, shown or given away. */
  begin(): void {
    if (!this.hasGame) this.push(this.step, 'new');
  }

  start(
    rules: Rules = this.defaults.rules(),
    secret: Code = randomCode(rules, this.defaults.random),
    change: 'new' | 'shared' = 'new',
  ): void {
    this.push({ id: this.newId(), game: newGame(rules, secret) }, change);
  }

  /** `notes` add to what is already known of the game with that id. */
  load(game: Game, id = this.newId(), notes: GameNotes = {}): void {
    const known = this.notes.get(id);
    const sources = new Set([...(known?.sources ?? []), ...(notes.sources ?? [])]);
    this.note(id, { ...notes, ...known, sources: [...sources] });
    this.push({ id, game }, 'load');
  }

  renameSources(rename: (source: string) => string): void {
    for (const [id, notes] of this.notes) this.notes.set(id, { ...notes, sources: notes.sources?.map(rename) });
  }

  /** Plays the moves as one undo step. */
  dispatch(...moves: Move[]): Result<Game, Problem> {
    const { id, game } = this.step;
    const outcome = play(game, moves);
    if (!outcome.ok || outcome.value === game) return outcome;
    this.begin();
    this.push({ id, game: outcome.value }, 'move', moves);
    return outcome;
  }

  undo(): Result<Game, Problem> {
    return this.canUndo ? this.travel(-1) : fail({ code: 'nothingToUndo' });
  }

  redo(): Result<Game, Problem> {
    return this.canRedo ? this.travel(1) : fail({ code: 'nothingToRedo' });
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

  private push(step: Step, change: Change, moves?: readonly Move[]): void {
    this.steps = [...this.steps.slice(0, this.index + 1), step].slice(-UNDO_LIMIT);
    this.index = this.steps.length - 1;
    this.noteEnding(step, this.index);
    this.emit(change, moves);
  }

  private noteEnding({ id, game }: Step, index: number): void {
    const known = this.notes.get(id);
    const isLost = isAnimals(game.rules) && ['gaveUp', 'outOfRows'].includes(statusOf(game));
    if (!isLost || known?.finalScore !== undefined) return;
    const played = this.steps.slice(0, index + 1).filter((step) => step.id === id);
    this.note(id, { ...known, finalScore: Math.max(...played.map((step) => gameScore(step.game))) });
  }

  private note(id: string, notes: GameNotes): void {
    this.notes.delete(id);
    this.notes.set(id, notes);
  }

  private travel(distance: number): Result<Game, Problem> {
    this.index += distance;
    this.emit('travel');
    return ok(this.game);
  }

  private newId(): string {
    return this.defaults.random().toString(36).slice(2);
  }

  private emit(change: Change, moves: readonly Move[] = []): void {
    for (const listener of this.listeners) listener(change, moves);
  }
}
