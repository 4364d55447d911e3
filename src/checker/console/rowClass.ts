/** The console lab's row class, and the questions that are put to it. */
import { className, type ConsoleAssignment } from '../../assignment';
import { numberOfCode, type Pair } from '../patterns';
import type { RowClass, RowQuestion } from '../studentCode';
import { ROW_METHODS } from './consoleMethods';
import type { RowCall } from './findings';

export const rowClassOf = (assignment: ConsoleAssignment, from: RowClass['from']): RowClass => ({
  name: className(assignment, 'RowOfColors'),
  length: assignment.length,
  pegs: assignment.pegs,
  from,
  quantities: Object.fromEntries(Object.entries(ROW_METHODS).map(([id, method]) => [id, method?.counts])),
});

export const questionOfPairs = (
  { name, counts, pegs }: Omit<RowCall, 'row' | 'argument'>,
  pairs: readonly Pair[],
): RowQuestion => ({
  method: name,
  counts,
  rows: pairs.map(([row]) => numberOfCode(row, pegs.length)),
  args: pairs.map(([, argument]) => numberOfCode(argument, pegs.length)),
});

export const questionOfCall = (call: RowCall): RowQuestion => questionOfPairs(call, [[call.row, call.argument]]);
