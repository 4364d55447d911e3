/** All that a starter says about each method of the Greenfoot lab: its declaration, its task, its hints, and its body if it comes finished. */
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { className, methodOf, type AssignedMethod, type GreenfootAssignment } from '../assignment';
import { pegLetters, worldSize } from '../greenfootRules';
import { NOTHING_LETTER } from '../handouts';
import { declarationText, placeholderOf, type Declaration } from '../newMethods';
import { code, plain, withCode } from './markdown';
import { highscoreTask, showScoreTask } from './scoreTasks';
import { methodText } from './starterMethods';
import { workedExample } from './workedExample';

type ForEdition<T> = (edition: GreenfootAssignment) => T;

interface StarterRecord {
  readonly returns?: 'int';
  readonly usesFiles?: true;
  /** In Markdown. It has to say all that can cost the method's mark. */
  readonly task: ForEdition<string>;
  /** In Markdown, from the idea to the helper that is needed. They name only what the edition's starter has. */
  readonly hints: ForEdition<string[]>;
  /** Only for the methods that the constructor calls or that others build on. No other is ever provided. */
  readonly body?: ForEdition<string>;
}

const named = (edition: GreenfootAssignment, inHandout: string): string => plain(className(edition, inHandout));
const world = (edition: GreenfootAssignment): string => className(edition, 'MastermindWorld');
const nameOf = (edition: GreenfootAssignment, id: string): string => methodOf(edition, id).name;
/** A method of the world, as another class calls it. */
const inWorld = (edition: GreenfootAssignment, call: string): string => code(`${world(edition)}.${call}`);
const callOf = (edition: GreenfootAssignment, id: string, argument = ''): string =>
  `${nameOf(edition, id)}(${argument})`;
const clearRow = (edition: GreenfootAssignment): string =>
  inWorld(edition, callOf(edition, 'MastermindWorld.clearBalloons', 'row'));
const bestScore = (edition: GreenfootAssignment): string => code(callOf(edition, 'MastermindWorld.calculateMaxScore'));
const eachRow = ({ rows }: GreenfootAssignment): string => `for (int row = 1; row <= ${rows}; row++)`;
const eachBalloon = ({ length }: GreenfootAssignment): string => `for (int x = ${length + 1}; x < WORLD_WIDTH; x++)`;

const RECORDS: Readonly<Partial<Record<string, StarterRecord>>> = {
  'MastermindWorld.initialize': {
    task: (edition) =>
      t(
        'Fills row 0 and column {0} with blocks, and puts these at x 0-3 of row 0: {1}.',
        edition.length,
        listOf(['Judge', 'NiceJudge', 'FriendJudge', 'NaughtyGuy'].map((name) => named(edition, name))),
      ),
    hints: () => [
      t('Draw the board on paper first. Which cells get a block, and which get a character on top of one?'),
      t(
        'One loop can fill the row, and another the column. Take care that the cell where they cross gets only one block.',
      ),
      t('`addObject(letter, x, y)` puts one thing in a cell. The task sheet lists the letters.'),
    ],
    body: (edition) => `for (int x = 0; x < WORLD_WIDTH; x++) addObject('b', x, 0);
${eachRow(edition)} addObject('b', ${edition.length}, row);
for (int x = 0; x < 4; x++) addObject("jnfc".charAt(x), x, 0);`,
  },
  'MastermindWorld.generateSecret': {
    task: (edition) =>
      t(
        'Sets `secret` to {0} random letters from {1}, repeats allowed, and prints it.',
        edition.length,
        code(pegLetters(edition).join(' ')),
      ),
    hints: () => [
      t('Build the secret one letter at a time, and draw each letter by itself.'),
      t('Start from an empty String, or the old secret stays in front of the new one.'),
      t(
        '`getRandomNumber(lowest, highest)` can give both ends. With `charAt`, such a number picks a letter out of a String.',
      ),
    ],
    body: (edition) => `secret = "";
for (int x = 0; x < ${edition.length}; x++) {
    secret += "${pegLetters(edition).join('')}".charAt(getRandomNumber(0, ${edition.pegs.length - 1}));
}
System.out.println("The secret is " + secret);`,
  },
  'MastermindWorld.clearBalloons': {
    task: () => t('Removes the balloons of one row.'),
    hints: (edition) => [
      t('Only the cells to the right of the column of blocks can hold balloons.'),
      t('Visit those cells of the row with a loop. The first is at x {0}.', edition.length + 1),
      t('`removeBalloons(x, y)` empties one such cell, and does no harm where there is no balloon.'),
    ],
    body: (edition) => `${eachBalloon(edition)} removeBalloons(x, row);`,
  },
  'MastermindWorld.clearAllBalloons': {
    task: () => t('Removes every balloon.'),
    hints: (edition) => [
      t('Clearing every row is clearing one row, again and again.'),
      t('The rows to visit are 1 to {0}, both included.', edition.rows),
      t('{0} does the work for one row.', code(callOf(edition, 'MastermindWorld.clearBalloons', 'row'))),
    ],
    body: (edition) => `${eachRow(edition)} ${nameOf(edition, 'MastermindWorld.clearBalloons')}(row);`,
  },
  'Judge.judgeRow': {
    task: ({ length }) =>
      t('Replaces a full row’s balloons with one orange for each exact peg, starting at x {0}.', length + 1),
    hints: (edition) => [
      t(
        'Compare each peg with the secret’s letter in the same position. Counting first and placing afterwards keeps the two jobs apart.',
      ),
      t('A balloon’s cell depends on how many oranges there are so far, and not on which peg earned it.'),
      t(
        '{0} removes the old balloons. {1} reads a peg, and {2} reads a letter of the secret.',
        clearRow(edition),
        inWorld(edition, 'getObjectChar(x, y)'),
        inWorld(edition, 'secret.charAt(x)'),
      ),
    ],
    body: (edition) => `${world(edition)}.${nameOf(edition, 'MastermindWorld.clearBalloons')}(row);
int oranges = 0;
for (int x = 0; x < ${edition.length}; x++) {
    if (${world(edition)}.getObjectChar(x, row) == ${world(edition)}.secret.charAt(x)) {
        ${world(edition)}.addObject('o', ${edition.length + 1} + oranges, row);
        oranges++;
    }
}`,
  },
  'Judge.judgeCurrentRow': {
    task: () => t('Judges the row beside which he stands.'),
    hints: (edition) => [
      t('The judging is done by another method. This one only has to find out which row is meant.'),
      t('A judge knows where he stands: `getY()` gives his row.'),
      t('{0} judges a row.', code(callOf(edition, 'Judge.judgeRow', 'row'))),
    ],
    body: (edition) => `${nameOf(edition, 'Judge.judgeRow')}(getY());`,
  },
  'Judge.judgeAllRows': {
    task: () => t('Judges every row. Each is full or empty, and empty rows may lie between full ones.'),
    hints: (edition) => [
      t('Visit every row, and decide for each whether there is anything to judge.'),
      t('An empty row does not mean that the rows below it are empty, so do not stop there.'),
      t(
        '{0} gives {1} for an empty cell. {2} judges a row.',
        inWorld(edition, 'getObjectChar(x, y)'),
        code(`'${NOTHING_LETTER}'`),
        code(callOf(edition, 'Judge.judgeRow', 'row')),
      ),
    ],
  },
  'NiceJudge.judgeRow': {
    task: (edition) => t('Like {0}, then one yellow for each misplaced peg, with no gaps.', named(edition, 'Judge')),
    hints: (edition) => [
      t('You need two numbers: how many pegs are exact, and how many are misplaced.'),
      t(
        'The yellows begin in the cell after the last orange. {0} does what {1} does.',
        code(`super.${callOf(edition, 'Judge.judgeRow', 'row')}`),
        named(edition, 'Judge'),
      ),
      t(
        '`getNumberOfYellowBalloons(row)` counts the exact and the misplaced pegs together. The exact ones still have to be taken away.',
      ),
    ],
  },
  'FriendJudge.judgeRow': {
    task: (edition) =>
      t(
        'Like {0}, but an exact peg at x gets its orange at x + {1}. Each misplaced peg gets a yellow, in any free balloon cell.',
        named(edition, 'Judge'),
        edition.length + 1,
      ),
    hints: () => [
      t('Place all the oranges before any yellow, so that no yellow takes an orange’s cell.'),
      t('Then look for balloon cells that are still empty, and stop when you have placed enough yellows.'),
      t(
        '`getNumberOfYellowBalloons(row)` counts the exact and the misplaced pegs together. The exact ones still have to be taken away.',
      ),
    ],
  },
  'NaughtyGuy.cheat': {
    task: () => t('Puts the secret’s peg in the empty cell where he stands, then returns to (3, 0).'),
    hints: (edition) => [
      t('The column in which he stands says which letter of the secret belongs there.'),
      t('Put the peg down before he moves. Afterwards, `getX()` and `getY()` give his new place.'),
      t('{0} puts the peg down, and `setLocation(x, y)` moves him.', inWorld(edition, 'addObject(letter, x, y)')),
    ],
    body: (edition) => `${world(edition)}.addObject(${world(edition)}.secret.charAt(getX()), getX(), getY());
setLocation(3, 0);`,
  },
  'NaughtyGuy.superCheat': {
    task: () => t('Puts the whole secret in the empty row where he stands, then returns to (3, 0).'),
    hints: (edition) => [
      t('Only his row matters, and not his column. Each position of that row gets the secret’s letter for it.'),
      t('Keep `getY()` in a variable before he moves, or move him last.'),
      t(
        '{0} reads a letter of the secret, and {1} puts its peg down.',
        inWorld(edition, 'secret.charAt(x)'),
        inWorld(edition, 'addObject(letter, x, y)'),
      ),
    ],
  },
  'MastermindWorld.calculateRowScore': {
    returns: 'int',
    task: ({ score, rows }) =>
      t(
        'Returns {0} for each orange balloon in the row and {1} for each yellow. Returns 0 if the row is not 1 to {2}.',
        score.exact,
        score.misplaced,
        rows,
      ),
    hints: (edition) => [
      t('The score comes from the balloons that are on the board. Do not look at the pegs or the secret.'),
      t(
        'Deal with a row that does not exist first. Then add up the balloon cells, from x {0} to x {1}.',
        edition.length + 1,
        2 * edition.length,
      ),
      t('`getObjectChar(x, y)` gives {0} for an orange balloon and {1} for a yellow one.', code("'o'"), code("'y'")),
    ],
    body: (edition) => `if (row < 1 || row > ${edition.rows}) return 0;
int score = 0;
${eachBalloon(edition)} {
    if (getObjectChar(x, row) == 'o') score += ${edition.score.exact};
    if (getObjectChar(x, row) == 'y') score += ${edition.score.misplaced};
}
return score;`,
  },
  'MastermindWorld.calculateMaxScore': {
    returns: 'int',
    task: () => t('Returns the best row’s score.'),
    hints: (edition) => [
      t('The best row may be anywhere, so look at all of them. Do not add them up.'),
      t('Keep the best score so far in a variable, and replace it whenever a row beats it.'),
      t('{0} gives one row’s score.', code(callOf(edition, 'MastermindWorld.calculateRowScore', 'row'))),
    ],
    body: (edition) => `int best = 0;
${eachRow(edition)} best = Math.max(best, ${nameOf(edition, 'MastermindWorld.calculateRowScore')}(row));
return best;`,
  },
  'MastermindWorld.showScore': {
    task: showScoreTask,
    hints: (edition) => [
      t('Find the score first, then put the text together, and show it last.'),
      t('Use `+` to join words and a number. Every space and sign has to be as in the task.'),
      t('{0} gives the score, and `showMessage(text)` shows a text.', bestScore(edition)),
    ],
  },
  'MastermindWorld.saveGame': {
    usesFiles: true,
    task: (edition) =>
      t(
        'Writes a new save.txt: the secret, then a line of letter, x and y, such as {0}, for each of the {1} cells. A bare block is written as `x`.',
        code(`${pegLetters(edition)[workedExample(edition).guess[0] ?? 0] ?? ''} 0 1`),
        worldSize(edition).width * worldSize(edition).height,
      ),
    hints: () => [
      t('Open the starter’s save.txt to see what you have to write: the secret, and then one line for each cell.'),
      t(
        'Two loops, one inside the other, visit every cell. `getObjectChar(x, y)` gives its letter, and only a block’s has to be changed.',
      ),
      t('A `PrintWriter` writes lines with `println`. They may never reach the file unless you call `close()`.'),
    ],
  },
  'MastermindWorld.loadGame': {
    usesFiles: true,
    task: () =>
      t(
        'Replaces the secret and all but the blocks with what save.txt says. That file has the secret, then a line of letter, x and y for each cell, in any order.',
      ),
    hints: () => [
      t('Loading has three steps: take the old game away, read the secret, and then read the cells.'),
      t('Each line says where its thing belongs, so use the x and y that you read.'),
      t(
        '`removeAllNonBlockObjects()` clears the board. A `Scanner` on a `File` reads a word with `next()` and a number with `nextInt()`, and `hasNext()` says whether more follows.',
      ),
    ],
  },
  'MastermindWorld.updateHighscores': {
    usesFiles: true,
    task: highscoreTask,
    hints: (edition) => [
      t('Read the old scores, work out the new list, and only then write the file.'),
      t(
        'Making a `PrintWriter` empties its file at once. A new score pushes the lower ones down, and the last drops out.',
      ),
      t('{0} gives the new score. A `Scanner` on a `File` reads the old ones with `nextInt()`.', bestScore(edition)),
    ],
  },
};

function recordOf({ id, added }: AssignedMethod): StarterRecord {
  const record = added ? { task: () => withCode(added.task), hints: () => [] } : RECORDS[id];
  if (!record) throw new Error(`The starter has no record of ${id}.`);
  return record;
}

export const greenfootTask = (edition: GreenfootAssignment, method: AssignedMethod): string =>
  recordOf(method).task(edition);

export const greenfootHints = (edition: GreenfootAssignment, method: AssignedMethod): string[] =>
  recordOf(method).hints(edition);

export const declarationOf = (method: AssignedMethod): Declaration =>
  method.added ?? {
    isStatic: method.inClass === 'MastermindWorld',
    returns: recordOf(method).returns ?? 'void',
    name: method.name,
    parameters: method.parameters > 0 ? [{ type: 'int', name: 'row' }] : [],
  };

/** By the handout's name for the class. */
export const methodsOfClass = ({ methods }: GreenfootAssignment, inHandout: string): AssignedMethod[] =>
  methods.filter(({ inClass }) => inClass === inHandout);

export function greenfootMethodText(edition: GreenfootAssignment, method: AssignedMethod): string {
  const { usesFiles, body } = recordOf(method);
  const declaration = declarationOf(method);
  const [before = '', after = ''] = declarationText(declaration).split(` ${method.name}(`);
  return methodText(edition, method, {
    before,
    after: `(${after}${usesFiles ? ' throws Exception' : ''}`,
    placeholder: placeholderOf(declaration),
    body: body?.(edition),
  });
}
