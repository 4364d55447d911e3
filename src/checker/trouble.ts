import type { SourceLine } from './java/build';

/** What ended a run of the student's code early. */
export interface Trouble {
  readonly kind:
    | 'threw'
    | 'endless'
    | 'flood'
    /** One call wrote too much to files, or made too many. */
    | 'files'
    | 'exit'
    /** It reached something that a student's code may not do here; the detail names it. */
    | 'refused'
    /** It reached a body that does not compile; the detail is that error's index. */
    | 'broken'
    /** It asked for input and was given none. */
    | 'input'
    /** A class or member is not there. */
    | 'missing'
    /** It is built in a way that the checker cannot work with. */
    | 'unusable'
    /** The run's fuel is gone, though each call ended. */
    | 'slow'
    /** It waits for something that never comes. */
    | 'stuck'
    /** The JVM ended without a word. */
    | 'lost';
  readonly detail: string;
  readonly where?: SourceLine;
  /** The student's methods that were under way, the innermost first. */
  readonly methods: readonly string[];
  /** After a stack overflow, the calls that were made again and again. */
  readonly recursion?: readonly (SourceLine & { readonly method: string })[];
  /** Their methods, each of which calls the next, and the last the first. */
  readonly cycle?: readonly string[];
  readonly printed: string;
}
