/** One call, statement by statement. */
import { outlineOf, type Build, type SourceLine } from '../java/build';
import type { Ending } from '../studentCode';
import type { Trouble } from '../trouble';
import { stateOf, type ListedWorld, type WorldState } from './worldState';

/** As Trace.java writes it. The numbers are indices into the table, which holds each distinct entry once. */
interface Recorded {
  readonly isCapped: boolean;
  readonly steps: readonly [frames: number[], world: number, printed: string][];
  readonly table: readonly unknown[];
  readonly constants: readonly [type: string, scope: number][];
  /** What was printed and typed after the last step, before the program last read a line. */
  readonly rest: string;
}
type RecordedFrame = [type: string, method: string, line: number, locals: number, statics: number];

/**
 * `kind` is a primitive type, or String, null, array, enum or object. `exact` is the value in full: a char's code, an
 * array's length, and nothing for an object. It is null for a String or an object of which only a part was recorded.
 */
export type Value = readonly [
  text: string,
  members: readonly (readonly [name: string, value: number])[],
  kind: string,
  exact: string | null,
];

/** The name under which a method's answer is among its variables, at its last stop. */
export const RETURNED = 'return';

export const memberOf = ([, members]: Value, wanted: string): number | undefined =>
  members.find(([name]) => name === wanted)?.[1];

export interface Frame extends SourceLine {
  readonly name: string;
  readonly locals: number;
  readonly statics: number;
  /** Set if its line has run, and the method is about to give this back. */
  readonly returned?: string | undefined;
}

/** The moment before a line runs. */
export interface Moment {
  /** The innermost first. */
  readonly frames: readonly Frame[];
  readonly world: WorldState;
  /** How much of the output has been printed. */
  readonly printed: number;
}

export interface Recording {
  readonly moments: readonly Moment[];
  /** Whether the call went on beyond the last moment. */
  readonly isCapped: boolean;
  readonly printed: string;
  readonly trouble?: Trouble;
  /** By the name of each class that ran, the index of its constants. */
  readonly constants: ReadonlyMap<string, number>;
  valueAt(index: number): Value;
}

/** Undefined if nothing was recorded. `after` is the world as the call left it. */
export function recordingOf(run: Ending, build: Build, after: WorldState): Recording | undefined {
  if (!run.recording) return undefined;
  const { isCapped, steps, table, constants, rest } = JSON.parse(run.recording) as Recorded;
  const worlds = new Map<number, WorldState>();
  const valueAt = (index: number): Value => table[index] as Value;
  const frameAt = (index: number): Frame => {
    const [type, method, line, locals, statics] = table[index] as RecordedFrame;
    const owner = outlineOf(build, type);
    const name = method === '<init>' ? `new ${owner?.name ?? type}` : `${owner?.name ?? type}.${method}`;
    const answer = memberOf(valueAt(locals), RETURNED);
    const returned = answer === undefined ? answer : valueAt(answer)[0];
    return { file: owner?.file ?? '', line, name, locals, statics, returned };
  };
  let printed = '';
  const moments = steps.map(([frames, listed, text]): Moment => {
    const world = worlds.get(listed) ?? stateOf(after.scene.edition, table[listed] as ListedWorld | null);
    worlds.set(listed, world);
    printed += text;
    return { frames: frames.map(frameAt), world, printed: printed.length };
  });
  const { trouble } = run;
  printed += rest + run.printed;

  // What the last line did is seen only from a moment after it, and an exception may come after a callee's return.
  const last = moments.at(-1);
  if (last && !isCapped) {
    const threw = last.frames.findIndex(
      ({ file, line }) => file === trouble?.where?.file && line === trouble.where.line,
    );
    const frames = last.frames.slice(trouble ? Math.max(0, threw) : -1);
    const world = !after.exists || (trouble && trouble.kind !== 'threw') ? last.world : after;
    const end = { frames, world, printed: printed.length };
    if (JSON.stringify(end) !== JSON.stringify(last)) moments.push(end);
  }
  return {
    moments,
    isCapped,
    printed,
    trouble,
    constants: new Map(constants),
    valueAt,
  };
}
