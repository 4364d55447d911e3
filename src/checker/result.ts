/** A check's results, as data. The sentences, sheets and pages in render/ are made from these. */
import type { Assignment, LabId, Part } from '../assignment';
import type { ConsoleFinding, ConsoleInput } from './console/findings';
import type { Scene } from './greenfoot/scene';
import type { CompileError, EmptyBody, SourceLine } from './java/build';
import type { Call, PathOutside } from './studentCode';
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
  | 'endless-recursion'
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
  | 'line-order-assumed'
  | 'misspelt-name'
  | 'no-balloons'
  | 'no-repeats'
  | 'no-yellows'
  | 'not-going-home'
  | 'old-balloons-stay'
  | 'old-secret-used'
  | 'paired-twice'
  | 'random-range'
  | 'repeats-miscounted'
  | 'row-out-of-range'
  | 'row-seven'
  | 'rows-added-up'
  | 'score-from-pegs'
  | 'score-overwritten'
  | 'scores-on-many-lines'
  | 'secret-appended'
  | 'spills-into-rows'
  | 'stops-at-empty-row'
  | 'stray-semicolon'
  | 'string-identity'
  | 'tries-off-by-one'
  | 'x-y-swapped';

/** One thing that is done in a game played with the student's own methods. */
export type GameStep =
  | { readonly does: 'start' }
  | { readonly does: 'place'; readonly pegs: Scene['items'] }
  | { readonly does: 'writeSave'; readonly text: string }
  | ({ readonly does: 'call'; readonly id: string } & Call);

/** A call in the Greenfoot lab. */
export interface WorldCall extends Call {
  readonly kind: 'world';
  readonly scene: Scene;
  /** The student's method that has to draw the scene's secret, if the field cannot simply be set. */
  readonly drawsWith?: string;
  /** Written before the call or, without a text, removed. */
  readonly file?: { readonly name: string; readonly text: string | undefined };
  /** The board that this file holds, if it is a save. */
  readonly saved?: Scene;
  /** Whether that save's lines are in another order than usual. */
  readonly isReordered?: boolean;
  /** If it was made in a game: the steps up to it, and the one after which the game went wrong. */
  readonly game?: { readonly seed: number; readonly steps: readonly GameStep[]; readonly blamed: number };
}

export type Input = WorldCall | ConsoleInput | { readonly kind: 'construction'; readonly owner: string };

export type NoAnswers =
  | 'notRecorded'
  | 'outOfDate'
  | 'damaged'
  | 'tooNew'
  | 'notInSolution'
  | 'solutionDoesNotCompile'
  | 'solutionFails'
  | 'solutionAlwaysThrows'
  | 'solutionVaries'
  | 'solutionIsWrong';

export type SaveFault = 'unwritten' | 'empty' | 'secret' | 'length' | 'lacksLine' | 'wrongLine' | 'strayLine';

/** What was expected and what was seen, or why nothing could be. */
export type Finding =
  | { kind: 'board'; expected: Scene; actual: Scene }
  | { kind: 'returned'; expected: number | string; actual: string }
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
  /** Nothing says what is right for a teacher's own method. */
  | { kind: 'noAnswers'; because: NoAnswers; trouble?: Trouble; call?: WorldCall; method?: string }
  /** It called these methods, which do not pass, in a way for which no answer is recorded. */
  | { kind: 'unknownCall'; methods: readonly string[] }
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
  readonly straySemicolons?: readonly EmptyBody[];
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
  | { kind: 'notInConstructor' | 'startedFrom'; name: string }
  | { kind: 'noStaticMethod' | 'noTestsInMain'; name: string; mayCostMarks?: boolean };

export interface Report {
  readonly lab: LabId;
  readonly assignment: Assignment;
  readonly results: readonly MethodResult[];
  readonly compileErrors: readonly CompileError[];
  readonly notes: readonly Note[];
}
