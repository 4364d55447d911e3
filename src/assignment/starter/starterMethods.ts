/** A method's source in a starter: to be written, provided, or not there at all. */
import { isInStarter, type AssignedMethod, type Assignment } from '../assignment';
import { block } from './javaText';

export interface MethodSource {
  /** What stands before and after the method's name, such as `public int` and `(int row)`. */
  readonly before: string;
  readonly after: string;
  /** What lets it compile until it is written. Without this, one that gives an int returns 0. */
  readonly placeholder?: string;
  /** The working body of a method that can be provided. */
  readonly body?: string;
}

/** The method's source, which is empty if the starter leaves it out. */
export function methodText(assignment: Assignment, method: AssignedMethod, source: MethodSource): string {
  if (!isInStarter(assignment, method)) return '';
  const heading = `${source.before} ${method.name}${source.after}`;
  if (method.isMarked) {
    const placeholder = source.placeholder ?? (source.before.endsWith('int') ? 'return 0;' : '');
    return block(heading, `${placeholder} // TODO${method.bonus ? ' (bonus)' : ''}`.trimStart());
  }
  if (!source.body) throw new Error(`The starter cannot provide ${method.id}.`);
  return `/** Ready for you to use. TASKS.md says what it does. */\n${block(heading, source.body)}`;
}
