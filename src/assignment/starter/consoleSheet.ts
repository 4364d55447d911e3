/** The console lab's task sheet. */
import type { Code } from '../../core/code';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import {
  className,
  isDialogueOnly,
  methodOf,
  providedMethods,
  type AssignedMethod,
  type ConsoleAssignment,
  type Dialogue,
} from '../assignment';
import { javaString } from './javaText';
import { code, codeBlock, page, paragraph, plain, type Piece } from './markdown';
import { markingSection } from './markingSection';
import { sampleOutput } from './sampleOutput';
import { exampleTable, helperTable, methodSections, PICTURE_FILE, whatToWrite } from './sheetParts';
import { workedExample, type WorkedExample } from './workedExample';

const wordsOf = ({ pegs }: ConsoleAssignment, row: Code): string[] => row.map((peg) => pegs[peg] ?? '');

export function consoleTask({ id }: AssignedMethod): string {
  if (id === 'RowOfColors.colorCount') return t('Returns how many of this row’s pegs are the given one.');
  if (id === 'RowOfColors.numCodeBlack') return t('Returns the Code Black: in how many positions the two rows agree.');
  if (id === 'RowOfColors.numCodeWhite')
    return t(
      'Returns the Code White: how many of the other pegs have a partner of the same kind in the other row. No peg has two partners.',
    );
  return t('Plays one game, as described below.');
}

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
        code(`${method.name}(${method.id === 'RowOfColors.colorCount' ? 'color' : 'other'})`),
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
    opening.length > 0 && t('Before the first guess, it has to read these lines:'),
    opening.length > 0 && codeBlock(opening.join('\n')),
    paragraph(
      separator === '\n' ? t('It reads a guess as {0} lines, one peg on each.', assignment.length) : onOneLine(),
      t('The example’s guess is typed like this:'),
    ),
    codeBlock(wordsOf(assignment, example.guess).join(separator)),
  ];
}

function howToPrint({ verdict, marks = '' }: Partial<Dialogue>, { exact, misplaced }: WorkedExample): Piece[] {
  if (!verdict)
    return [t('After each guess it prints the Code Black and the Code White as numbers. The wording is up to you.')];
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
  const sample = sampleOutput(verdict, {
    exact: String(exact),
    misplaced: String(misplaced),
    total: String(exact + misplaced),
    marks: exactSign.repeat(exact) + misplacedSign.repeat(misplaced),
  });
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
  const closingWords = dialogue?.win && sampleOutput(dialogue.win, {});
  return [
    `## ${t('How the game goes')}`,
    t('{0} draws a random secret, and then asks for guesses until one is the secret.', code(`${main.owner}.main`)),
    ...howToRead(assignment, example),
    ...howToPrint(dialogue ?? {}, example),
    dialogue?.win && t('For the winning guess it may instead print words that match this regular expression:'),
    dialogue?.win && codeBlock(dialogue.win),
    closingWords &&
      closingWords !== dialogue.win &&
      t('For example, {0} will do.', code(closingWords.replaceAll('\n', ' '))),
    dialogue
      ? t('The game may have a limit of tries.')
      : t(
          'It ends by saying how many tries it took. Move at least one piece of this work into a static method of its own.',
        ),
    t('**Run My Code** plays your game in a terminal, and then offers to save the run as a script to hand in.'),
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
    ...markingSection(assignment),
  );
}
