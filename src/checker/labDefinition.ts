import type { AssignedMethod, Assignment } from '../assignment';
import type { Build, ClassOutline, MethodOutline } from './java/build';
import type { Project } from './projects/project';
import type { Cause, Input, Note, Outcome } from './result';
import type { Ending, Program, StandIn, WorldMaker } from './studentCode';
import type { Trouble } from './trouble';

/** A student's classes, loaded afresh for each run. */
export interface Subject extends Program, WorldMaker {
  /** Whether the method with this id has failed, so that its own body does not run. */
  isReplaced(id: string): boolean;
  isStarted(id: string): boolean;
  /** The same, but with this method's own body running whatever is wrong with it. */
  withOwn(id: string): Subject;
  /** The same, with the stand-ins that this other method may have. */
  withStandInsOf(id: string): Subject;
}

/** A teacher's solution, compiled. Nothing in it is replaced. */
export interface Solution extends WorldMaker {
  readonly build: Build;
  /** The same, with the work of the methods with these ids done by `standIn`. */
  replacing(ids: ReadonlySet<string>, standIn: StandIn): WorldMaker;
  /** Checks one of the handout's methods in it, by its id. */
  fails(id: string): Promise<boolean>;
}

/** A method that passes alone, and its failure in a game with the others. */
export interface Together {
  readonly id: string;
  readonly outcome: Outcome;
}

export interface LabMethod extends AssignedMethod {
  /** `spelling` is the name as the student wrote it. */
  check(subject: Subject, spelling: string): Promise<Outcome>;
}

export interface Lab {
  readonly assignment: Assignment;
  /** The marked ones, in the order of checking: what is usually called comes before its callers. */
  readonly methods: readonly LabMethod[];
  /** Classes to compile even if no code mentions them. */
  readonly classes: readonly string[];
  /** Whether the handout fixes the methods' parameters, so that others are a fault. */
  readonly hasFixedSignatures: boolean;
  /** The statements that a starter's bodies hold. */
  readonly providedLines: RegExp;
  /** The classes and methods that came finished with the starter. */
  readonly provided: readonly string[];
  /** The ids of the methods that run before every check, so that all the others build on them. */
  readonly setUpMethods?: readonly string[];
  /** The ids of those that a student may build this method on, besides what the handout has it build on. */
  mayAlsoBuildOn?(method: AssignedMethod): string[];
  readonly standIn?: StandIn;
  /** Comes before the checks, if the teacher's solution is at hand. */
  useSolution?(solution: Solution): Promise<void>;
  /** Tries the methods that pass in one game. `passed` has their spellings by their ids. */
  checkTogether?(subject: Subject, passed: ReadonlyMap<string, string>): Promise<Together | undefined>;
  /** How the project shows that it is of another edition. `idle` runs none of the methods that are to be written. */
  differenceFrom?(project: Project, build: Build, idle: Subject): Promise<string | undefined>;
  /** Works out ahead what the checks will need. */
  warmUp?(): void;
  /** The files that the checks write themselves, in lower case. */
  readonly filesOfChecks?: readonly string[];
  /** A failed method's misconception, given its source and the one that its behaviour suggests. */
  causeWithSource?(owner: ClassOutline, method: MethodOutline, suggested: Cause | undefined): Cause | undefined;
  /** For the debugger: an ordinary input for a method that has no failing one. */
  exampleInput(method: LabMethod, spelling: string): Input;
  /** Makes a check's call again, and records it. */
  record(
    input: Input,
    subject: Subject,
    cause: Cause | undefined,
  ): Promise<Ending & { readonly returned?: string | undefined }>;
  notes(build: Build, project: Project, subject: Subject): Promise<Note[]>;
}

const OUR_LIMITS: readonly Trouble['kind'][] = [
  'refused',
  'missing',
  'unusable',
  'slow',
  'stuck',
  'broken',
  'input',
  'lost',
];

/** Only what the student's code was seen to do is a failure. */
export function outcomeOfCrash(input: Input | undefined, trouble: Trouble): Outcome {
  const { kind, detail, printed, where, cycle = [] } = trouble;
  const isPastTheEnd = /^\w*IndexOutOfBounds/.test(detail) && /\d/.test(detail) && !/-\d/.test(detail);
  const isLoop = kind === 'endless' || kind === 'flood' || kind === 'files';
  return {
    status: OUR_LIMITS.includes(kind) ? 'notChecked' : 'failed',
    input,
    finding: { kind: 'trouble', trouble },
    cause: isLoop
      ? 'endless-loop'
      : isPastTheEnd
        ? 'index-out-of-range'
        : cycle.length > 0
          ? 'endless-recursion'
          : undefined,
    printed,
    where,
  };
}
