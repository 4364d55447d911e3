// The right programs whose mutants are checked: two for each handout, one for another edition, and one with a teacher's own methods.
import { assignmentOf } from '../../src/assignment/fromFile';
import { bodiesFor, solved, SPRING } from '../labs/editions';
import { AUTUMN, STUDENTS, studentsFiles } from '../labs/ownMethods';
import { BODIES } from '../labs/solutions.mjs';
import { mutantsOf } from './mutate';

const GREENFOOT = { version: 1, lab: 'greenfoot' };
const CONSOLE = { version: 1, lab: 'console' };

const PAIRING_CONSOLE = {
  'RowOfColors.colorCount': `int others = 0;
    for (String peg : row) if (!peg.equals(color)) others++;
    return 4 - others;`,
  'RowOfColors.numCodeBlack': `int same = 0;
    int i = 4;
    while (i > 0) { i--; if (getColor(i).equals(other.getColor(i))) same += 1; }
    return same;`,
  'RowOfColors.numCodeWhite': `boolean[] taken = new boolean[4];
    int pairs = 0;
    for (int i = 0; i < 4; i++) {
      for (int j = 0; j < 4; j++) {
        if (!taken[j] && row[i].equals(other.row[j])) { taken[j] = true; pairs++; break; }
      }
    }
    return pairs - numCodeBlack(other);`,
  'Game.main': `Scanner keys = new Scanner(System.in);
    String[] hidden = new String[4];
    for (int i = 0; i < 4; i++) hidden[i] = RowOfColors.COLORS[(int) (Math.random() * 6)];
    RowOfColors secret = new RowOfColors(hidden);
    for (int round = 1; true; round++) {
      String[] typed = { keys.next(), keys.next(), keys.next(), keys.next() };
      RowOfColors guess = new RowOfColors(typed);
      int black = guess.numCodeBlack(secret);
      if (black == 4) { System.out.println("Got it! Tries: " + round); break; }
      System.out.println(black + " black, " + guess.numCodeWhite(secret) + " white");
    }`,
};

export const PROGRAMS = {
  'greenfoot 1': [GREENFOOT, BODIES.greenfoot],
  'greenfoot 2': [GREENFOOT, bodiesFor(assignmentOf(GREENFOOT))],
  'console 1': [CONSOLE, BODIES.console],
  'console 2': [CONSOLE, PAIRING_CONSOLE],
  'own methods': [AUTUMN, STUDENTS, studentsFiles],
  spring: [SPRING, bodiesFor(assignmentOf(SPRING))],
};

export function mutantsOfProgram(program) {
  const [file, bodies, filesWith = (changed) => solved(file, changed)] = PROGRAMS[program];
  const marked = assignmentOf(file).methods.filter(({ id, isMarked }) => isMarked && id in bodies);
  return marked.flatMap(({ id, owner, name }) =>
    mutantsOf(bodies[id]).map(({ slip, body }) => ({
      program,
      method: `${owner}.${name}`,
      title: `${id.replace('MastermindWorld.', '')}: ${slip}`,
      files: () => filesWith({ ...bodies, [id]: body }),
    })),
  );
}
