/**
 * All that can be asked of the runner in src/java. A request is steps, one line each with tabs between the
 * fields, and an empty line after the last. The runner answers `=` for each step done, `?` to ask something, `!` for
 * trouble, and `.` at the end.
 */
import type { SourceLine } from './build';

export type Step =
  /** The classes to run, as names and Base64 in turn. */
  | readonly ['load', ...string[]]
  /** Loads them afresh. `replaced` has a bit for each of the lab's methods, and `fuel` limits the whole run. */
  | readonly ['fresh', replaced: number, seed: number, fuel: number]
  /** Has a bit for each replaced method whose calls do nothing, since the engine may not do its work. */
  | readonly ['skip', methods: number]
  | readonly ['erase', file: string]
  | readonly ['write', file: string, text: string]
  /** Gives a file's text, or nothing. */
  | readonly ['read', file: string]
  /** Ends the reply to a question. To `input`, an empty text stops the program. */
  | readonly ['answer', value: string | number]
  /** Constructs the world. Then come the actors' class names and letters in turn. */
  | readonly ['world', type: string, ...letters: string[]]
  | readonly ['scene', encoded: string]
  /** From now on this method is called until it draws a scene's secret, in place of setting the field. */
  | readonly ['drawSecrets', method: string, possibleSecrets: number]
  /** Gives whether the program keeps its secret in another form too. */
  | readonly ['keepsCopy', drawsWith: string]
  /** Gives the world's width and height, as `7 × 8`. */
  | readonly ['size']
  /** Gives the scene. */
  | readonly ['look']
  /** Gives each text that the world shows, on a line of its own. */
  | readonly ['texts']
  /** Gives what the method returns. */
  | readonly ['call', owner: string, method: string, ...argument: number[]]
  /** Gives a line for each secret: the items that the call added or, if it did more than add, the whole scene. */
  | readonly ['callForEach', owner: string, method: string, argument: number, scene: string, secrets: string]
  /** Finds out how to make rows, and gives the type of their colours. Below, a code is its number in peg order. */
  | readonly ['rows', type: string, pegs: number, colors: string, from: 'typed' | 'lenient']
  /** Makes the rows that an `ask` will need, so that a recording of it starts in the method and not in a constructor. */
  | readonly ['prepare', method: string, takes: 'row' | 'color', rows: string, args: string]
  /** Gives a character for each pair of a row and the argument at its index, then a space and the last answer in full. */
  | readonly ['ask', method: string, takes: 'row' | 'color', rows: string, args: string]
  /** Gives a character for each row with each argument. */
  | readonly ['askAll', method: string, takes: 'row' | 'color', rows: string, args: string]
  /** What a replaced method counts. It is called too often to ask each time. */
  | readonly ['counts', method: number, quantity: 'color' | 'black' | 'white']
  | readonly ['main', type: string]
  /** Records the rest of the request. */
  | readonly ['trace']
  /** Gives the live world as JSON. In the steps below, `target` is an index into its actors, or -1 for the world. */
  | readonly ['actors']
  | readonly ['methods', target: number]
  | readonly ['invoke', target: number, method: number, ...args: string[]]
  | readonly ['add', letter: string, x: number, y: number]
  | readonly ['move', target: number, x: number, y: number]
  | readonly ['remove', target: number]
  | readonly ['secret', text: string]
  /** Notes where every actor is, for `rewind` to put it back. */
  | readonly ['mark' | 'rewind'];

export interface StepResult {
  readonly value: string;
  readonly printed: string;
}

export interface Trouble {
  readonly kind:
    | 'threw'
    | 'endless'
    | 'flood'
    /** One call wrote too much to files, or made too many. */
    | 'files'
    | 'exit'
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
  readonly printed: string;
  /** What a step of many calls had gathered until then. */
  readonly answers: string;
}

export interface Run {
  /** One for each step before the trouble. */
  readonly results: readonly StepResult[];
  readonly trouble?: Trouble;
  /** One bit for each of the lab's methods that was entered. */
  readonly called: number;
  readonly fuel: number;
  /** JSON, after a `trace` step. */
  readonly recording: string;
}

/** Replies to `input` and what was printed, or to `method` and a replaced method's call, with steps up to an `answer`. */
export type Answerer = (question: readonly string[]) => Step[];
