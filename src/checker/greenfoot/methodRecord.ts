/** All that the checker knows about one method. The checks, the stand-ins and the live world ask only this. */
import type { GreenfootAssignment } from '../../assignment';
import type { Cell } from '../../core/cells';
import type { Judge } from '../../core/judges';
import type { Subject } from '../labDefinition';
import type { Cause, Finding, Outcome, WorldCall } from '../result';
import type { Argument, Later, StandInWork, World } from '../studentCode';
import type { Scene } from './scene';

export type Trial = Pick<WorldCall, 'scene' | 'args' | 'file' | 'saved' | 'isReordered'>;

export const onRow = (row: number): Argument[] => [{ type: 'int', name: 'row', value: row }];

/** Undefined for a method that takes no row. */
export function givenRow({ args }: Trial): number | undefined {
  const row = args?.find(({ type, name }) => type === 'int' && name === 'row');
  return row && Number(row.value);
}

/** One method of one project. */
export interface Target extends Pick<WorldCall, 'owner' | 'name' | 'drawsWith'> {
  readonly subject: Subject;
  readonly edition: GreenfootAssignment;
  readonly record: MethodRecord;
}

export interface Seen {
  readonly after: Scene;
  readonly returned: string;
  readonly printed: string;
  /** The file or the message that the record `reads`. */
  readonly read: string;
}

export interface Observation {
  readonly call: WorldCall;
  readonly seen: Seen;
  /** Null if the call did right. */
  readonly finding: Finding | null;
}

export interface Observed {
  /** One for each trial, up to a crash. */
  readonly observations: readonly Observation[];
  readonly crash?: Outcome;
}

/** A way to behave. Its misconception is named only if the method behaved in that way on every board. */
export type Behaviour = (observation: Observation, record: MethodRecord) => boolean;

export type Misconceptions = readonly (readonly [Cause, Behaviour])[];

/** A call of a method that has failed, or is not written yet. */
export interface ReplacedCall {
  readonly scene: Scene;
  /** Its arguments, as Java prints them. */
  readonly values: readonly string[];
  /** The class that declares the method. */
  readonly ownerClass: string;
  /** The class of the actor on whom it was called. Empty for a static method. */
  readonly receiverClass: string;
  /** Where that actor stands. */
  readonly self: Cell;
}

export interface MethodRecord {
  /** What it is tried on. The plainest come first, so that a first failure is a small one. */
  readonly trials: (edition: GreenfootAssignment) => readonly Trial[];
  /** Makes trials ready to be run, and leaves out those that cannot be. */
  readonly complete?: (target: Target, trials: readonly Trial[]) => Promise<readonly Trial[]>;
  /** For a method that needs more than its trials. */
  readonly check?: (target: Target) => Promise<Outcome>;
  /** Makes ahead what that check needs. */
  readonly warmUp?: (edition: GreenfootAssignment) => void;
  /** For the debugger, where it has no failing trial. */
  readonly example?: (played: Scene) => Trial | undefined;

  /** The calls for which the task says what should happen, and a sentence for the others. Without this, all. */
  readonly covers?: { readonly test: (call: WorldCall) => boolean; readonly otherwise: () => string };
  /** The row whose cells it looks at. Without this, it looks at them all. */
  readonly looksAt?: (call: WorldCall) => number | undefined | 'no cell';
  /** The file that it reads or writes. */
  readonly file?: string;
  /** What it leaves besides the board. */
  readonly leaves?: 'file' | 'message';
  /** Whether its trials start with no message showing. */
  readonly startsBlank?: boolean;
  /** Null if the call did right. For a method that works with a score, `score` stands in for the true one. */
  readonly assess: (call: WorldCall, seen: Seen, score?: number) => Finding | null;
  /** The expected scene, changed to agree with the actual one in what the task leaves open. */
  readonly allowing?: (expected: Scene, actual: Scene, judge: Judge) => Scene;

  readonly misconceptions?: Misconceptions;
  /** For what no single way to behave describes. */
  readonly otherCause?: (target: Target, observations: readonly Observation[]) => Cause | undefined;
  /** `before` are the calls that ended before the one that threw. */
  readonly causeOfThrow?: (target: Target, call: WorldCall, before: Observed | undefined) => Cause | undefined;

  /** Does its work for a caller. Without this, a call does nothing. Undefined means that it does not know how. */
  readonly standIn?: (call: ReplacedCall) => StandInWork | undefined | Promise<StandInWork | undefined>;
}

export function readBack(world: World, { leaves, file = '' }: MethodRecord): Later<string> {
  if (leaves === 'file') return world.read(file);
  return leaves === 'message' ? world.shownText() : () => '';
}
