/** Each method's task, from the task sheet, as plain text and as a comment above the method. */
import { markedMethods, type AssignedMethod, type Assignment, type GreenfootAssignment } from '../assignment';
import { consoleComment } from './consoleMethods';
import { greenfootMethodText, greenfootTask } from './greenfootMethods';
import { indented, type JavaClass } from './javaText';

/** Short enough for half of a laptop's screen. Chinese has no spaces, and its letters are twice as wide. */
const LINE_OF_WORDS = /[!-~][ -~]{0,43}(?=\s|$)|\S.{0,27}(?=\s|$)|[^ -~].{0,23}|\S+/gu;

const withoutMarkdown = (text: string): string =>
  text.replace(/\\(.)|(`+) ?(.*?) ?\2/g, (_, escaped?: string, __?: string, code?: string) => escaped ?? code ?? '');

export function taskOf(assignment: Assignment, method: AssignedMethod): string {
  if (assignment.lab === 'greenfoot') return withoutMarkdown(greenfootTask(assignment, method));
  return consoleComment(method);
}

/** A teacher's words may hold what ends a comment, or a backslash and u, which Java reads even there. */
function javaComment(text: string): string {
  const harmless = text.replaceAll('’', "'").replaceAll('*/', '* /').replaceAll('\\u', '\\ u');
  const lines = harmless.replace(/\s+/g, ' ').match(LINE_OF_WORDS) ?? [];
  const comment = lines.length > 1 ? ['/**', ...lines.map((line) => ` * ${line}`), ' */'] : [`/** ${lines[0]} */`];
  return comment.map((line) => `    ${line}`).join('\n');
}

export function withTaskComments(assignment: Assignment, { name, source }: JavaClass): string {
  const own = markedMethods(assignment).filter(({ owner }) => owner === name);
  const commented = (line: string): string => {
    const method = /^ {4}(public|private) /.test(line) && own.find((candidate) => line.includes(` ${candidate.name}(`));
    return method ? `${javaComment(taskOf(assignment, method))}\n${line}` : line;
  };
  return source.split('\n').map(commented).join('\n');
}

/** One method as a starter has it, to be put into a class that lacks it. */
export const emptyMethodText = (edition: GreenfootAssignment, method: AssignedMethod): string =>
  `${javaComment(taskOf(edition, method))}\n${indented(greenfootMethodText(edition, method))}`;
