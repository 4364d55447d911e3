/** What the coach panel draws. */
import type { Cell } from '../core/cells';
import type { Code } from '../core/code';
import type { Judge, Mark, Marks } from '../core/judges';
import type { Analysis } from '../solver/candidates';
import type { Hint } from '../solver/hint';
import type { ReviewedRow } from '../solver/review';
import type { Outcome, Strategy } from '../solver/strategies';
import type { BoardView, PegSet } from './boardViews';

export const TABS = ['clues', 'review', 'judge', 'compare'] as const;
export type Tab = (typeof TABS)[number];

export interface WhyView {
  readonly row: number;
  readonly guess: Code;
  readonly secret: Code;
  /** For each peg of the guess, its partner's place in the secret. */
  readonly pairs: readonly (number | null)[];
  readonly steps: readonly string[];
  readonly verdicts: readonly { readonly judge: Judge; readonly marks: Marks }[];
}

export interface CluesView {
  readonly tab: 'clues';
  readonly analysis: Analysis | null;
  readonly conflict: string | null;
  readonly prospect: { readonly possible: boolean; readonly text: string } | null;
  readonly hint: (Hint & { readonly reason: string }) | null;
  readonly thinking: boolean;
  readonly isOver: boolean;
  readonly why: WhyView | null;
}

export interface ReviewedRowView extends ReviewedRow {
  readonly outcome: string;
  readonly comment: string;
  /** The guess that the comment leads up to, unless the player's was as good. */
  readonly better: Code | null;
}

export interface ReviewView {
  readonly tab: 'review';
  readonly rows: readonly ReviewedRowView[];
  readonly summary: string;
  /** The share done, while it runs. */
  readonly progress: number | null;
}

export interface JudgingView {
  readonly tab: 'judge';
  /** With a free row for the guess that is being judged. */
  readonly board: BoardView;
  readonly judge: Judge;
  /** The marks that this judge gives, and the key for each. */
  readonly marks: readonly { readonly mark: Mark; readonly key: string }[];
  /** How many rows have their verdict. */
  readonly answered: number;
  /** Where the next verdict's marks go. */
  readonly verdictCells: readonly Cell[];
  /** The marks of the rows that the secret shows to be misjudged. */
  readonly misjudged: readonly Cell[];
  readonly stage: 'thinking' | 'answer' | 'askSecret' | 'over';
  readonly guess: Code | null;
  readonly text: string;
}

export interface ComparisonCell {
  readonly strategy: Strategy;
  readonly judge: Judge;
  readonly outcome: Outcome | 'tooSlow' | null;
}

export interface ComparisonView {
  readonly tab: 'compare';
  readonly title: string;
  readonly cells: readonly ComparisonCell[];
  readonly note: string;
  /** Set while a long comparison waits to be started. */
  readonly warning: string | null;
  readonly isCancelled: boolean;
  readonly progress: number | null;
  readonly timeLeft: string;
}

export type CoachView = PegSet & (CluesView | ReviewView | JudgingView | ComparisonView);
