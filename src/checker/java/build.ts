/** What the Java side reads off javac's trees and diagnostics. Lines and columns count from 0. */
import type { Slip } from './slip';

export interface SourceLine {
  /** Relative to the project's source root, with forward slashes. */
  readonly file: string;
  readonly line: number;
}

export interface Diagnostic extends SourceLine {
  readonly column: number;
  /** javac's key for the message. */
  readonly code: string;
  readonly message: string;
}

export interface CompileError extends Diagnostic {
  /** The method whose body holds it. That body was replaced, so that the rest could be compiled. */
  readonly method?: { readonly owner: string; readonly line: number };
  /** Whether it arose only because a file with errors was left out. */
  readonly isFollowUp: boolean;
  /** This JDK's version, if a newer one would accept the code. */
  readonly tooNewFor?: number | undefined;
  /** Whether it may come from a wrong guess at the file's encoding. */
  readonly mayBeMisread?: boolean;
  /** Whether it may come from this JDK's age, a misread encoding or a missing file, or is a follow-up. */
  readonly isOurs: boolean;
  readonly slip?: Slip | undefined;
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
