import { pegSetOf } from '../board/view';
import { isFull, type Code } from '../core/code';
import { openRow, rowAt, type Clue } from '../core/game';
import { JUDGES, marksFor, pairUp, type Judge } from '../core/judges';
import { sameRules, type Rules } from '../core/rules';
import type { CoachIntent, CoachView, Tab, WhyView } from '../protocol';
import { changesBoard, type Change, type Session } from '../session';
import { pairingSteps } from '../wording/coachSentences';
import { Comparison } from './comparison';
import { Deduction } from './deduction';
import { GameReview } from './gameReview';
import type { Solver } from './solver';
import type { CoachState } from './stored';
import { Judging } from './youBeTheJudge';

export interface CoachHost {
  cursorRow(): number;
  changed(): void;
  failed(error: unknown): void;
}

/** The panel beside the board. While it is closed it does no work. */
export class Coach {
  readonly deduction: Deduction;
  readonly review: GameReview;
  readonly comparison: Comparison;
  private tab: Tab | null = null;
  /** The board's rules when the comparison was last shown. When they change, it follows. */
  private comparedBeside: Rules | undefined;
  private judging: Judging | undefined;
  private explained: { gameId: string; row: number; guess: Code } | undefined;
  private readonly changed = (): void => this.host.changed();

  constructor(
    private readonly session: Session,
    private readonly solver: Solver,
    private readonly host: CoachHost,
  ) {
    this.deduction = new Deduction(session, solver, () => host.cursorRow(), this.changed);
    this.review = new GameReview(session, solver, this.changed);
    this.comparison = new Comparison(solver, this.changed);
    session.onChange((change) => this.follow(change));
  }

  get state(): CoachState {
    return { tab: this.tab, judging: this.judging };
  }

  /** Passing a challenge's verdicts on to You Be the Judge would have the solver play it. */
  allows(tab: Tab): boolean {
    return !this.session.isChallenge || (tab !== 'clues' && tab !== 'judge');
  }

  restore({ tab, judging }: CoachState): void {
    if (judging) this.startJudging(judging.rules, judging.judge, judging.answers);
    if (tab && this.allows(tab)) this.show(tab);
  }

  /** A tab that the user has chosen, or that was open before. */
  private show(tab: Tab): void {
    this.open(tab, false);
    if (tab === 'compare' && !this.comparesTheBoard()) this.compare(this.session.game.rules);
  }

  private comparesTheBoard(): boolean {
    return (
      this.comparison.rules !== undefined &&
      sameRules(this.comparedBeside ?? this.comparison.rules, this.session.game.rules)
    );
  }

  private compare(rules: Rules): void {
    this.comparedBeside = this.session.game.rules;
    this.inBackground(this.comparison.propose(rules));
  }

  private follow(change: Change): void {
    const { game, gameNotes } = this.session;
    if (this.judging && !sameRules(this.judging.rules, game.rules)) this.judging = undefined;
    const spoilsPuzzle = this.tab === 'clues' && gameNotes.given && (change === 'shared' || change === 'load');
    // You Be the Judge has the whole panel, and would hide the game that has just been acted on.
    const hidesGame = this.tab === 'judge' && changesBoard(change);
    if (spoilsPuzzle || hidesGame || (this.tab && !this.allows(this.tab))) this.close();
    if (this.tab === 'compare' && !this.comparesTheBoard()) this.compare(game.rules);
  }

  get isOpen(): boolean {
    return this.tab !== null;
  }

  open(tab: Tab, isAsked = true): void {
    this.tab = tab;
    if (tab === 'compare' && isAsked) this.comparedBeside = this.session.game.rules;
    if (tab === 'review') this.inBackground(this.review.refresh(true));
    this.changed();
  }

  close(): void {
    this.tab = null;
    this.explained = undefined;
    this.cancel();
    this.changed();
  }

  /** Shows the secret. Asking the player first is the caller's job. */
  explain(row: number): void {
    const { pegs } = rowAt(this.session.game, row);
    this.explained = isFull(pegs) ? { gameId: this.session.gameId, row, guess: pegs } : undefined;
    this.open('clues');
  }

  /** Starts whatever the open tab lacks for the board as it is now. The host hears when that arrives. */
  catchUp(): void {
    if (this.tab === 'clues') this.inBackground(this.deduction.refresh());
    else if (this.tab === 'review') this.inBackground(this.review.refresh());
    else if (this.tab === 'judge') this.currentJudging();
  }

  view(): CoachView | null {
    const pegSet = pegSetOf(this.session.game.rules);
    switch (this.tab) {
      case null:
        return null;
      case 'clues':
        return { ...pegSet, ...this.deduction.view(), why: this.why() };
      case 'review':
        return { ...pegSet, ...this.review.view() };
      case 'compare':
        return { ...pegSet, ...this.comparison.view() };
      case 'judge':
        return this.judging ? { ...pegSetOf(this.judging.rules), ...this.judging.view() } : null;
    }
  }

  handle(intent: Exclude<CoachIntent, { type: 'coachExplain' }>): void {
    switch (intent.type) {
      case 'coachTab':
        this.show(intent.tab);
        break;
      case 'coachCompare':
        this.comparedBeside = this.session.game.rules;
        this.inBackground(this.comparison.run(this.comparison.rules ?? this.session.game.rules));
        break;
      case 'coachTakeHint':
        this.takeHint();
        break;
      case 'coachCloseWhy':
        this.explained = undefined;
        break;
      case 'coachCancel':
        this.cancel();
        break;
      case 'coachAnswer':
        this.inBackground(this.currentJudging().answer(intent.marks));
        break;
      case 'coachReveal':
        this.currentJudging().reveal(intent.secret);
        break;
      case 'coachTakeBack':
        this.inBackground(this.currentJudging().takeBack());
        break;
      case 'coachStartOver':
        this.judging = undefined;
    }
    this.changed();
  }

  private takeHint(): void {
    const { game } = this.session;
    const pegs = this.deduction.hint?.guess;
    const cursor = this.host.cursorRow();
    const row = cursor > 0 && !rowAt(game, cursor).verdict ? cursor : openRow(game);
    if (pegs && row) this.session.dispatch({ type: 'fill', row, pegs });
  }

  private cancel(): void {
    this.review.task.cancel();
    this.comparison.task.cancel();
  }

  /** It has the board's rules and, until the first answer, follows the active judge. */
  private currentJudging(): Judging {
    const { game, activeJudge } = this.session;
    const { judging } = this;
    if (judging && sameRules(judging.rules, game.rules) && (!judging.isUntouched || judging.judge === activeJudge))
      return judging;
    return this.startJudging(game.rules, activeJudge);
  }

  private startJudging(rules: Rules, judge: Judge, answers?: readonly Clue[]): Judging {
    this.judging = new Judging(rules, judge, this.solver, this.changed, answers);
    this.inBackground(this.judging.think());
    return this.judging;
  }

  private why(): WhyView | null {
    const { game, gameId } = this.session;
    if (this.explained?.gameId !== gameId || rowAt(game, this.explained.row).pegs !== this.explained.guess) return null;
    const { row, guess } = this.explained;
    const { secret, rules } = game;
    const pairs = pairUp(secret, guess);
    const verdicts = JUDGES.map((judge) => ({ judge, marks: marksFor(judge, secret, guess) }));
    return { row, guess, secret, pairs, steps: pairingSteps(rules, guess, pairs), verdicts };
  }

  /** A failure closes the panel, or catching up would start the failing work again and again. */
  private inBackground(work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      if (this.isOpen) this.close();
      this.host.failed(error);
    });
  }
}
