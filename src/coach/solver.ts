import type { JobInput, JobName, JobResult } from '../solver/jobs';

export interface LongJob {
  readonly signal: AbortSignal;
  onProgress(done: number): void;
}

/** The solver, on other threads. A long job rejects when its signal aborts. */
export interface Solver {
  /** How many long jobs of one kind run at once. */
  readonly cores: number;
  run<Name extends JobName>(name: Name, input: JobInput<Name>, long?: LongJob): Promise<JobResult<Name>>;
}
