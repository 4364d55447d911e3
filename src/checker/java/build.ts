/** What the Java side reads off javac's trees and diagnostics. Lines and columns count from 0. */
import type { Edit, Span } from '../javaText';

export interface SourceLine {
  /** Relative to the project's source root, with forward slashes. */
  readonly file: string;
  readonly line: number;
}

export interface Diagnostic extends SourceLine {
  readonly column: number;
  /** In the file's text. It stays where javac put it, also if advice has moved the line and the column. */
  readonly position: number;
  /** javac's key for the message. */
  readonly code: string;
  readonly message: string;
}

/** What to do about a compile error. The compiler has tried it. */
export interface Advice {
  readonly slip: string;
  readonly sentence: string;
  readonly edits: readonly Edit[];
}

/** The span is that of its body. */
interface BrokenMethod extends Span {
  readonly owner: string;
  readonly name: string;
  readonly nameAt: number;
  readonly line: number;
}

export interface CompileError extends Diagnostic {
  /** The method whose body holds it. That body was replaced, so that the rest could be compiled. */
  readonly method?: BrokenMethod;
  /** Whether it arose only because a file with errors was left out. */
  readonly isFollowUp: boolean;
  /** This JDK's version, if a newer one would accept the code. */
  readonly tooNewFor?: number | undefined;
  /** Whether it may come from a wrong guess at the file's encoding. */
  readonly mayBeMisread?: boolean;
  /** Whether it may come from this JDK's age, a misread encoding or a missing file, or is a follow-up. */
  readonly isOurs: boolean;
  /** The files of the starter that the project lacks, if it may come from that. */
  readonly missingFiles?: readonly string[];
  readonly advice?: Advice;
}

/** The semicolon that is all the body of an if, an else or a loop. */
export interface EmptyBody extends SourceLine {
  readonly keyword: string;
  readonly position: number;
  /** Whether nobody could have meant it. */
  readonly isSurelyStray: boolean;
}

export interface MethodOutline {
  readonly name: string;
  readonly parameters: readonly string[];
  readonly returns: string;
  readonly isStatic: boolean;
  readonly line: number;
  readonly lastLine: number;
  /** Null for a body of more than a few. */
  readonly statements: readonly string[] | null;
  readonly emptyBodies: readonly EmptyBody[];
}

export interface ClassOutline {
  readonly name: string;
  readonly qualified: string;
  readonly file: string;
  readonly methods: readonly MethodOutline[];
  /** Of methods and constructors, with the text of their arguments and of what they are called `on`. */
  readonly calls: readonly {
    readonly name: string;
    readonly on: string;
    readonly arguments: readonly string[];
    readonly line: number;
  }[];
}

export interface Build {
  /** Class files in Base64, by binary name. */
  readonly classes: Readonly<Record<string, string>>;
  readonly outlines: readonly ClassOutline[];
  readonly errors: readonly CompileError[];
  readonly warnings: readonly Diagnostic[];
  /** The files that the lab's classes use. */
  readonly needed: readonly string[];
  /** Files that were left out for an error outside any method. */
  readonly dropped: readonly string[];
  /** Files that were left out because they declare a class a second time. */
  readonly spare: readonly string[];
  /** Whether a copy of Greenfoot's own package was left out. */
  readonly hasStaleApi: boolean;
  /** Whether the work of a class that has no outline may be there all the same: in an inner class, or in no class. */
  readonly mayHideClasses: boolean;
}

/** `guarded` adds hooks and fuel to the student's code, `traced` also the stops of a recording, and `plain` nothing. All are confined. */
export type BuildMode = 'guarded' | 'traced' | 'plain';

export const ownErrors = ({ errors }: Build): CompileError[] => errors.filter(({ isFollowUp }) => !isFollowUp);

/** A nested class has the outline of the class around it. */
export const outlineOf = ({ outlines }: Pick<Build, 'outlines'>, type: string): ClassOutline | undefined =>
  outlines.find(({ qualified }) => qualified === type.split('$')[0]);
