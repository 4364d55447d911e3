/** All that the starter and its task sheet know about each method of the console lab. */
import { t } from '../../l10n';
import { className, isDialogueOnly, methodOf, type AssignedMethod, type ConsoleAssignment } from '../assignment';
import { code } from './markdown';
import type { MethodSource } from './starterMethods';

interface ConsoleMethod {
  /** Its declaration, and its body for an edition that provides it. */
  source(assignment: ConsoleAssignment): MethodSource;
  /** What the task sheet calls its argument. */
  readonly argument: string;
  task(): string;
  /** The task in a comment above the method, where the sheet's words would not do there. */
  comment?(): string;
  /** In Markdown, from the idea to the helper that is needed. */
  hints(assignment: ConsoleAssignment): string[];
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

const callOf = (assignment: ConsoleAssignment, id: string, argument: string): string =>
  code(`${methodOf(assignment, id).name}(${argument})`);

const judgingHint = (assignment: ConsoleAssignment): string =>
  isDialogueOnly(assignment)
    ? t(
        'For each kind of peg, the secret and the guess make as many pairs as the one that has fewer of it. The pairs that are not exact are misplaced.',
      )
    : t(
        'Make a {0} of the guess. Then the secret’s {1} and {2} give the two numbers.',
        code(className(assignment, 'RowOfColors')),
        callOf(assignment, 'RowOfColors.numCodeBlack', 'guess'),
        callOf(assignment, 'RowOfColors.numCodeWhite', 'guess'),
      );

/** By their ids, in the order in which their classes have them. */
const METHODS: Readonly<Record<string, ConsoleMethod>> = {
  'RowOfColors.numCodeBlack': {
    source: (assignment) => ofOtherRow(assignment, countWhere('row[position].equals(other.row[position])')),
    argument: 'other',
    task: () => t('Returns the Code Black: in how many positions the two rows agree.'),
    hints: () => [
      t('Walk along both rows at once, and count the positions in which they hold the same peg.'),
      t('One loop is enough. Its positions run from 0 up to, but not including, `LENGTH`.'),
      t('`other.getColor(position)` reads the other row. Compare Strings with `equals`, and not with `==`.'),
    ],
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
    hints: (assignment) => [
      t(
        'Think in kinds of peg, and not in positions. If one row has three of a kind and the other has one, how many pairs can they make?',
      ),
      t('The pairs of all the kinds in `COLORS` include the exact ones, and those are not Code White.'),
      t(
        '{0} counts one kind in a row, and {1} counts the exact pairs.',
        callOf(assignment, 'RowOfColors.colorCount', 'color'),
        callOf(assignment, 'RowOfColors.numCodeBlack', 'other'),
      ),
    ],
  },
  'RowOfColors.colorCount': {
    source: () => ({ before: 'private int', after: '(String color)', body: countWhere('row[position].equals(color)') }),
    argument: 'color',
    task: () => t('Returns how many of this row’s pegs are the given one.'),
    hints: () => [
      t('Look at each peg of this row in turn, and keep a count.'),
      t('The count starts at 0 before the loop, and is returned after it.'),
      t('`getColor(position)` reads a peg. Compare Strings with `equals`, and not with `==`.'),
    ],
  },
  'Game.main': {
    source: () => ({ before: 'public static void', after: '(String[] args)' }),
    argument: 'args',
    task: () => t('Plays one game, as described below.'),
    comment: () => t('Plays one game, as TASKS.md describes.'),
    hints: (assignment) => [
      t(
        'The secret is settled once, before the loop. Each round of the loop reads a guess, judges it and prints the answer.',
      ),
      t(
        'The game is won when all {0} pegs are exact. Make one `Scanner` on `System.in`, and keep it for the whole game.',
        assignment.length,
      ),
      judgingHint(assignment),
    ],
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
