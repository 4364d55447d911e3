/** The Greenfoot starter's main class. */
import { times } from '../../core/values';
import { className, methodOf, type GreenfootAssignment } from '../assignment';
import { classLetters, lettersOf, worldSize } from '../greenfootRules';
import { BOARD_LETTERS, NOTHING_LETTER } from '../handouts';
import { greenfootMethodText, methodsOfClass } from './greenfootMethods';
import { commaLines, javaClass, type JavaClass } from './javaText';
import { cellSize, signLayout } from './screenLayout';

export const PROVIDED_HEADING = '// ---- Ready for you to use ----';

const OTHER_CONSTANTS = ['WORLD_WIDTH', 'WORLD_HEIGHT', 'NOTHING', 'LETTERS', 'CLASSES'];

/** `NICE_JUDGE = 'n'` and the like, by letter. A name that is taken gets a longer one; pegs give way to the rest. */
function letterConstants(assignment: GreenfootAssignment): Map<string, string> {
  const taken = new Set(OTHER_CONSTANTS);
  const all = classLetters(assignment);
  const pegsLast = [...all.slice(assignment.pegs.length), ...all.slice(0, assignment.pegs.length)];
  const constants = new Map([[NOTHING_LETTER, `NOTHING = '${NOTHING_LETTER}'`]]);
  for (const [name, letter] of pegsLast) {
    let constant = name.replace(/([a-z\d])([A-Z])/g, '$1_$2').toUpperCase();
    while (taken.has(constant)) constant += '_LETTER';
    taken.add(constant);
    constants.set(letter, `${constant} = '${letter}'`);
  }
  return constants;
}

function constantLines(assignment: GreenfootAssignment): string {
  const constants = letterConstants(assignment);
  const { Block, OrangeBalloon, YellowBalloon, Judge, NiceJudge, FriendJudge, NaughtyGuy } = BOARD_LETTERS;
  const groups = [
    [NOTHING_LETTER, Block],
    assignment.pegs.map(({ letter }) => letter),
    [OrangeBalloon, YellowBalloon],
    [Judge, NiceJudge, FriendJudge, NaughtyGuy],
  ];
  return groups
    .flatMap((letters) =>
      commaLines(
        letters.flatMap((letter) => constants.get(letter) ?? []),
        4,
      ),
    )
    .map((line) => `public static final char ${line};`)
    .join('\n');
}

/** A kind of judge is looked for before Judge, and a character before the block under him. */
function classTable(assignment: GreenfootAssignment): string {
  const onBoard = (...names: (keyof typeof BOARD_LETTERS)[]): { name: string; letter: string }[] =>
    names.map((name) => ({ name: className(assignment, name), letter: BOARD_LETTERS[name] }));
  const ordered = [
    ...onBoard('NiceJudge', 'FriendJudge', 'Judge', 'NaughtyGuy'),
    ...assignment.pegs,
    ...onBoard('OrangeBalloon', 'YellowBalloon', 'Block'),
  ];
  const lines = commaLines(
    ordered.map(({ name }) => `${name}.class`),
    6,
  );
  return `private static final String LETTERS = "${ordered.map(({ letter }) => letter).join('')}";
private static final Class<?>[] CLASSES = {
${lines.map((line) => `    ${line},\n`).join('')}};`;
}

function helpers(assignment: GreenfootAssignment): string {
  const message = className(assignment, 'Message');
  return `/** Puts a new object, named by its letter, in a cell. NOTHING adds nothing. */
public static void addObject(char letter, int x, int y) {
    if (LETTERS.indexOf(letter) < 0) return;
    try {
        world().addObject((Actor) CLASSES[LETTERS.indexOf(letter)].getConstructor().newInstance(), x, y);
    } catch (ReflectiveOperationException error) {
        throw new IllegalStateException(error);
    }
}

/** The letter of what is in a cell. A character counts before the block that he stands on. */
public static char getObjectChar(int x, int y) {
    for (int index = 0; index < CLASSES.length; index++) {
        if (!world().getObjectsAt(x, y, CLASSES[index]).isEmpty()) return LETTERS.charAt(index);
    }
    return NOTHING;
}

/** Takes the balloons out of one cell. */
public static void removeBalloons(int x, int y) {
    world().removeObjects(world().getObjectsAt(x, y, ${className(assignment, 'Balloon')}.class));
}

/** Leaves only the blocks. */
public static void removeAllNonBlockObjects() {
    for (Actor actor : world().getObjects(Actor.class)) {
        if (!(actor instanceof ${className(assignment, 'Block')})) world().removeObject(actor);
    }
}

/** Shows a text at the top right, in place of the one before. */
public static void showMessage(String text) {
    world().removeObjects(world().getObjects(${message}.class));
    world().addObject(new ${message}(text), ${signLayout(assignment).x}, 0);
}

/** A random number from lowest to highest, both included. */
public static int getRandomNumber(int lowest, int highest) {
    return lowest + Greenfoot.getRandomNumber(highest - lowest + 1);
}`;
}

export function worldClass(assignment: GreenfootAssignment): JavaClass {
  const { length, pegs } = assignment;
  const name = className(assignment, 'MastermindWorld');
  const { width, height } = worldSize(assignment);
  const firstSecret = times(length, (place) => (place === length - 1 ? pegs.length - 1 : place % pegs.length));
  const methods = methodsOfClass(assignment, 'MastermindWorld');
  const parts = [1, 2].flatMap((part) => {
    const toWrite = methods.filter((method) => method.isMarked && method.part === part);
    const texts = toWrite.map((method) => greenfootMethodText(assignment, method));
    return texts.length > 0 ? [`// ---- Part ${part} ----`, ...texts] : [];
  });
  return javaClass({
    name,
    parent: className(assignment, 'GWorld'),
    imports: ['greenfoot.*', 'java.io.File', 'java.io.PrintWriter', 'java.util.Scanner'],
    comment: 'The board. TASKS.md says what each method marked TODO has to do.',
    members: [
      `public static final int WORLD_WIDTH = ${width};\npublic static final int WORLD_HEIGHT = ${height};`,
      constantLines(assignment),
      `public static String secret = "${lettersOf(assignment, firstSecret)}";`,
      `public ${name}() {
    super(WORLD_WIDTH, WORLD_HEIGHT, ${cellSize(assignment)});
    setPaintOrder(${className(assignment, 'Message')}.class, ${className(assignment, 'SpecialCharacter')}.class);
    ${methodOf(assignment, 'MastermindWorld.initialize').name}();
    ${methodOf(assignment, 'MastermindWorld.generateSecret').name}();
}`,
      ...parts,
      PROVIDED_HEADING,
      classTable(assignment),
      ...methods.filter(({ isMarked }) => !isMarked).map((method) => greenfootMethodText(assignment, method)),
      helpers(assignment),
    ],
  });
}
