/** How a program wants to be spoken to. What the assignment does not say has to be found by trying. */
import type { ConsoleAssignment } from '../../assignment';
import type { Code } from '../../core/code';
import { times } from '../../core/values';
import { spelt } from './codes';

export interface InputStyle {
  /** The lines before the first guess. Where one is undefined, it is made up from the program's question. */
  readonly opening: readonly (string | undefined)[];
  readonly separator: string;
}

export const LINE_EACH = '\n';
/** Before the first guess a program may ask for a name, or whether to begin. */
const MOST_QUESTIONS = 3;
const QUESTION_LENGTH = 200;

/** The handout's comes first. */
export function inputStyles({ pegs, dialogue }: ConsoleAssignment): InputStyle[] {
  const usual = [LINE_EACH, ' ', ...(pegs.every((peg) => peg.length === 1) ? [''] : [])];
  const separators = dialogue?.separator === undefined ? usual : [dialogue.separator];
  const openings = dialogue?.opening
    ? [dialogue.opening]
    : times(MOST_QUESTIONS + 1, (questions) => times(questions, () => undefined));
  return separators.flatMap((separator) => openings.map((opening) => ({ opening, separator })));
}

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
