/** A check's results, as data. The sentences, sheets and pages in render/ are made from these. */
import type { Assignment, LabId, Part } from '../assignment';
import type { ConsoleFinding, ConsoleInput } from './console/findings';
import type { Scene } from './greenfoot/scene';
import type { CompileError, SourceLine } from './java/build';
import type { PathOutside } from './studentCode';
import type { Trouble } from './trouble';

export type Status = 'passed' | 'failed' | 'notStarted' | 'notChecked';

/** The stable ids of misconceptions. They are public, so none is ever renamed. */
export type Cause =
  | 'always-zero'
  | 'blocks-saved'
  | 'board-not-cleared'
  | 'cannot-read-own-save'
  | 'clears-every-row'
  | 'colour-counted-once'
  | 'comment-boundary'
  | 'compile-error'
  | 'endless-loop'
  | 'exact-counted-again'
  | 'exact-not-paired-first'
  | 'exact-subtracted-twice'
  | 'file-appended'
  | 'file-not-closed'
  | 'hidden-field'
  | 'index-out-of-range'
  | 'labels-swapped'
  | 'last-position'
  | 'layout-friend'
  | 'layout-left'
  | 'leftover-state'
  | 'misspelt-name'
  | 'no-balloons'
  | 'no-repeats'
  | 'no-yellows'
  | 'not-going-home'
  | 'old-balloons-stay'
  | 'paired-twice'
  | 'random-range'
  | 'repeats-miscounted'
  | 'row-out-of-range'
  | 'row-seven'
  | 'rows-added-up'
  | 'score-from-pegs'
  | 'score-overwritten'
  | 'secret-appended'
  | 'spills-into-rows'
  | 'stops-at-empty-row'
  | 'string-identity'
  | 'tries-off-by-one'
  | 'x-y-swapped';

/** A call in the Greenfoot lab. `owner` is the class of the world or actor on which it is made. */
export interface WorldCall {
  readonly kind: 'world';
  readonly owner: string;
  readonly name: string;
  readonly scene: Scene;
  readonly argument?: number;
  /** The student's method that has to draw the scene's secret, if the field cannot simply be set. */
  readonly drawsWith?: string;
  /** Written before the call or, without a text, removed. */
  readonly file?: { readonly name: string; readonly text: string | undefined };
  /** The board that this file holds, if it is a save. */
  readonly saved?: Scene;
}

export type Input = WorldCall | ConsoleInput | { readonly kind: 'construction'; readonly owner: string };

export type SaveFault = 'unwritten' | 'empty' | 'secret' | 'length' | 'lacksLine' | 'wrongLine' | 'strayLine';

/** What was expected and what was seen, or why nothing could be. */
export type Finding =
  | { kind: 'board'; expected: Scene; actual: Scene }
  | { kind: 'returned'; expected: number; actual: string }
  | { kind: 'shown' | 'highscores'; expected: string; actual: string }
  | { kind: 'save'; fault: SaveFault; expected: string; actual: string; lines: number; written?: Scene }
  | {
      kind: 'secret';
      fault: 'malformed' | 'unchanged' | 'unprinted';
      actual: string;
      length: number;
      letters: readonly string[];
    }
  /** `possible` is left out where the secrets are too many for each to come up. */
  | { kind: 'secrets'; draws: number; distinct: number; possible?: number; never: string }
  | { kind: 'secretCopy'; drawsWith: string }
  | ConsoleFinding
  | { kind: 'trouble'; trouble: Trouble }
  | { kind: 'compile'; error: CompileError; isOwn: boolean }
  | { kind: 'noMethod'; near?: { name: string; parameters: number }; parameters: number }
  | { kind: 'noClass' | 'starter' };

export interface Outcome {
  readonly status: Status;
  readonly input?: Input;
  readonly finding?: Finding;
  readonly cause?: Cause;
  /** What the failing call printed. */
  readonly printed?: string;
  readonly where?: SourceLine;
  /** For a method too slow or talkative for all cases: how many were tried instead. */
  readonly sampled?: number;
  /** The methods that it calls, which do not pass and for which the engine may not stand in. */
  readonly restsOn?: readonly string[];
}

export const PASSED: Outcome = { status: 'passed' };

export interface MethodResult extends Outcome {
  /** `Class.method`. */
  readonly name: string;
  readonly part: Part;
  readonly bonus: boolean;
  /** Its points, if the assignment gives any. */
  readonly worth?: number;
  readonly declared?: SourceLine;
  /** The ids of the methods whose own bodies did not run. */
  readonly standIns: readonly string[];
}

/** Something to know that costs no marks. */
export type Note =
  | { kind: 'spareFile' | 'hugeFile'; file: string }
  | { kind: 'staleApi' }
  | ({ kind: 'pathOutside' } & PathOutside)
  | { kind: 'awtClass'; where: SourceLine }
  | { kind: 'missingImage'; image: string; where: SourceLine }
  | { kind: 'imageCase'; image: string; file: string; where: SourceLine }
  | { kind: 'notInConstructor'; name: string }
  | { kind: 'noStaticMethod' | 'noTestsInMain' | 'startedFrom'; name: string };

export interface Report {
  readonly lab: LabId;
  readonly assignment: Assignment;
  readonly results: readonly MethodResult[];
  readonly compileErrors: readonly CompileError[];
  readonly notes: readonly Note[];
}
