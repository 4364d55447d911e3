/**
 * All that can be asked of the runner in src/java. A request is steps, one line each with tabs between the
 * fields, and an empty line after the last. The runner answers `=` for each step done, `?` to ask something, `!` for
 * trouble, and `.` at the end.
 */

export type Step =
  /** What each run starts from. A large file is there, but cannot be read. */
  | readonly ['class' | 'file', name: string, base64: string]
  | readonly ['largeFile', name: string]
  /** Ends a project, so that another can follow. It is a request of its own, and gets no answer. */
  | readonly ['leave']
  /**
   * Starts a run. `replaced` lists the numbers of the lab's methods whose bodies do not run, and `skipped` those of
   * them whose calls do nothing. `fuel` limits the whole run. Unless it is kept, its threads end with the request.
   */
  | readonly ['fresh', replaced: string, skipped: string, seed: number, fuel: number, lasts: 'kept' | 'once']
  | readonly ['erase', file: string]
  | readonly ['write', file: string, base64: string]
  /** Gives JSON, with the Base64 of each by its name. */
  | readonly ['textFiles']
  /** Gives a file's text, or nothing. */
  | readonly ['read', file: string]
  /** Ends the reply to a question. To `input`, an empty text stops the program. To `method`, it lets the method's own body run, and a value follows an `=`. */
  | readonly ['answer', value: string]
  /** Constructs the world. Then come the actors' class names and letters in turn. */
  | readonly ['world', type: string, ...letters: string[]]
  /** Both set the board up. `change` then gives the scene, or nothing if that is still the latest `trial`'s. */
  | readonly ['scene' | 'trial', encoded: string]
  | readonly ['change']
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
  | readonly ['call', owner: string, method: string, ...typesAndValues: string[]]
  /** Gives `=` and what the method returns, or nothing if it throws an exception. */
  | readonly ['tryCall', owner: string, method: string, ...typesAndValues: string[]]
  /** Takes away every text that the world shows, and shows this one. */
  | readonly ['show', text: string]
  /** From the first of these to the second, a traced build notes the lines that run. The second gives them as `Judge:12`. */
  | readonly ['noteLines' | 'linesReached']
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

/** Replies to `input` and what was printed, or to `method` and a replaced method's call, with steps up to an `answer`. */
export type Answerer = (question: readonly string[]) => Step[] | Promise<Step[]>;
