/** All that the starter and its task sheet know about each method of the console lab. */
import { t } from '../../l10n';
import { className, methodOf, type AssignedMethod, type ConsoleAssignment } from '../assignment';
import type { MethodSource } from './starterMethods';

interface ConsoleMethod {
  /** Its declaration, and its body for an edition that provides it. */
  source(assignment: ConsoleAssignment): MethodSource;
  /** What the task sheet calls its argument. */
  readonly argument: string;
  task(): string;
  /** The task in a comment above the method, where the sheet's words would not do there. */
  comment?(): string;
}

const countWhere = (condition: string): string => `int count = 0;
for (int position = 0; position < LENGTH; position++) {
    if (${condition}) count++;
}
return count;`;

const ofOtherRow = (assignment: ConsoleAssignment, body: string): MethodSource => ({
  before: 'public int',
  after: `(${className(assignment, 'RowOfColors')} other)`,
  body,
});

/** By their ids, in the order in which their classes have them. */
const METHODS: Readonly<Record<string, ConsoleMethod>> = {
  'RowOfColors.numCodeBlack': {
    source: (assignment) => ofOtherRow(assignment, countWhere('row[position].equals(other.row[position])')),
    argument: 'other',
    task: () => t('Returns the Code Black: in how many positions the two rows agree.'),
  },
  'RowOfColors.numCodeWhite': {
    source(assignment) {
      const count = methodOf(assignment, 'RowOfColors.colorCount').name;
      const black = methodOf(assignment, 'RowOfColors.numCodeBlack').name;
      const body = `int shared = 0;
for (String color : COLORS) {
    shared += Math.min(${count}(color), other.${count}(color));
}
return shared - ${black}(other);`;
      return ofOtherRow(assignment, body);
    },
    argument: 'other',
    task: () =>
      t(
        'Returns the Code White: how many of the other pegs have a partner of the same kind in the other row. No peg has two partners.',
      ),
  },
  'RowOfColors.colorCount': {
    source: () => ({ before: 'private int', after: '(String color)', body: countWhere('row[position].equals(color)') }),
    argument: 'color',
    task: () => t('Returns how many of this row’s pegs are the given one.'),
  },
  'Game.main': {
    source: () => ({ before: 'public static void', after: '(String[] args)' }),
    argument: 'args',
    task: () => t('Plays one game, as described below.'),
    comment: () => t('Plays one game, as TASKS.md describes.'),
  },
};

export function consoleMethod({ id }: AssignedMethod): ConsoleMethod {
  const method = METHODS[id];
  if (!method) throw new Error(`The console lab has no ${id}.`);
  return method;
}

export const consoleTask = (method: AssignedMethod): string => consoleMethod(method).task();

export const consoleComment = (method: AssignedMethod): string =>
  consoleMethod(method).comment?.() ?? consoleTask(method);

/** `inClass` is the handout's name for the class. */
export const consoleMethodsOf = (assignment: ConsoleAssignment, inClass: string): AssignedMethod[] =>
  Object.keys(METHODS)
    .map((id) => methodOf(assignment, id))
    .filter((method) => method.inClass === inClass);
