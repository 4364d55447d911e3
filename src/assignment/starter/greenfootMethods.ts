/** The source of the Greenfoot handout's methods. */
import { className, methodOf, type AssignedMethod, type GreenfootAssignment } from '../assignment';
import { pegLetters } from '../greenfootRules';
import { methodText, type MethodSource } from './starterMethods';

/** Bodies for the methods that the constructor calls or that others build on. No other is ever provided. */
function workingBodies(assignment: GreenfootAssignment): Record<string, string | undefined> {
  const { length, rows, score } = assignment;
  const world = className(assignment, 'MastermindWorld');
  const nameOf = (id: string): string => methodOf(assignment, id).name;
  const eachRow = `for (int row = 1; row <= ${rows}; row++)`;
  const eachBalloon = `for (int x = ${length + 1}; x < WORLD_WIDTH; x++)`;
  return {
    'MastermindWorld.initialize': `for (int x = 0; x < WORLD_WIDTH; x++) addObject('b', x, 0);
${eachRow} addObject('b', ${length}, row);
for (int x = 0; x < 4; x++) addObject("jnfc".charAt(x), x, 0);`,
    'MastermindWorld.generateSecret': `secret = "";
for (int x = 0; x < ${length}; x++) {
    secret += "${pegLetters(assignment).join('')}".charAt(getRandomNumber(0, ${assignment.pegs.length - 1}));
}
System.out.println("The secret is " + secret);`,
    'MastermindWorld.clearBalloons': `${eachBalloon} removeBalloons(x, row);`,
    'MastermindWorld.clearAllBalloons': `${eachRow} ${nameOf('MastermindWorld.clearBalloons')}(row);`,
    'MastermindWorld.calculateRowScore': `if (row < 1 || row > ${rows}) return 0;
int score = 0;
${eachBalloon} {
    if (getObjectChar(x, row) == 'o') score += ${score.exact};
    if (getObjectChar(x, row) == 'y') score += ${score.misplaced};
}
return score;`,
    'MastermindWorld.calculateMaxScore': `int best = 0;
${eachRow} best = Math.max(best, ${nameOf('MastermindWorld.calculateRowScore')}(row));
return best;`,
    'Judge.judgeRow': `${world}.${nameOf('MastermindWorld.clearBalloons')}(row);
int oranges = 0;
for (int x = 0; x < ${length}; x++) {
    if (${world}.getObjectChar(x, row) == ${world}.secret.charAt(x)) {
        ${world}.addObject('o', ${length + 1} + oranges, row);
        oranges++;
    }
}`,
    'Judge.judgeCurrentRow': `${nameOf('Judge.judgeRow')}(getY());`,
    'NaughtyGuy.cheat': `${world}.addObject(${world}.secret.charAt(getX()), getX(), getY());
setLocation(3, 0);`,
  };
}

function signatureOf({ id, parameters }: AssignedMethod): MethodSource {
  const modifiers = id.startsWith('MastermindWorld.') ? 'public static' : 'public';
  const usesFiles = /\.(saveGame|loadGame|updateHighscores)$/.test(id);
  return {
    before: `${modifiers} ${id.includes('.calculate') ? 'int' : 'void'}`,
    after: `(${parameters > 0 ? 'int row' : ''})${usesFiles ? ' throws Exception' : ''}`,
  };
}

/** The methods that the handout puts in one class. */
export const methodsOfClass = ({ methods }: GreenfootAssignment, inHandout: string): AssignedMethod[] =>
  methods.filter(({ id }) => id.startsWith(`${inHandout}.`));

export const greenfootMethodText = (assignment: GreenfootAssignment, method: AssignedMethod): string =>
  methodText(assignment, method, { ...signatureOf(method), body: workingBodies(assignment)[method.id] });
