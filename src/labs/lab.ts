import type { MismatchView } from '../protocol';
import type { Answerer, Run, SourceLine, Step } from './machine';
import type { MARKERS } from './markers';

export interface Failure {
  readonly message: string;
  /** A known misconception that fits the wrong answers. It never holds code. */
  readonly likelyCause?: string | undefined;
  readonly where?: SourceLine | null;
  readonly boards?: Omit<MismatchView, 'title' | 'message'>;
}

/** A freshly loaded copy of the student's classes. */
export interface Bench {
  run(steps: readonly Step[], answer?: Answerer): Promise<Run>;
  /** Whether this method has failed, so that the engine stands in for it. */
  isReplaced(name: string): boolean;
}

export interface LabMethod {
  readonly owner: string;
  readonly name: string;
  /** Another spelling that the handout uses. */
  readonly alias?: string;
  readonly parameters: number;
  readonly part: 1 | 2 | 'bonus';
  /** `spelling` is the name as the student wrote it. Null means passed. */
  check(bench: Bench, spelling: string): Promise<Failure | null>;
}

export interface Lab {
  readonly id: keyof typeof MARKERS;
  /** In the order of checking: what is usually called comes before its callers. */
  readonly methods: readonly LabMethod[];
  /** Steps that get the Java side ready for the engine to stand in for a method. */
  prepareStandIn(method: LabMethod, index: number): Step[];
  /** Does what a replaced method should have done, when the student's code calls it. */
  standIn(method: LabMethod, question: readonly string[]): Step[];
}

export const fullName = ({ owner, name }: Pick<LabMethod, 'owner' | 'name'>): string => `${owner}.${name}`;
