/** How a program wants to be spoken to. What the assignment does not say has to be found by trying. */
import { openingWith, type ConsoleAssignment } from '../../assignment';
import type { Code } from '../../core/code';
import { times } from '../../core/values';
import { spelt } from './codes';
import { secretToType } from './guesses';

export interface InputStyle {
  /** How many lines come before the first guess. */
  readonly questions: number;
  readonly separator: string;
}

export const LINE_EACH = '\n';
/** Before the first guess a program may ask for a name, or whether to begin. */
const MOST_QUESTIONS = 3;
const QUESTION_LENGTH = 200;

/** The handout's comes first. */
export function inputStyles(assignment: ConsoleAssignment): InputStyle[] {
  const { pegs, dialogue } = assignment;
  const usual = [LINE_EACH, ' ', ...(pegs.every((peg) => peg.length === 1) ? [''] : [])];
  const separators = dialogue?.separator === undefined ? usual : [dialogue.separator];
  return separators.flatMap((separator) =>
    dialogue?.opening
      ? [{ questions: openingLines(assignment, separator, 0).length, separator }]
      : times(MOST_QUESTIONS + 1, (questions) => ({ questions, separator })),
  );
}

/** Those that the assignment gives, for the game of this seed. */
export const openingLines = (assignment: ConsoleAssignment, separator: string, seed: number): string[] =>
  openingWith(assignment.dialogue?.opening ?? [], spelt(assignment.pegs, secretToType(assignment, seed), separator));

export const linesToType = ({ pegs }: ConsoleAssignment, separator: string, guess: Code): string[] =>
  spelt(pegs, guess, separator).split('\n');

const ANSWERS: readonly [RegExp, (found: RegExpExecArray, assignment: ConsoleAssignment) => string][] = [
  [/\b(y|yes)['"]? ?(?:\/|or|,) ?['"]?no?\b/i, ([, yes = 'y']) => yes],
  [/how many (guess|tries|attempt|turn|round)|(number of|max\w*) (guess|tries|attempt|turn|round)/i, () => '20'],
  [/how many (peg|position|slot)|length/i, (_, { length }) => String(length)],
  [/how many colou?r/i, (_, { pegs }) => String(pegs.length)],
  [/\btype ['"](\w+)['"] to\b/i, ([, word = '']) => word],
  [/\b(ready|begin|start|play)\b[^?\n]{0,40}\?\s{0,9}$/i, () => 'yes'],
];

export function answerTo(assignment: ConsoleAssignment, printed: string): string {
  const question = printed.trimEnd().slice(-QUESTION_LENGTH).split('\n').slice(-2).join('\n');
  for (const [pattern, answer] of ANSWERS) {
    const found = pattern.exec(question);
    if (found) return answer(found, assignment);
  }
  // A menu usually starts the game at 1, and that does for a name too.
  return '1';
}
