/** Charges a fault to the method that has it, and not to its callers: the bodies of those at fault do not run. */
export interface Tried<Verdict> {
  readonly verdict: Verdict;
  /** Undefined where the attempt could not tell. */
  readonly isRight: boolean | undefined;
  /** Whether it reached a call that is refused. Its body then has to be kept from the others, as a faulty one is. */
  readonly wasRefused?: boolean;
  readonly called: ReadonlySet<string>;
}

export interface Program<Verdict> {
  /** Callees usually come before their callers. */
  readonly methods: readonly string[];
  readonly wanted: ReadonlySet<string>;
  /** Those that need no attempt, because they have no body to run. */
  readonly unwritten: ReadonlySet<string>;
  attempt(method: string, replaced: ReadonlySet<string>): Promise<Tried<Verdict>>;
}

const without = (set: ReadonlySet<string>, ...gone: string[]): Set<string> =>
  new Set([...set].filter((item) => !gone.includes(item)));

export async function blame<Verdict>(program: Program<Verdict>): Promise<Map<string, Verdict>> {
  const { methods, wanted, unwritten } = program;
  const faulty = new Set(unwritten);
  const latest = new Map<string, Tried<Verdict> & { replaced: ReadonlySet<string> }>();

  async function settle(method: string): Promise<void> {
    const replaced = without(faulty, method);
    let attempt = await program.attempt(method, replaced);
    // A faulty method may still set the fields that this one reads, which no stand-in can.
    const missed = [...attempt.called].filter((other) => replaced.has(other) && !unwritten.has(other));
    if (attempt.isRight === false && missed.length > 0) {
      const unaided = await program.attempt(method, without(replaced, ...missed));
      if (unaided.isRight ?? unaided.wasRefused) attempt = unaided;
    }
    latest.set(method, { ...attempt, replaced });
    if (attempt.isRight === false || attempt.wasRefused) faulty.add(method);
    else faulty.delete(method);
  }

  const needed = methods.slice(0, methods.findLastIndex((method) => wanted.has(method)) + 1);
  for (const method of needed) if (!unwritten.has(method)) await settle(method);
  // A method may also call one that comes later in the list, and only then turns out to be at fault.
  for (const method of needed) {
    const first = latest.get(method);
    if (!first || first.isRight) continue;
    const suspects = [...without(first.called, method, ...first.replaced)];
    for (const suspect of suspects) if (!latest.has(suspect)) await settle(suspect);
    if (suspects.some((suspect) => faulty.has(suspect))) await settle(method);
  }
  return new Map([...latest].map(([method, { verdict }]) => [method, verdict]));
}
