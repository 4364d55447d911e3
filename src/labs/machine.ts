/**
 * The Java side, as the labs see it. It is sent steps, one line each with tabs between the fields and an empty line
 * after the last. It answers `=` for each step done, `?` to ask something, `!` for trouble, and `.` at the end.
 */
export type Step = readonly (string | number)[];

export interface StepResult {
  readonly value: string;
  readonly printed: string;
}

export interface SourceLine {
  readonly file: string;
  /** From 0. */
  readonly line: number;
}

export interface Trouble {
  /** `missing` is a class or member that is not there; `unusable`, one that the checker cannot work with. */
  readonly kind: 'threw' | 'timeout' | 'flood' | 'exit' | 'missing' | 'unusable';
  readonly detail: string;
  readonly where: SourceLine | null;
  readonly printed: string;
}

export interface Run {
  /** One for each step before the trouble. */
  readonly results: readonly StepResult[];
  readonly trouble: Trouble | null;
  /** One bit for each of the lab's methods that was entered. */
  readonly called: number;
}

/** Replies to a question with steps, of which the last is `answer`. */
export type Answerer = (question: readonly string[]) => Step[];

export interface Machine {
  run(steps: readonly Step[], answer: Answerer): Promise<Run>;
}
