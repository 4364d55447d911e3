import { statusOf, triesOf, type Clue, type Game } from '../core/game';
import { sameItems } from '../core/values';
import { endedGame } from '../formats/gameResult';
import { t } from '../l10n';
import type { ReviewedRowView, ReviewView } from '../protocol';
import type { Session } from '../session';
import type { ReviewedRow } from '../solver/review';
import { reviewSummary } from '../wording/coachSentences';
import { helpSentence } from '../wording/results';
import { rowComment, rowOutcome } from '../wording/reviewSentences';
import { questionOf } from './deduction';
import type { Solver } from './solver';
import { Task } from './task';

/** The review of the session's game, once that is over. */
export class GameReview {
  readonly task: Task;
  private asked: { question: string; rows?: readonly ReviewedRow[]; done: Promise<unknown> } | undefined;

  constructor(
    private readonly session: Session,
    private readonly solver: Solver,
    changed: () => void,
  ) {
    this.task = new Task(changed);
  }

  view(): ReviewView {
    const { progress } = this.task;
    const all = this.asked?.question === this.question ? this.asked.rows : undefined;
    const rows = all?.filter(({ row }) => row > this.given);
    return { tab: 'review', rows: rows?.map((row) => this.rowView(row)) ?? [], summary: this.summary(rows), progress };
  }

  /** Starts the review of a finished board, and drops that of any other. `again` retries one that was cancelled. */
  async refresh(again = false): Promise<void> {
    const { question } = this;
    const { game } = this;
    const wasCancelled = !this.asked?.rows && this.task.progress === null;
    if (this.asked?.question !== question || (again && wasCancelled)) {
      this.task.cancel();
      const asked: typeof this.asked = (this.asked = { question, done: Promise.resolve() });
      if (statusOf(game) === 'playing') return;
      asked.done = this.task.run(async (job) => {
        asked.rows = await this.solver.run('review', { shape: game.rules, clues: this.clues }, job);
      });
    }
    await this.asked.done;
  }

  /** As it first ended, whatever has been done to the board since. */
  private get game(): Game {
    return endedGame(this.session.gameNotes, this.session.game.rules) ?? this.session.game;
  }

  private get given(): number {
    return this.session.gameNotes.given ?? 0;
  }

  /** With a puzzle's own rows, because the answer is rated by what they left. */
  private get clues(): Clue[] {
    return triesOf(this.game, { early: this.session.gameNotes.result?.early });
  }

  private get question(): string {
    return questionOf(this.game) + statusOf(this.game);
  }

  private rowView(row: ReviewedRow): ReviewedRowView {
    const [isWin, wasBest] = [sameItems(row.guess, this.game.secret), sameItems(row.guess, row.best)];
    return {
      ...row,
      outcome: rowOutcome(row, isWin),
      comment: rowComment(row, isWin, wasBest),
      better: wasBest ? null : row.best,
    };
  }

  private summary(rows: readonly ReviewedRow[] | undefined): string {
    const { game } = this;
    if (statusOf(game) === 'playing') return t('The review comes after the game; finish it or give up first.');
    if (rows) return `${reviewSummary(rows, this.clues.length - this.given)} ${helpSentence(this.session.gameNotes)}`;
    return this.task.progress === null ? t('Cancelled.') : t('Reviewing your game…');
  }
}
