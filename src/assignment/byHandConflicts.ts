/** An item that is marked by hand is known by its name, which heads its column in decisions.csv. */
import { t } from '../l10n';
import { quote } from '../wording/problems';
import { fullName, type Assignment } from './assignment';
import type { Conflict } from './conflict';
import { headingKey } from './headingKey';

const OWN_COLUMNS = ['id', 'student', 'points', 'minutes late', 'demo', 'comment', 'lab'];

/** history.csv names these where it would name the item. */
const HISTORY_WORDS = ['work', 'out of', 'on time', 'decision kept', 'mark'];

export function byHandConflicts({ byHand, methods }: Assignment): Conflict[] {
  function problemWith(name: string, index: number): string | undefined {
    const isSame = (other: string): boolean => headingKey(other) === headingKey(name);
    if (!/[\p{L}\p{N}]/u.test(name)) return t('The name needs a letter or a digit.');
    const own = [...OWN_COLUMNS, ...HISTORY_WORDS].find(isSame);
    if (own) return t('Marking uses {0} for something else; choose another name.', quote(own));
    const method = methods.find((each) => isSame(each.name) || isSame(fullName(each)));
    if (method) return t('{0} would be taken for the method {1}; choose another name.', quote(name), fullName(method));
    return byHand.slice(0, index).some((item) => isSame(item.name)) ? t('{0} is used twice.', quote(name)) : undefined;
  }
  return byHand.flatMap(({ name }, index) => {
    const message = problemWith(name, index);
    return message ? { path: ['byHand', index, 'name'], message } : [];
  });
}
