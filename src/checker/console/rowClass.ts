/** The console lab's row class, and the questions that are put to it. */
import { className, type ConsoleAssignment } from '../../assignment';
import { numberOfCode, type Pair } from '../patterns';
import type { RowClass, RowQuestion } from '../studentCode';
import type { RowCall } from './findings';

export const QUANTITIES: RowClass['quantities'] = {
  'RowOfColors.colorCount': 'color',
  'RowOfColors.numCodeBlack': 'black',
  'RowOfColors.numCodeWhite': 'white',
};

export const rowClassOf = (assignment: ConsoleAssignment, from: RowClass['from']): RowClass => ({
  name: className(assignment, 'RowOfColors'),
  length: assignment.length,
  pegs: assignment.pegs,
  from,
  quantities: QUANTITIES,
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
