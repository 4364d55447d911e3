/** The Greenfoot lab's task sheet. */
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { className, methodOf, providedMethods, type AssignedMethod, type GreenfootAssignment } from '../assignment';
import { classLetters, lettersOf, pegLetters, worldSize } from '../greenfootRules';
import { NOTHING_LETTER } from '../handouts';
import { declarationText } from '../newMethods';
import { greenfootTask } from './greenfootMethods';
import { code, page, paragraph, plain, type Piece } from './markdown';
import { markingSection } from './markingSection';
import { hasAnimals } from './pegKinds';
import { exampleTable, helperTable, methodSections, PICTURE_FILE, whatToWrite } from './sheetParts';
import { judgeRowOf, workedExample, workingJudges, type WorkedExample } from './workedExample';

function exampleSection(assignment: GreenfootAssignment, example: WorkedExample): Piece[] {
  const secret = code(lettersOf(assignment, example.secret));
  const guess = code(lettersOf(assignment, example.guess));
  const judgeRow = methodOf(assignment, 'Judge.judgeRow');
  const shownRows = workingJudges(assignment).map((judge, index) =>
    t('Row {0} shows what {1} gives for it.', index + 1, plain(judgeRowOf(assignment, judge).owner)),
  );
  return [
    `## ${t('An example')}`,
    paragraph(t('The secret is {0}, and the guess in the picture is {1}.', secret, guess), ...shownRows),
    exampleTable(example, pegLetters(assignment)),
    judgeRow.isMarked &&
      t(
        'To try your own {0}, click **Run My Code** above it. Set **Secret** to {1}. Click the first cell of row 1, and type {2}. Then right-click the {3} and choose {0}. If the balloons surprise you, click **Step Through**.',
        code(judgeRow.name),
        secret,
        guess,
        plain(judgeRow.owner),
      ),
  ];
}

function helperSection(assignment: GreenfootAssignment, describe: (method: AssignedMethod) => string): Piece[] {
  const world = className(assignment, 'MastermindWorld');
  const provided = providedMethods(assignment);
  const call = ({ name, parameters }: AssignedMethod): string => code(`${name}(${parameters > 0 ? 'row' : ''})`);
  const letters = [...classLetters(assignment), [t('nothing'), NOTHING_LETTER] as const];
  return [
    `## ${t('What you can use')}`,
    t(
      'Outside {0}, write {1} in front of these, as in {2}.',
      plain(`${world}.java`),
      code(`${world}.`),
      code(`${world}.addObject('o', ${assignment.length + 1}, row);`),
    ),
    helperTable([
      ['`secret`', t('The secret as a String. `secret.charAt(0)` is its first letter.')],
      ['`addObject(letter, x, y)`', t('Puts a new object in a cell. What is there already stays.')],
      ['`getObjectChar(x, y)`', t('Gives the letter of what is in a cell.')],
      ['`removeBalloons(x, y)`', t('Takes the balloons out of one cell.')],
      ['`removeAllNonBlockObjects()`', t('Leaves only the blocks.')],
      ['`showMessage(text)`', t('Shows a text at the top right.')],
      ['`getRandomNumber(lowest, highest)`', t('Gives a random number from lowest to highest, both included.')],
      ...provided.filter(({ owner }) => owner === world).map((method) => [call(method), describe(method)]),
    ]),
    t(
      '{0} has more general ones, such as `addOneObject`. No task needs them.',
      plain(`${className(assignment, 'GWorld')}.java`),
    ),
    t('A letter is a `char`: {0}.', listOf(letters.map(([name, letter]) => `\`'${letter}'\` ${plain(name)}`))),
    t('A judge and {0} also have these, with nothing in front:', plain(className(assignment, 'NaughtyGuy'))),
    helperTable([
      [listOf(['`getX()`', '`getY()`']), t('Give the column and the row in which he stands.')],
      ['`setLocation(x, y)`', t('Moves him.')],
      [
        '`getNumberOfYellowBalloons(row)`',
        t('For judges: how many of the row’s pegs are exact or misplaced. The exact ones are included.'),
      ],
      ...provided
        .filter(({ owner }) => owner !== world)
        .map((method) => [call(method), t('In {0}: {1}', plain(method.owner), describe(method))]),
    ]),
  ];
}

/** What holds for every method, so that no task has to repeat it. */
const rulesSection = (): Piece[] => [
  `## ${t('What the checker looks for')}`,
  paragraph(
    t('Each method keeps its name and its parameters, works on every row, and changes only what its task says.'),
    t('It has to end by itself, with no exception, and be right however often it is called.'),
    t('The methods also have to work together in one game: judge, save, start a new world, load, judge and score.'),
  ),
];

/** `examples` are those of the teacher's own methods, by their ids. */
export function greenfootSheet(assignment: GreenfootAssignment, examples?: ReadonlyMap<string, string>): string {
  const { title, length, rows } = assignment;
  const { width, height } = worldSize(assignment);
  const example = workedExample(assignment);
  function describe(method: AssignedMethod): string {
    const recorded = examples?.get(method.id);
    return paragraph(
      method.added && code(declarationText(method.added)),
      greenfootTask(assignment, method),
      recorded && `**${t('Example:')}** ${plain(recorded)}`,
    );
  }
  const isAnimalGame = hasAnimals(assignment);
  return page(
    `# ${title?.trim() ? plain(title) : isAnimalGame ? t('Lab: the animal game') : t('Lab: Mastermind in Greenfoot')}`,
    paragraph(
      whatToWrite(assignment),
      t(
        'Each time you save, the Mastermind side bar checks your code. Its **Run** button shows your code at work, and **Hand In** makes the zip. You need a JDK, but not Greenfoot.',
      ),
      t('To see how the finished game behaves, press **Try the Finished Game** in that side bar.'),
    ),
    paragraph(
      t('The board is {0} cells wide and {1} high, counted from (0, 0) at the top left.', width, height),
      t('In rows 1 to {0}, pegs go at x 0-{1} and balloons at x {2}-{3}.', rows, length - 1, length + 1, width - 1),
      t(
        'A peg is **exact** if the secret has that kind of peg in that position. Any other peg is **misplaced** if it finds a partner. A partner is a peg of the same kind in the secret, which no other peg has taken.',
      ),
    ),
    `![${t('The board, with the guess and the balloons of the example below.')}](${PICTURE_FILE})`,
    ...exampleSection(assignment, example),
    ...helperSection(assignment, describe),
    ...methodSections(assignment, describe),
    ...rulesSection(),
    ...markingSection(assignment),
  );
}
