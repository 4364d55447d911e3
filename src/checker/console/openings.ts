/** How a program wants to be spoken to, which has to be found by trying. */
export interface Manner {
  /** Before the first guess it may ask for a name, or whether to begin. */
  readonly questions: number;
  readonly isOneLine: boolean;
}

export const MANNERS: readonly Manner[] = [false, true].flatMap((isOneLine) =>
  [0, 1, 2, 3].map((questions) => ({ questions, isOneLine })),
);

const QUESTION_LENGTH = 200;

/** A menu usually starts the game at 1, and that does for a name too. */
const ANSWERS: readonly [RegExp, (found: RegExpExecArray) => string][] = [
  [/\b(y|yes)['"]? ?(?:\/|or|,) ?['"]?no?\b/i, ([, yes = 'y']) => yes],
  [/how many (guess|tries|attempt|turn|round)|(number of|max\w*) (guess|tries|attempt|turn|round)/i, () => '20'],
  [/how many (peg|position|slot)|length/i, () => '4'],
  [/how many colou?r/i, () => '6'],
  [/\btype ['"](\w+)['"] to\b/i, ([, word = '']) => word],
  [/\b(ready|begin|start|play)\b[^?\n]{0,40}\?\s{0,9}$/i, () => 'yes'],
];

export function answerTo(printed: string): string {
  const question = printed.trimEnd().slice(-QUESTION_LENGTH).split('\n').slice(-2).join('\n');
  for (const [pattern, answer] of ANSWERS) {
    const found = pattern.exec(question);
    if (found) return answer(found);
  }
  return '1';
}
