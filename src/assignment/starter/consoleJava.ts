/** The classes of the console starter. */
import { className, isDialogueOnly, type ConsoleAssignment } from '../assignment';
import { consoleMethod, consoleMethodsOf } from './consoleMethods';
import { block, javaClass, javaString, type JavaClass } from './javaText';
import { hasColors } from './pegKinds';
import { methodText } from './starterMethods';

const NUMBER_WORDS = ['No', 'One', 'Two', 'Three', 'Four', 'Five', 'Six'];

const WITH_REPEATS = `Random random = new Random();
for (int position = 0; position < LENGTH; position++) {
    row[position] = COLORS[random.nextInt(COLORS.length)];
}`;

const WITHOUT_REPEATS = `Random random = new Random();
String[] unused = COLORS.clone();
for (int position = 0; position < LENGTH; position++) {
    int left = unused.length - position;
    int chosen = random.nextInt(left);
    row[position] = unused[chosen];
    unused[chosen] = unused[left - 1];
}`;

const IN_LOWER_CASE = 'row[position] = color.trim().toLowerCase();';

const AS_LISTED = `row[position] = color.trim();
for (String listed : COLORS) {
    if (listed.equalsIgnoreCase(row[position])) row[position] = listed;
}`;

const methodTexts = (assignment: ConsoleAssignment, inClass: string): string[] =>
  consoleMethodsOf(assignment, inClass).map((method) =>
    methodText(assignment, method, consoleMethod(method).source(assignment)),
  );

function rowClass(assignment: ConsoleAssignment): JavaClass {
  const { length, pegs, repeats } = assignment;
  const name = className(assignment, 'RowOfColors');
  const howMany = NUMBER_WORDS[length] ?? String(length);
  const things = hasColors(assignment) ? 'colours' : 'pegs';
  const isLowerCase = pegs.every((peg) => peg === peg.toLowerCase());
  return javaClass({
    name,
    imports: ['java.util.Random'],
    comment: `${howMany} ${things} in a row: a secret or a guess. TASKS.md says what each method marked TODO has to do.`,
    members: [
      `public static final int LENGTH = ${length};
public static final String[] COLORS = {${pegs.map(javaString).join(', ')}};`,
      'private final String[] row = new String[LENGTH];',
      `/** A row of random ${things}${repeats ? '' : ', all different'}. */
${block(`public ${name}()`, repeats ? WITH_REPEATS : WITHOUT_REPEATS)}`,
      `/** A row of the ${howMany.toLowerCase()} given ${things}. */
public ${name}(String[] colors) {
    for (int position = 0; position < LENGTH; position++) {
        setColor(position, colors[position]);
    }
}`,
      `/** Positions count from 0. */\n${block('public String getColor(int position)', 'return row[position];')}`,
      block('public void setColor(int position, String color)', isLowerCase ? IN_LOWER_CASE : AS_LISTED),
      ...methodTexts(assignment, 'RowOfColors'),
      block('public static void main(String[] args)', '// Try your methods out here.'),
    ],
  });
}

export function consoleClasses(assignment: ConsoleAssignment): JavaClass[] {
  const members = methodTexts(assignment, 'Game');
  const game = javaClass({
    name: className(assignment, 'Game'),
    imports: ['java.util.Scanner'],
    comment: 'Mastermind in the console.',
    members,
  });
  return [...(isDialogueOnly(assignment) ? [] : [rowClass(assignment)]), ...(members.some(Boolean) ? [game] : [])];
}
