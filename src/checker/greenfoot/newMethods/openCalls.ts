/**
 * Finds the cases in which the solution calls a method of the handout where its task says nothing, as for a half-full
 * row. A student's right method may do anything there, so such a case is not tried.
 */
import { SET_UP_METHODS, type AssignedMethod, type GreenfootAssignment } from '../../../assignment';
import { isBetween } from '../../../core/values';
import type { Solution } from '../../labDefinition';
import type { WorldCall } from '../../result';
import type { StandInCall, StandInWork, WorldMaker } from '../../studentCode';
import { onRow } from '../methodRecord';
import { HANDOUT_RECORDS } from '../methods/handoutRecords';
import { isEmptyRow } from '../scene';

/** Those whose task is about some boards only. A set-up method is called by the constructor too. */
function hasOpenCalls({ id }: AssignedMethod): boolean {
  const record = HANDOUT_RECORDS[id];
  return record?.covers !== undefined && record.file === undefined && !SET_UP_METHODS.includes(id);
}

async function workOrThrow(
  { id, owner, name }: AssignedMethod,
  { scene, values, receiver, cell }: StandInCall,
): Promise<StandInWork | undefined> {
  const { covers, looksAt, standIn } = HANDOUT_RECORDS[id] ?? {};
  const args = values.flatMap((row) => onRow(Number(row)));
  const call: WorldCall = { kind: 'world', owner: receiver || owner, name, scene, args };
  const row = looksAt?.(call);
  // Every loop over the rows meets empty ones, and there is nothing to do in them.
  const isIdle = isBetween(row, 1, scene.edition.rows) && isEmptyRow(scene, row);
  if (!isIdle && !covers?.test(call)) return { throws: true };
  return standIn?.({ scene, values, ownerClass: owner, receiverClass: receiver, self: cell });
}

/** The solution, changed to throw at such a call. Undefined if none of the methods that it has `called` has any. */
export function throwingAtOpenCalls(
  edition: GreenfootAssignment,
  solution: Solution,
  called: readonly string[],
): WorldMaker | undefined {
  const watched = new Map(edition.methods.filter(hasOpenCalls).map((method) => [method.id, method]));
  if (!called.some((id) => watched.has(id))) return undefined;
  return solution.replacing(new Set(watched.keys()), async (call) => {
    const method = watched.get(call.id);
    return method && workOrThrow(method, call);
  });
}
