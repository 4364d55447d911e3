/** What is wrong with a teacher's own methods, beyond the form of each value. */
import { t } from '../l10n';
import { quote } from '../wording/problems';
import { newMethodsOf, type AddedMethod, type GreenfootAssignment } from './assignment';
import type { Conflict } from './conflict';
import { declarationText, isOfType } from './newMethods';
import { valuesOf } from './parameterValues';

function valueConflicts(edition: GreenfootAssignment, { added }: AddedMethod): Conflict[] {
  const names = added.parameters.map(({ name }) => name);
  const strays = Object.keys(added.values)
    .filter((name) => !names.includes(name))
    .map((name) => ({ path: ['values', name], message: t('{0} has no parameter {1}.', added.name, quote(name)) }));
  const unfit = added.parameters.flatMap((parameter): Conflict[] => {
    const { type, name } = parameter;
    const values = valuesOf(edition, added, parameter);
    if (!values) {
      const message = t(
        'Say under "values" what {0} is tried with. Only int row, int x, int y, int position and char peg need none.',
        `${type} ${name}`,
      );
      return [{ path: ['declaration'], message }];
    }
    const wrong = values.findIndex((value) => !isOfType(type, value));
    if (wrong < 0) return [];
    const message = t('{0} is not a value for {1}.', JSON.stringify(values[wrong]), `${type} ${name}`);
    return [{ path: ['values', name, wrong], message }];
  });
  return [...strays, ...unfit];
}

/** Java refuses a method that differs from the one that it overrides. */
function overrideConflicts(all: readonly AddedMethod[], { inClass, name, added }: AddedMethod): Conflict[] {
  const isHeir = inClass === 'NiceJudge' || inClass === 'FriendJudge';
  const inherited = all.find((other) => isHeir && other.inClass === 'Judge' && other.name === name);
  if (!inherited || declarationText(inherited.added) === declarationText(added)) return [];
  const message = t('{0} has a method of this name, so this one needs the same declaration.', inherited.owner);
  return [{ path: ['declaration'], message }];
}

export function newMethodConflicts(edition: GreenfootAssignment): Conflict[] {
  const all = newMethodsOf(edition);
  return all.flatMap((method, index) =>
    [...valueConflicts(edition, method), ...overrideConflicts(all, method)].map(({ path, message }) => ({
      path: ['newMethods', index, ...path],
      message,
    })),
  );
}
