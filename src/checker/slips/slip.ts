/** A slip is a mistake that beginners make, and that a compile error can be put down to. */
import type { Edit, Span } from '../javaText';
import type { Site } from './site';

export interface Mend {
  readonly edits: readonly Edit[];
  /** Said only if the edits remove the error. It never says what the method should do. */
  readonly sentence: string;
  /** Where the student has to look, if javac's place is far from it. */
  readonly shownAt?: number;
}

export interface Slip {
  readonly id: string;
  /** Any syntax error, since their keys differ from one JDK to the next, or errors with such a key. */
  readonly explains: readonly ('syntax' | RegExp)[];
  /** The likeliest first. */
  mends(site: Site): readonly Mend[];
}

/** In an actor, an undeclared x or y is taken for Greenfoot's own, which is not public. */
export const UNKNOWN_NAME = /cant\.resolve|doesnt\.exist|not\.def\.public\.cant\.access/;
export const CALL_DOES_NOT_FIT = /cant\.apply\.symbol/;
export const WRONG_TYPE = /prob\.found\.req|operator\.cant\.be\.applied|incomparable\.types|unexpected\.type/;

export const insert = (at: number, text: string): Edit => ({ from: at, to: at, text });
export const replace = ({ from, to }: Span, text: string): Edit => ({ from, to, text });
export const remove = (span: Span): Edit => replace(span, '');
export const wrap = (before: string, { from, to }: Span, after: string): Edit[] => [
  insert(from, before),
  insert(to, after),
];

export const mend = (sentence: string, ...edits: Edit[]): Mend => ({ sentence, edits });

const VALUES: Readonly<Record<string, string>> = { boolean: 'false', char: "'a'", String: '""' };

/** It stands for the value that the student has yet to choose. */
export const anyValueOf = (type: string): string =>
  VALUES[type] ?? (/^(byte|short|int|long|float|double)$/.test(type) ? `(${type}) 0` : 'null');
