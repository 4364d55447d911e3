import type { JobInput, JobName, JobResult } from '../solver/jobs';

export interface LongJob {
  readonly signal: AbortSignal;
  onProgress(done: number): void;
}

/** The solver, on another thread. A long job rejects when its signal aborts. */
export interface Solver {
  run<Name extends JobName>(name: Name, input: JobInput<Name>, long?: LongJob): Promise<JobResult<Name>>;
}
