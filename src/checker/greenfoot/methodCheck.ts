/** Checks one method: tries its boards, shrinks the first failure, and names a cause that fits all that was seen. */
import { PASSED, type Cause, type Outcome } from '../result';
import type { Behaviour, Observed, Target, Trial } from './methodRecord';
import { swapsXAndY } from './methods/behaviours';
import { shrink } from './shrink';
import { firstFault, observe } from './trials';

/** For a method that gave a wrong answer. If it also crashed on some board, no one misconception explains it. */
function causeOf(target: Target, { observations, crash }: Observed): Cause | undefined {
  if (crash || observations.every(({ finding }) => !finding)) return undefined;
  const { record } = target;
  const fits = (behaviour: Behaviour): boolean => observations.every((one) => behaviour(one, record));
  const known = record.misconceptions?.find(([, behaviour]) => fits(behaviour))?.[0];
  return known ?? record.otherCause?.(target, observations) ?? (fits(swapsXAndY) ? 'x-y-swapped' : undefined);
}

/** `evidence` is all that was seen on the way to the fault, or else the trials on which to look for its cause. */
export async function explain(target: Target, fault: Outcome, evidence: Observed | readonly Trial[]): Promise<Outcome> {
  const { status, input, finding } = fault;
  if (status !== 'failed' || input?.kind !== 'world') return fault;
  const isSlow = finding?.kind === 'trouble' && finding.trouble.kind !== 'threw';
  const alone = isSlow ? fault : firstFault(await observe(target, [input]));
  if (!alone) return { ...fault, cause: 'leftover-state' };
  const smallest = await shrink(target, alone.status === 'failed' ? alone : fault);
  if (smallest.finding?.kind !== 'trouble') {
    const observed = 'observations' in evidence ? evidence : await observe(target, [input, ...evidence]);
    return { ...smallest, cause: causeOf(target, observed) };
  }
  if (smallest.finding.trouble.kind !== 'threw' || smallest.input?.kind !== 'world') return smallest;
  const before = 'observations' in evidence ? evidence : undefined;
  return { ...smallest, cause: target.record.causeOfThrow?.(target, smallest.input, before) ?? smallest.cause };
}

export async function checkOnBoards(target: Target, trials = target.record.trials(target.edition)): Promise<Outcome> {
  const observed = await observe(target, trials);
  const fault = firstFault(observed);
  return fault ? explain(target, fault, observed) : PASSED;
}
