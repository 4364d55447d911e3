/** Each method's task, from the task sheet, as plain text and as a comment above the method. */
import { widthOf } from '../../wording/width';
import { markedMethods, type AssignedMethod, type Assignment, type GreenfootAssignment } from '../assignment';
import { consoleComment } from './consoleMethods';
import { greenfootMethodText, greenfootTask } from './greenfootMethods';
import { indented, type JavaClass } from './javaText';
import { runsOf, type Run } from './markdown';

/** Short enough for half of a laptop's screen. */
const LINE_WIDTH = 44;

/** A quotation, a cell such as (3, 0), or else one sign. */
const UNBREAKABLE = /"[^"]*"|“[^”]*”|\(\d+, \d+\)|./gu;
/** Chinese has no spaces, and may break after any letter. */
const CHINESE_AT_THE_END = /[\p{Script=Han}。，、：；！？]$/u;

function taskRuns(assignment: Assignment, method: AssignedMethod): Run[] {
  return runsOf(assignment.lab === 'greenfoot' ? greenfootTask(assignment, method) : consoleComment(method));
}

export const taskOf = (assignment: Assignment, method: AssignedMethod): string =>
  taskRuns(assignment, method)
    .map(({ text }) => text)
    .join('');

/** Each word has the space before it. Code is never broken. */
function wordsOf(runs: readonly Run[]): string[] {
  const pieces = runs.flatMap(({ text, isCode }) =>
    isCode ? text : (text.replace(/\s+/g, ' ').match(UNBREAKABLE) ?? []),
  );
  const words: string[] = [];
  for (const piece of pieces) {
    const last = words.at(-1) ?? '';
    const mayBreak = piece.startsWith(' ') || (CHINESE_AT_THE_END.test(last) && !/^\p{P}$/u.test(piece));
    if (mayBreak) words.push(piece);
    else words.push((words.pop() ?? '') + piece);
  }
  return words;
}

function javaComment(runs: readonly Run[]): string {
  const lines: string[] = [];
  for (const word of wordsOf(runs)) {
    const longer = (lines.at(-1) ?? '') + word;
    if (lines.length > 0 && widthOf(longer) <= LINE_WIDTH) lines[lines.length - 1] = longer;
    else lines.push(word.trimStart());
  }
  // A teacher's words may hold what ends a comment, or a backslash and u, which Java reads even there.
  const harmless = lines.map((line) =>
    line.replaceAll('’', "'").replaceAll('*/', '* /').replaceAll('\\u', '\\ u').replace(/\s/g, ' '),
  );
  const comment =
    lines.length > 1 ? ['/**', ...harmless.map((line) => ` * ${line}`), ' */'] : [`/** ${harmless[0]} */`];
  return comment.map((line) => `    ${line}`).join('\n');
}

export function withTaskComments(assignment: Assignment, { name, source }: JavaClass): string {
  const own = markedMethods(assignment).filter(({ owner }) => owner === name);
  const commented = (line: string): string => {
    const method = /^ {4}(public|private) /.test(line) && own.find((candidate) => line.includes(` ${candidate.name}(`));
    return method ? `${javaComment(taskRuns(assignment, method))}\n${line}` : line;
  };
  return source.split('\n').map(commented).join('\n');
}

/** One method as a starter has it, to be put into a class that lacks it. */
export const emptyMethodText = (edition: GreenfootAssignment, method: AssignedMethod): string =>
  `${javaComment(taskRuns(edition, method))}\n${indented(greenfootMethodText(edition, method))}`;
