import type { SourceLine } from './machine';
import { withoutHooks } from './project';

export interface CompileError extends SourceLine {
  readonly column: number;
  readonly message: string;
}

const ERROR = /^(?:.*[\\/])?([\w$]+\.java):(\d+): error: (.*(?:\n.*){0,3}?)\n(.*)\n([ \t]*)\^((?:\n {2}.*)*)/gm;

/** Reads javac's English output. Columns are those of the student's own line, without the hooks. */
export function parseCompileErrors(output: string): CompileError[] {
  return Array.from(
    output.replaceAll('\r', '').matchAll(ERROR),
    ([, file = '', line, summary = '', source = '', indent = '', details = '']) => ({
      file,
      line: Number(line) - 1,
      column: withoutHooks(source.slice(0, indent.length)).length,
      message: [summary, ...details.split('\n').filter(Boolean)]
        .map((part) => part.trim().replace(/\s+/g, ' '))
        .join('; '),
    }),
  );
}
