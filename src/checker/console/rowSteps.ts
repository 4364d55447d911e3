/** The runner's steps for the row class. */
import { className, type ConsoleAssignment } from '../../assignment';
import type { Step } from '../java/steps';
import { numberOfCode, type Pair } from '../patterns';
import type { Quantity, RowCall } from './findings';

/** By the method's id. */
export const QUANTITIES: Readonly<Partial<Record<string, Quantity>>> = {
  'RowOfColors.colorCount': 'color',
  'RowOfColors.numCodeBlack': 'black',
  'RowOfColors.numCodeWhite': 'white',
};

/** Rows are made from strings as they are typed or, leniently, from the class's own constants. */
export const makeRows = (assignment: ConsoleAssignment, from: 'typed' | 'lenient'): Step => [
  'rows',
  className(assignment, 'RowOfColors'),
  assignment.length,
  assignment.pegs.join(' '),
  from,
];

export const argumentKind = (counts: Quantity): 'row' | 'color' => (counts === 'color' ? 'color' : 'row');

export const askEach = ({ name, counts, pegs }: Omit<RowCall, 'row' | 'argument'>, pairs: readonly Pair[]): Step => [
  'ask',
  name,
  argumentKind(counts),
  pairs.map(([row]) => numberOfCode(row, pegs.length)).join(' '),
  pairs.map(([, argument]) => numberOfCode(argument, pegs.length)).join(' '),
];

export const prepareFor = ({ name, counts, pegs, row, argument }: RowCall): Step => [
  'prepare',
  name,
  argumentKind(counts),
  String(numberOfCode(row, pegs.length)),
  String(numberOfCode(argument, pegs.length)),
];

export const stepFor = (call: RowCall): Step => askEach(call, [[call.row, call.argument]]);
