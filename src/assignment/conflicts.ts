/** What is wrong with values that are each right alone, such as two pegs with one letter. */
import { t } from '../l10n';
import { quote } from '../wording/problems';
import {
  className,
  fullName,
  isInStarter,
  newMethodsOf,
  type AssignedMethod,
  type Assignment,
  type ConsoleAssignment,
  type GreenfootAssignment,
} from './assignment';
import { byHandConflicts } from './byHandConflicts';
import type { Conflict, Path } from './conflict';
import { GREENFOOT_HELPERS, HANDOUT_CLASSES } from './handouts';
import { newMethodConflicts } from './newMethodConflicts';

const JAVA_WORDS = `abstract assert boolean break byte case catch char class const continue default do double else enum
  extends false final finally float for goto if implements import instanceof int interface long native new null package
  private protected public record return short static strictfp super switch synchronized this throw throws transient
  true try var void volatile while yield`.split(/\s+/);

/** A class of this name would hide one that the starter or a solution needs. */
const LIBRARY_CLASSES = `Actor World Greenfoot GreenfootImage Color Font String StringBuilder Object System Math Class
  Integer Character Exception File PrintWriter Scanner Random Override java greenfoot labchecker
  ReflectiveOperationException IllegalStateException permits sealed`.split(/\s+/);

const INHERITED_METHODS = `act getX getY setLocation move turn getWorld getImage setImage getWidth getHeight world
  getClass toString hashCode equals clone finalize wait notify notifyAll getColor setColor main getRotation setRotation
  isAtEdge sleepFor getBackground getCellSize numberOfObjects repaint started stopped setPaintOrder`.split(/\s+/);

/** In the judges' methods, a variable of this name would hide the world's class. */
const STARTER_VARIABLES = ['row', 'x', 'match', 'unmatched', 'oranges'];

interface Named {
  readonly name: string;
  readonly path: Path;
}

/** Each later use of a name. Windows keeps one file for two classes that differ only in case. */
const repeated = (all: readonly Named[], fold = (name: string): string => name.toLowerCase()): Conflict[] =>
  all
    .filter(({ name }, index) => all.findIndex((other) => fold(other.name) === fold(name)) < index)
    .map(({ name, path }) => ({ path, message: t('{0} is used twice.', quote(name)) }));

const taken = (all: readonly Named[], words: readonly string[]): Conflict[] =>
  all
    .filter(({ name }) => JAVA_WORDS.includes(name) || words.includes(name))
    .map(({ name, path }) => ({ path, message: t('Java or the starter already uses the name {0}.', quote(name)) }));

const HEIRS = ['NiceJudge', 'FriendJudge'];

function inNames(assignment: Assignment): Conflict[] {
  const isRenamed = (name: string): number => Number(name in assignment.classes);
  const classes: Named[] = [
    ...HANDOUT_CLASSES[assignment.lab]
      .toSorted((a, b) => isRenamed(a) - isRenamed(b))
      .map((name) => ({ name: className(assignment, name), path: ['classes', name] })),
    ...(assignment.lab === 'greenfoot' ? assignment.pegs : []).map(({ name }, index) => ({
      name,
      path: ['pegs', index, 'name'],
    })),
  ];
  const ofHandout = assignment.methods.filter(({ added }) => !added);
  const renamed = ofHandout.filter(({ id, name }) => !id.endsWith(`.${name}`));
  const pathOf = (id: string): Path => ['methods', id, 'name'];
  const methods = [...ofHandout.filter((method) => !renamed.includes(method)), ...renamed];
  // A judge inherits Judge's methods, and may override only judgeRow.
  const judges = methods.filter(({ id, inClass }) => inClass === 'Judge' && id !== 'Judge.judgeRow');
  const heirs = renamed.filter(({ inClass }) => HEIRS.includes(inClass));
  return [
    ...repeated(classes),
    ...taken(classes, assignment.lab === 'greenfoot' ? [...LIBRARY_CLASSES, ...STARTER_VARIABLES] : LIBRARY_CLASSES),
    ...repeated(
      methods.map((method) => ({ name: fullName(method), path: pathOf(method.id) })),
      (name) => name,
    ),
    ...taken(
      heirs.map(({ id, name }) => ({ name, path: pathOf(id) })),
      judges.map(({ name }) => name),
    ),
    ...taken(
      renamed.map(({ id, name }) => ({ name, path: pathOf(id) })),
      [...INHERITED_METHODS, ...GREENFOOT_HELPERS],
    ),
    ...renamed
      .filter(({ id }) => id === 'Game.main')
      .map(({ id }) => ({ path: pathOf(id), message: t('Java starts a program at main, so that name has to stay.') })),
  ];
}

/** A new method may have the name of one of the handout's only if the starter leaves that one out. */
function inNewNames(assignment: Assignment): Conflict[] {
  const ofHandout = assignment.methods.filter((method) => !method.added && isInStarter(assignment, method));
  const inherits = (heir: AssignedMethod, from: AssignedMethod): boolean =>
    HEIRS.includes(heir.inClass) && from.inClass === 'Judge';
  const added = newMethodsOf(assignment).map((method, index) => ({
    method,
    path: ['newMethods', index, 'declaration'],
  }));
  const exactly = (name: string): string => name;
  return [
    ...repeated(
      added.map(({ method, path }) => ({ name: fullName(method), path })),
      exactly,
    ),
    ...added.flatMap(({ method, path }) => {
      const beside = ofHandout.filter(
        (other) => other.inClass === method.inClass || inherits(method, other) || inherits(other, method),
      );
      const parameters = method.added.parameters.map(({ name }) => ({ name, path }));
      return [
        ...taken(
          [{ name: method.name, path }],
          [...INHERITED_METHODS, ...GREENFOOT_HELPERS, ...beside.map(({ name }) => name)],
        ),
        ...taken(parameters, []),
        ...repeated(parameters, exactly),
      ];
    }),
  ];
}

function inGreenfoot({ pegs, score }: GreenfootAssignment): Conflict[] {
  const conflicts = repeated(
    pegs.map(({ letter }, index) => ({ name: letter, path: ['pegs', index, 'letter'] })),
    (letter) => letter,
  );
  score.comments.forEach(({ from }, index) => {
    if (index === 0 ? from === 0 : from > (score.comments[index - 1]?.from ?? 0)) return;
    const message = t('The first comment has to be from 0, and each later one from a higher score.');
    conflicts.push({ path: ['score', 'comments', index, 'from'], message });
  });
  const unknown = score.message.match(/\{\w*\}/g)?.find((name) => !['{score}', '{comment}'].includes(name));
  if (unknown) {
    const message = t('{0} cannot be filled in; use {score} or {comment}.', quote(unknown));
    conflicts.push({ path: ['score', 'message'], message });
  }
  return conflicts;
}

/** A dialogue's regular expression, for the guess with this number. Throws if it is none. */
export const dialoguePattern = (source: string, tryNumber = 1): RegExp =>
  new RegExp(source.replaceAll('{try}', String(tryNumber)), 'gm');

function inPattern(key: 'verdict' | 'win', source: string, marks: string | undefined): Conflict[] {
  const conflict = (message: string, at: string = key): Conflict[] => [{ path: ['dialogue', at], message }];
  try {
    dialoguePattern(source);
  } catch (error) {
    return conflict(t('This is not a valid regular expression: {0}.', String(error).replace(/.*: /s, '')));
  }
  if (key === 'win') return [];
  // With an empty alternative it matches anything, and a match lists every group.
  const groups = Object.keys(dialoguePattern(`${source}|`).exec('')?.groups ?? {}).sort();
  if (!['exact', 'exact misplaced', 'exact total', 'marks'].includes(groups.join(' ')))
    return conflict(
      t('The verdict needs the group (?<exact>…), perhaps with misplaced or total, or the one group marks.'),
    );
  if (!groups.includes('marks')) return [];
  if (!marks) return conflict(t('A verdict with the group marks needs its two signs, such as "marks": "BW".'));
  return new Set(marks).size < 2 ? conflict(t('{0} is used twice.', quote(marks.charAt(0))), 'marks') : [];
}

function inConsole({ pegs, length, repeats, dialogue }: ConsoleAssignment): Conflict[] {
  const isTooFew = pegs.length < length && (!repeats || dialogue?.repeatsInGuess === false);
  const tooFew = {
    path: repeats ? ['dialogue', 'repeatsInGuess'] : ['repeats'],
    message: t('Without repeats, a code of {0} needs at least {0} kinds of peg.', length),
  };
  return [
    ...repeated(pegs.map((name, index) => ({ name, path: ['pegs', index] }))),
    ...(isTooFew ? [tooFew] : []),
    ...(['verdict', 'win'] as const).flatMap((key) =>
      dialogue?.[key] ? inPattern(key, dialogue[key], dialogue.marks) : [],
    ),
  ];
}

export function conflictsIn(assignment: Assignment): Conflict[] {
  const isEmpty = !assignment.methods.some(({ isMarked, bonus }) => isMarked && !bonus);
  return [
    ...inNames(assignment),
    ...(assignment.lab === 'greenfoot'
      ? [...inGreenfoot(assignment), ...newMethodConflicts(assignment)]
      : inConsole(assignment)),
    ...inNewNames(assignment),
    ...byHandConflicts(assignment),
    ...(isEmpty ? [{ path: ['methods'], message: t('At least one method has to be required.') }] : []),
  ];
}
