/** What Hand In last made of each lab. It is kept in the workspace's state, so that it outlasts a reload. */
import { createHash } from 'node:crypto';
import * as v from 'valibot';
import type { Memento } from 'vscode';

const KEY = 'handedIn';

const HANDED_IN = v.object({
  /** Its address. */
  zip: v.string(),
  time: v.number(),
  /** What the check of the zip found. */
  verdict: v.string(),
  isWell: v.boolean(),
  /** See `hashOfCode`. */
  code: v.string(),
});
const STORED = v.object({ version: v.literal(1), labs: v.record(v.string(), HANDED_IN) });

export type HandedIn = v.InferOutput<typeof HANDED_IN>;

export const hashOfCode = (sources: ReadonlyMap<string, string>): string =>
  createHash('sha256')
    .update(JSON.stringify([...sources].sort()))
    .digest('hex');

/** A lab is given by its `labKey`. */
export class HandIns {
  constructor(private readonly state: Pick<Memento, 'get' | 'update'>) {}

  of(lab: string): HandedIn | undefined {
    return this.all[lab];
  }

  keep(lab: string, handedIn: HandedIn): Thenable<void> {
    return this.state.update(KEY, { version: 1, labs: { ...this.all, [lab]: handedIn } });
  }

  private get all(): Record<string, HandedIn> {
    const stored = this.state.get(KEY);
    return v.is(STORED, stored) ? stored.labs : {};
  }
}
