/** The values that the parameters of a teacher's own method are tried with. */
import { times } from '../core/values';
import type { GreenfootAssignment } from './assignment';
import { pegLetters, worldSize } from './greenfootRules';
import type { NewMethod, Parameter, Value } from './newMethods';

/** What a parameter's name and type say that it is tried with. */
function usualValues(edition: GreenfootAssignment, { type, name }: Parameter): Value[] | undefined {
  const { width, height } = worldSize(edition);
  const usual: Partial<Record<string, Value[]>> = {
    'int row': times(edition.rows, (index) => index + 1),
    'int x': times(width, (x) => x),
    'int y': times(height, (y) => y),
    'int position': times(edition.length, (position) => position),
    'char peg': pegLetters(edition),
    'String peg': pegLetters(edition),
  };
  return usual[`${type} ${name}`];
}

/** Undefined if the file has to give them, and does not. */
export const valuesOf = (
  edition: GreenfootAssignment,
  { values }: NewMethod,
  parameter: Parameter,
): readonly Value[] | undefined =>
  Object.hasOwn(values, parameter.name) ? values[parameter.name] : usualValues(edition, parameter);
