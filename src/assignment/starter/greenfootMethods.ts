/** All that a starter says about each method of the Greenfoot lab: its declaration, its task, and its body if it comes finished. */
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { className, methodOf, type AssignedMethod, type GreenfootAssignment } from '../assignment';
import { pegLetters, worldSize } from '../greenfootRules';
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
  /** Only for the methods that the constructor calls or that others build on. No other is ever provided. */
  readonly body?: ForEdition<string>;
}

const named = (edition: GreenfootAssignment, inHandout: string): string => plain(className(edition, inHandout));
const world = (edition: GreenfootAssignment): string => className(edition, 'MastermindWorld');
const nameOf = (edition: GreenfootAssignment, id: string): string => methodOf(edition, id).name;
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
    body: (edition) => `secret = "";
for (int x = 0; x < ${edition.length}; x++) {
    secret += "${pegLetters(edition).join('')}".charAt(getRandomNumber(0, ${edition.pegs.length - 1}));
}
System.out.println("The secret is " + secret);`,
  },
  'MastermindWorld.clearBalloons': {
    task: () => t('Removes the balloons of one row.'),
    body: (edition) => `${eachBalloon(edition)} removeBalloons(x, row);`,
  },
  'MastermindWorld.clearAllBalloons': {
    task: () => t('Removes every balloon.'),
    body: (edition) => `${eachRow(edition)} ${nameOf(edition, 'MastermindWorld.clearBalloons')}(row);`,
  },
  'Judge.judgeRow': {
    task: ({ length }) =>
      t('Replaces a full row’s balloons with one orange for each exact peg, starting at x {0}.', length + 1),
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
    body: (edition) => `${nameOf(edition, 'Judge.judgeRow')}(getY());`,
  },
  'Judge.judgeAllRows': {
    task: () => t('Judges every row. Each is full or empty, and empty rows may lie between full ones.'),
  },
  'NiceJudge.judgeRow': {
    task: (edition) => t('Like {0}, then one yellow for each misplaced peg, with no gaps.', named(edition, 'Judge')),
  },
  'FriendJudge.judgeRow': {
    task: (edition) =>
      t(
        'Like {0}, but an exact peg at x gets its orange at x + {1}. Each misplaced peg gets a yellow, in any free balloon cell.',
        named(edition, 'Judge'),
        edition.length + 1,
      ),
  },
  'NaughtyGuy.cheat': {
    task: () => t('Puts the secret’s peg in the empty cell where he stands, then returns to (3, 0).'),
    body: (edition) => `${world(edition)}.addObject(${world(edition)}.secret.charAt(getX()), getX(), getY());
setLocation(3, 0);`,
  },
  'NaughtyGuy.superCheat': {
    task: () => t('Puts the whole secret in the empty row where he stands, then returns to (3, 0).'),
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
    body: (edition) => `int best = 0;
${eachRow(edition)} best = Math.max(best, ${nameOf(edition, 'MastermindWorld.calculateRowScore')}(row));
return best;`,
  },
  'MastermindWorld.showScore': { task: showScoreTask },
  'MastermindWorld.saveGame': {
    usesFiles: true,
    task: (edition) =>
      t(
        'Writes a new save.txt: the secret, then a line of letter, x and y, such as {0}, for each of the {1} cells. A bare block is written as `x`.',
        code(`${pegLetters(edition)[workedExample(edition).guess[0] ?? 0] ?? ''} 0 1`),
        worldSize(edition).width * worldSize(edition).height,
      ),
  },
  'MastermindWorld.loadGame': {
    usesFiles: true,
    task: () =>
      t(
        'Replaces the secret and all but the blocks with what save.txt says. That file has the secret, then a line of letter, x and y for each cell, in any order.',
      ),
  },
  'MastermindWorld.updateHighscores': { usesFiles: true, task: highscoreTask },
};

function recordOf({ id, added }: AssignedMethod): StarterRecord {
  const record = added ? { task: () => withCode(added.task) } : RECORDS[id];
  if (!record) throw new Error(`The starter has no record of ${id}.`);
  return record;
}

export const greenfootTask = (edition: GreenfootAssignment, method: AssignedMethod): string =>
  recordOf(method).task(edition);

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
