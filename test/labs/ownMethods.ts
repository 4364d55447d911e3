// An edition with six methods of the teacher's own, its solution, and a right student who writes in another style.
import { CHECKS_FILE, editionFrom } from '../../src/assignment';
import { assignmentOf } from '../../src/assignment/fromFile';
import { recordChecks } from '../../src/checker';
import { bodiesFor, solved } from './editions';
import { sharedChecker } from './sharedChecker';
import { BODIES } from './solutions.mjs';

const W = 'MastermindWorld';

export const inWorld = (declaration, task = 'Does its work.', more = {}) => ({
  class: W,
  declaration: `public static ${declaration}`,
  task,
  ...more,
});

export const AUTUMN = {
  version: 1,
  lab: 'greenfoot',
  newMethods: [
    { class: 'Judge', declaration: 'public void judgeLatestRow()', task: 'Judges the latest row, if there is one.' },
    inWorld('int getLatestRow()', 'Returns the complete row with the highest number, or 0 if none is complete.'),
    inWorld('boolean isRowComplete(int row)', 'Tells whether each of the row’s cells holds a peg.'),
    inWorld('int countPegs(char peg, int row)', 'Returns how many pegs of that kind the row holds.', { points: 5 }),
    inWorld(
      'int scoreWithBonus(int row)',
      'Returns 4 for each orange and 1 for each yellow. Three oranges earn 2 more for each row below this one.',
    ),
    inWorld('void showLatestScore()', 'Shows `Row 2: 5` for the latest row. You may assume that there is one.'),
  ],
};

export const TEACHERS = {
  'new Judge.judgeLatestRow': `int row = ${W}.getLatestRow();
    if (row > 0) judgeRow(row);`,
  [`new ${W}.getLatestRow`]: `for (int row = 7; row >= 1; row--) if (isRowComplete(row)) return row;
    return 0;`,
  [`new ${W}.isRowComplete`]: `for (int x = 0; x < 3; x++) if (getObjectChar(x, row) == 'x') return false;
    return true;`,
  [`new ${W}.countPegs`]: `int count = 0;
    for (int x = 0; x < 3; x++) if (getObjectChar(x, row) == peg) count++;
    return count;`,
  [`new ${W}.scoreWithBonus`]: `int score = 0;
    for (int x = 4; x < 7; x++) score += getObjectChar(x, row) == 'o' ? 4 : getObjectChar(x, row) == 'y' ? 1 : 0;
    return score == 12 ? score + 2 * (7 - row) : score;`,
  [`new ${W}.showLatestScore`]: `int row = getLatestRow();
    if (row == 0) throw new IllegalStateException();
    showMessage("Row " + row + ": " + scoreWithBonus(row));`,
};

export const STUDENTS = {
  'new Judge.judgeLatestRow': `int row = 7;
    while (row > 0 && !${W}.isRowComplete(row)) row--;
    if (row != 0) judgeRow(row);`,
  [`new ${W}.getLatestRow`]: `int latest = 0;
    for (int row = 1; row < 8; row++) { if (isRowComplete(row)) latest = row; }
    return latest;`,
  [`new ${W}.isRowComplete`]: `int pegs = 0;
    for (char kind : "wdpe".toCharArray()) pegs += countPegs(kind, row);
    return pegs == 3;`,
  [`new ${W}.countPegs`]: `String others = "";
    for (int x = 2; x >= 0; x--) { if (peg != getObjectChar(x, row)) others += x; }
    return 3 - others.length();`,
  [`new ${W}.scoreWithBonus`]: `int oranges = 0;
    int yellows = 0;
    for (int i = 1; i <= 3; i++) {
      if (getObjectChar(3 + i, row) == 'o') oranges++;
      if (getObjectChar(3 + i, row) == 'y') yellows++;
    }
    int score = oranges * 4 + yellows;
    if (oranges == 3) for (int below = row + 1; below <= 7; below++) score += 2;
    return score;`,
  [`new ${W}.showLatestScore`]: `showMessage(String.format("Row %d: %d", getLatestRow(), scoreWithBonus(getLatestRow())));`,
};

/** The teacher's folder: mastermind.json, and the solution beside it. */
export function teachersFiles(file = AUTUMN, bodies = TEACHERS) {
  const solution = solved(file, { ...bodiesFor(assignmentOf(file)), ...bodies });
  const files = [...solution].map(([name, text]) => [`solution/${name}`, text]);
  return new Map([['mastermind.json', JSON.stringify(file)], ...files]);
}

export const teachersEdition = (file?, bodies?) =>
  editionFrom(new Map([...teachersFiles(file, bodies)].map(([name, text]) => [name, Buffer.from(text)])));

export const record = async (file?, bodies?) =>
  recordChecks(sharedChecker(), (await teachersEdition(file, bodies)).assignment);

let recorded;
export const autumnChecks = () => (recorded ??= record());

/** A student's project, with these bodies in place of the right ones. */
export const studentsFiles = async (bodies = {}) =>
  solved(AUTUMN, { ...BODIES.greenfoot, ...STUDENTS, ...bodies }).set(CHECKS_FILE, (await autumnChecks()).text);
