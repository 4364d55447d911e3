import { randomCode, type Code, type Random } from './core/code';
import { newGame, type Game } from './core/game';
import type { Judge } from './core/judges';
import { play, type Move } from './core/moves';
import type { Problem } from './core/problem';
import { fail, ok, type Result } from './core/result';
import { sameRules, type Rules } from './core/rules';
import type { History, Step } from './formats/remembered';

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
  private unbegun: Step | undefined;

  constructor(
    private readonly defaults: Defaults,
    history: History = { steps: [], index: -1, judge: null },
  ) {
    this.steps = [...history.steps];
    this.index = history.index;
    this.chosenJudge = history.judge;
  }

  get history(): History {
    return { steps: this.steps, index: this.index, judge: this.chosenJudge };
  }

  get hasGame(): boolean {
    return this.index >= 0;
  }

  /** Before the first game, this is one that waits for `begin`: every command works from cold, and may still refuse. */
  get game(): Game {
    return this.step.game;
  }

  /** Stays the same from New Game or Load on. */
  get gameId(): string {
    return this.step.id;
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

  load(game: Game): void {
    this.push({ id: this.newId(), game }, 'load');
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
    this.emit(change, moves);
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
