/** The console lab's task sheet. */
import type { Code } from '../../core/code';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { className, isDialogueOnly, methodOf, providedMethods, type ConsoleAssignment } from '../assignment';
import { ownLabelsOf } from '../countLabels';
import { isSecretTyped, openingWith } from '../typedSecret';
import { groupTexts } from '../verdictGroups';
import { consoleMethod, consoleTask } from './consoleMethods';
import { javaString } from './javaText';
import { code, codeBlock, page, paragraph, plain, type Piece } from './markdown';
import { markingSection } from './markingSection';
import { sampleOutput } from './sampleOutput';
import { exampleTable, helperTable, methodSections, PICTURE_FILE, whatToWrite } from './sheetParts';
import { workedExample, type WorkedExample } from './workedExample';

const wordsOf = ({ pegs }: ConsoleAssignment, row: Code): string[] => row.map((peg) => pegs[peg] ?? '');

function helperSection(assignment: ConsoleAssignment, example: WorkedExample): Piece[] {
  const row = className(assignment, 'RowOfColors');
  const given = wordsOf(assignment, example.guess).map(javaString).join(', ');
  return [
    `## ${t('What you can use')}`,
    helperTable([
      [
        code(`new ${row}()`),
        assignment.repeats ? t('Makes a row of random pegs.') : t('Makes a row of random pegs, all different.'),
      ],
      [code(`new ${row}(new String[] {${given}})`), t('Makes a row of the given pegs.')],
      [
        listOf(['`getColor(position)`', '`setColor(position, color)`']),
        t('Read and change one peg. Positions are 0 to {0}.', assignment.length - 1),
      ],
      [
        listOf(['`COLORS`', '`LENGTH`']),
        t('The {0} kinds of peg, and the number {1}.', assignment.pegs.length, assignment.length),
      ],
      ['`a.equals(b)`', t('Tells whether two Strings have the same letters. `==` does not tell you that.')],
      ...providedMethods(assignment).map((method) => [
        code(`${method.name}(${consoleMethod(method).argument})`),
        consoleTask(method),
      ]),
    ]),
    t(
      'Try your methods in {0} with **Run My Code**, and leave those tests there. To follow a method line by line, put the cursor in it and press F5.',
      code(`${row}.main`),
    ),
  ];
}

function howToRead(assignment: ConsoleAssignment, example: WorkedExample): Piece[] {
  const { opening = [], separator = '\n' } = assignment.dialogue ?? {};
  const onOneLine = (): string => {
    if (separator === '') return t('It reads a guess as one line, with nothing between the pegs.');
    if (separator === ' ') return t('It reads a guess as one line, with a space between the pegs.');
    return t('It reads a guess as one line, with {0} between the pegs.', code(separator));
  };
  return [
    opening.length > 0 &&
      (isSecretTyped(assignment)
        ? t('Before the first guess, it has to read these lines. They hold the example’s secret, typed as a guess is:')
        : t('Before the first guess, it has to read these lines:')),
    opening.length > 0 &&
      codeBlock(openingWith(opening, wordsOf(assignment, example.secret).join(separator)).join('\n')),
    paragraph(
      separator === '\n' ? t('It reads a guess as {0} lines, one peg on each.', assignment.length) : onOneLine(),
      t('The example’s guess is typed like this:'),
    ),
    codeBlock(wordsOf(assignment, example.guess).join(separator)),
  ];
}

function howToLabel(assignment: ConsoleAssignment, { exact, misplaced }: WorkedExample): Piece[] {
  const own = ownLabelsOf(assignment);
  const either = (usual: string, label: string | undefined): string =>
    [label, usual].flatMap((word) => (word ? code(word) : [])).join(t(' or '));
  return [
    paragraph(
      t('After each guess it prints the Code Black and the Code White in digits, each beside its label.'),
      t(
        'Label the Code Black with {0}, and the Code White with {1}.',
        either('black', own.black),
        either('white', own.white),
      ),
      t('The rest of the wording is up to you. For the example’s guess, this will do:'),
    ),
    codeBlock(`${own.black ?? 'black'}: ${exact}, ${own.white ?? 'white'}: ${misplaced}`),
  ];
}

function howToPrint(assignment: ConsoleAssignment, example: WorkedExample): Piece[] {
  const { verdict, marks = '' } = assignment.dialogue ?? {};
  if (!verdict) return howToLabel(assignment, example);
  const [exactSign = '', misplacedSign = ''] = marks;
  const meanings = {
    exact: t('The group `exact` is the Code Black.'),
    misplaced: t('The group `misplaced` is the Code White.'),
    total: t('The group `total` is the Code Black and the Code White added up.'),
    marks: t(
      'The group `marks` has one {0} for each Code Black and one {1} for each Code White.',
      code(exactSign),
      code(misplacedSign),
    ),
  };
  const sample = sampleOutput(verdict, groupTexts(example.exact, example.misplaced, marks));
  return [
    t('After each guess it prints words that match this regular expression:'),
    codeBlock(verdict),
    paragraph(
      ...Object.entries(meanings).map(([group, meaning]) => verdict.includes(`(?<${group}>`) && meaning),
      verdict.includes('{try}') && t('`{try}` is the number of the guess, counted from 1.'),
      sample && t('If the example’s guess comes first, this will do:'),
    ),
    sample && codeBlock(sample),
  ];
}

function gameSection(assignment: ConsoleAssignment, example: WorkedExample): Piece[] {
  const { dialogue } = assignment;
  const main = methodOf(assignment, 'Game.main');
  if (!main.isMarked) return [];
  const start = code(`${main.owner}.main`);
  const closingWords = dialogue?.win && sampleOutput(dialogue.win, {});
  return [
    `## ${t('How the game goes')}`,
    paragraph(
      isSecretTyped(assignment)
        ? t('{0} lets a first player type the secret, and then asks for guesses until one is the secret.', start)
        : t('{0} draws a random secret, and then asks for guesses until one is the secret.', start),
      !isSecretTyped(assignment) && t('Every secret that the rules allow has to be equally likely.'),
      t('The secret stays the same for the whole game, and the right guess ends the game.'),
    ),
    ...howToRead(assignment, example),
    ...howToPrint(assignment, example),
    dialogue?.win && t('For the winning guess it may instead print words that match this regular expression:'),
    dialogue?.win && codeBlock(dialogue.win),
    closingWords &&
      closingWords !== dialogue.win &&
      t('For example, {0} will do.', code(closingWords.replaceAll('\n', ' '))),
    dialogue
      ? paragraph(
          t('The game may have a limit of tries, which is the same in every game.'),
          !dialogue.verdict && t('If it ends by saying how many tries it took, that number has to be right.'),
        )
      : t(
          'It ends by saying how many tries it took. Move at least one piece of this work into a static method of its own.',
        ),
    t('**Run My Code** plays your game in a terminal, and then offers to save the run as a script to hand in.'),
  ];
}

function rulesSection(assignment: ConsoleAssignment): Piece[] {
  return [
    `## ${t('For every method')}`,
    paragraph(
      t('Keep its name and its parameters.'),
      t('It has to compile, and to finish without an exception or an endless loop.'),
      !isDialogueOnly(assignment) &&
        t(
          'A method of {0} must not change a row or end the program, and has to give the same answer each time.',
          code(className(assignment, 'RowOfColors')),
        ),
    ),
  ];
}

export function consoleSheet(assignment: ConsoleAssignment): string {
  const { title, length, pegs, repeats, dialogue } = assignment;
  const example = workedExample(assignment);
  return page(
    `# ${title?.trim() ? plain(title) : t('Lab: Mastermind in the console')}`,
    paragraph(
      whatToWrite(assignment),
      t('Each time you save, the Mastermind side bar checks your code. Its **Hand In** button makes the zip.'),
      t('To see how the finished game behaves, press **Try the Finished Game** in that side bar.'),
    ),
    paragraph(
      t('A code is {0} pegs from {1}.', length, listOf(pegs.map(code))),
      repeats ? t('The secret may use a peg more than once.') : t('The secret never uses a peg twice.'),
      dialogue?.repeatsInGuess === false
        ? t('A guess never uses a peg twice.')
        : t('A guess may use a peg more than once.'),
      t(
        'A peg is **exact** if the secret has that kind of peg in that position. Any other peg is **misplaced** if it finds a partner. A partner is a peg of the same kind in the secret, which no other peg has taken.',
      ),
      t('The number of exact pegs is the Code Black, and the number of misplaced pegs is the Code White.'),
    ),
    `## ${t('An example')}`,
    `![${t('The secret above the guess, with a line between the pegs of each pair.')}](${PICTURE_FILE})`,
    exampleTable(example, pegs),
    t('That makes {0} Code Black and {1} Code White.', example.exact, example.misplaced),
    ...(isDialogueOnly(assignment) ? [] : helperSection(assignment, example)),
    ...methodSections(assignment, consoleTask),
    ...gameSection(assignment, example),
    ...rulesSection(assignment),
    ...markingSection(assignment),
  );
}
