/** An item that is marked by hand is known by its name, which heads its column in decisions.csv. */
import { t } from '../l10n';
import { quote } from '../wording/problems';
import { fullName, type Assignment } from './assignment';
import type { Conflict } from './conflicts';

export function byHandConflicts({ byHand, methods }: Assignment): Conflict[] {
  const taken = new Set(methods.map((method) => fullName(method).toLowerCase()));
  return byHand.flatMap(({ name }, index) => {
    if (taken.has(name.toLowerCase()))
      return { path: ['byHand', index, 'name'], message: t('{0} is used twice.', quote(name)) };
    taken.add(name.toLowerCase());
    return [];
  });
}
