/** What the side bar draws in a lab. */

export interface PartView {
  /** Such as "Part 1: 2 of 7". */
  readonly title: string;
  readonly methods: readonly { readonly name: string; readonly sign: string; readonly status: string }[];
  readonly passed: number;
}

export interface FailureView {
  /** False where the checker could not tell, which is no fault of the student's. */
  readonly isWrong: boolean;
  readonly title: string;
  readonly message: string;
  readonly printed: string;
  /** Such as `Judge.java:12`. */
  readonly line: string | null;
  readonly hasBoard: boolean;
  readonly canStep: boolean;
}

/** The hints that have been asked for so far, for the method in hand. */
export interface HintsView {
  readonly method: string;
  readonly shown: readonly (readonly { readonly text: string; readonly isCode: boolean }[])[];
  readonly total: number;
}

/** The zip that Hand In last made. */
export interface HandInView {
  readonly name: string;
  readonly time: string;
  /** What the check of the zip found. */
  readonly verdict: string;
  readonly isWell: boolean;
  /** Whether the code has changed since. */
  readonly isOutdated: boolean;
}

export interface LabView {
  readonly title: string;
  readonly isChecking: boolean;
  /** Whether the code has changed since the check whose results these are. */
  readonly isOutdated: boolean;
  readonly handIn: HandInView | null;
  /** Why there are no results, and the titles of the buttons that may help. */
  readonly obstacle: { readonly message: string; readonly remedies: readonly string[] } | null;
  readonly parts: readonly PartView[];
  readonly failure: FailureView | null;
  readonly next: { readonly name: string; readonly task: string } | null;
  readonly hints: HintsView | null;
  readonly isDone: boolean;
  readonly notes: readonly string[];
}
