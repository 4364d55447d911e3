/** What the solver's thread can be asked. Arguments and results are plain data. */
import type { Pegs } from '../core/code';
import type { Clue } from '../core/game';
import type { Judge } from '../core/judges';
import type { Rules } from '../core/rules';
import { analyse, prospectOf } from './candidates';
import { hint } from './hint';
import { throttled, type Report } from './progress';
import { makePuzzle, type Level } from './puzzle';
import { review } from './review';
import { spaceFor, type Shape } from './space';
import { playAll, type Strategy } from './strategies';
import { warmUp } from './warmUp';

export interface Position {
  readonly shape: Shape;
  readonly clues: readonly Clue[];
}

const JOBS = {
  warmUp: (shape: Shape) => warmUp(spaceFor(shape)),
  analyse: ({ shape, clues }: Position) => analyse(spaceFor(shape), clues),
  prospect: ({ shape, clues, pegs }: Position & { pegs: Pegs }) => prospectOf(spaceFor(shape), clues, pegs),
  hint: ({ shape, clues, judge }: Position & { judge: Judge }) => hint(spaceFor(shape), clues, judge),
  review: ({ shape, clues }: Position, report: Report) => review(spaceFor(shape), clues, report),
  puzzle: ({ rules, level, seed }: { rules: Rules; level: Level; seed: number }) => makePuzzle(rules, level, seed),
  playAll: ({ shape, judge, strategy }: { shape: Shape; judge: Judge; strategy: Strategy }, report: Report) =>
    playAll(shape, judge, strategy, report),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface Request {
  readonly name: JobName;
  readonly input: unknown;
}

export type Reply = { progress: number } | { result: unknown } | { error: Error };

/** Answers one request: progress now and then, and at last the result. */
export function serve({ name, input }: Request, reply: (message: Reply) => void): void {
  const report = throttled((progress) => reply({ progress }));
  try {
    reply({ result: JOBS[name](input as never, report) });
  } catch (error) {
    // A message between threads carries an Error's stack.
    reply({ error: error instanceof Error ? error : new Error(String(error)) });
  }
}
