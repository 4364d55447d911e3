import type { Build, MethodOutline } from './java/build';
import type { Answerer, Run, Step, Trouble } from './java/steps';
import type { LabId } from './markers';
import type { Project } from './projects/project';
import type { Cause, Input, Note, Outcome, Part } from './result';

/** A student's classes, loaded afresh for each run. */
export interface Subject {
  run(steps: readonly Step[], options?: { answer?: Answerer; seed?: number }): Promise<Run>;
  /** Whether this method has failed, so that the engine stands in for it. */
  isReplaced(name: string): boolean;
  isStarted(name: string): boolean;
}

export interface LabMethod {
  readonly owner: string;
  readonly name: string;
  /** Other spellings that the course itself uses. */
  readonly aliases?: readonly string[];
  readonly parameters: number;
  readonly part: Part;
  readonly bonus?: boolean;
  /** `spelling` is the name as the student wrote it. */
  check(subject: Subject, spelling: string): Promise<Outcome>;
}

export interface Lab {
  readonly id: LabId;
  /** In the order of checking: what is usually called comes before its callers. */
  readonly methods: readonly LabMethod[];
  /** Classes to compile even if no code mentions them. */
  readonly classes: readonly string[];
  /** Whether the handout fixes the methods' parameters, so that others are a fault. */
  readonly hasFixedSignatures: boolean;
  /** The statements that a starter's bodies hold. */
  readonly providedLines: RegExp;
  /** The classes and methods that came finished with the starter. */
  readonly provided: readonly string[];
  /** Works out ahead what the checks will need. */
  warmUp?(): void;
  /** Steps that get the Java side ready for the engine to stand in for a method. */
  prepareStandIn(method: LabMethod, index: number): Step[];
  /** Does what a replaced method should have done, when the student's code calls it. */
  standIn(method: LabMethod, question: readonly string[]): Step[];
  /** A misconception that shows in the source of a method that has failed. */
  causeInSource?(build: Build, owner: string, method: MethodOutline): Cause | undefined;
  notes(build: Build, project: Project, subject: Subject): Promise<Note[]>;
}

export const fullName = ({ owner, name }: Pick<LabMethod, 'owner' | 'name'>): string => `${owner}.${name}`;

export const spellingsOf = ({ name, aliases = [] }: Pick<LabMethod, 'name' | 'aliases'>): string[] => [
  name,
  ...aliases,
];

const OUR_LIMITS: readonly Trouble['kind'][] = ['missing', 'unusable', 'slow', 'stuck', 'broken', 'input', 'lost'];

/** Only what the student's code was seen to do is a failure. */
export function troubled(input: Input, trouble: Trouble): Outcome {
  const { kind, detail, printed, where } = trouble;
  const isLoop = kind === 'endless' || kind === 'flood';
  return {
    status: OUR_LIMITS.includes(kind) ? 'notChecked' : 'failed',
    input,
    finding: { kind: 'trouble', trouble: { ...trouble, answers: '' } },
    cause: isLoop ? 'endless-loop' : /^\w*IndexOutOfBounds/.test(detail) ? 'index-out-of-range' : undefined,
    printed,
    where,
  };
}
