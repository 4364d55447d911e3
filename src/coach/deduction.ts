import type { Pegs } from '../core/code';
import { cluesOf, hasPegs, type Game } from '../core/game';
import type { CluesView } from '../protocol';
import type { Session } from '../session';
import type { Analysis } from '../solver/candidates';
import type { Hint } from '../solver/hint';
import type { Position } from '../solver/jobs';
import { conflictSentence, hintReason, prospectSentence } from '../wording/coachSentences';
import type { Solver } from './solver';

/** A long game has hundreds. */
const SHOWN_ROWS = 30;

/** All that the solver is told of a game. The secret is not part of it. */
const positionOf = (game: Game): Position => ({ shape: game.rules, clues: cluesOf(game) });

/** A result, and the question that it answers. It is shown only while that is still the question. */
interface Answered<T> {
  readonly question: string;
  readonly value: T;
}

const answerTo = <T>(question: string, answered: Answered<T> | undefined): T | null =>
  answered?.question === question ? answered.value : null;

/** What follows from the verdicts on the board: the codes left, the guess being typed, and the hint. */
export class Deduction {
  private analysis: Answered<Analysis> | undefined;
  private prospect: Answered<CluesView['prospect']> | undefined;
  private advice: Answered<Hint | null> | undefined;
  private refreshing = false;
  private isWarm = false;
  private hintsPending = 0;

  constructor(
    private readonly session: Session,
    private readonly solver: Solver,
    private readonly cursorRow: () => number,
    private readonly changed: () => void,
  ) {}

  get hint(): Hint | null {
    return answerTo(this.hintQuestion, this.advice);
  }

  view(): Omit<CluesView, 'why'> {
    const analysis = answerTo(this.question, this.analysis);
    const { hint } = this;
    return {
      tab: 'clues',
      analysis: analysis && { ...analysis, rows: analysis.rows.slice(-SHOWN_ROWS) },
      conflict: analysis?.conflict.length ? conflictSentence(analysis.conflict) : null,
      prospect: analysis?.left.count ? answerTo(this.prospectQuestion, this.prospect) : null,
      hint: hint && { ...hint, reason: hintReason(this.session.game.rules, hint) },
      thinking: !analysis || this.hintsPending > 0,
      isOver: !this.session.awaitsGuess,
    };
  }

  /** Catches up with the board. However fast it changes, only one question is with the solver at a time. */
  async refresh(): Promise<void> {
    if (this.refreshing) return;
    this.refreshing = true;
    try {
      while (await this.answerNext()) this.changed();
    } finally {
      this.refreshing = false;
    }
  }

  /** The hint, a sentence on why there is none, or undefined if the board changed in the meantime. */
  async findHint(): Promise<Hint | string | undefined> {
    const question = this.hintQuestion;
    const position = positionOf(this.session.game);
    this.hintsPending++;
    this.changed();
    try {
      const value = await this.solver.run('hint', { ...position, judge: this.session.activeJudge });
      const found = value ?? conflictSentence((await this.solver.run('analyse', position)).conflict);
      if (question !== this.hintQuestion) return undefined;
      this.advice = { question, value };
      return found;
    } finally {
      this.hintsPending--;
      this.changed();
    }
  }

  private async answerNext(): Promise<boolean> {
    const { question, prospectQuestion, typed } = this;
    const { rules } = this.session.game;
    const position = positionOf(this.session.game);
    if (this.analysis?.question !== question) {
      this.analysis = { question, value: await this.solver.run('analyse', position) };
    } else if (typed && this.prospect?.question !== prospectQuestion) {
      const prospect = await this.solver.run('prospect', { ...position, pegs: typed });
      const text = prospectSentence(rules, position.clues, typed, prospect);
      this.prospect = { question: prospectQuestion, value: { possible: prospect.count > 0, text } };
    } else if (!this.isWarm) {
      this.isWarm = true;
      await this.solver.run('warmUp', rules);
    } else return false;
    return true;
  }

  private get typed(): Pegs | null {
    const row = this.session.game.rows[this.cursorRow() - 1];
    return row && !row.verdict && hasPegs(row) ? row.pegs : null;
  }

  private get question(): string {
    return questionOf(this.session.game);
  }

  private get prospectQuestion(): string {
    return this.question + JSON.stringify(this.typed);
  }

  private get hintQuestion(): string {
    return this.question + this.session.gameId + this.session.activeJudge;
  }
}

const questions = new WeakMap<Game, string>();

export function questionOf(game: Game): string {
  const question = questions.get(game) ?? JSON.stringify(positionOf(game));
  questions.set(game, question);
  return question;
}
