/** What the compiler says of sources that are only tried, and never run. Trial.java and Meaning.java write it. */

export interface TrialError {
  readonly file: string;
  readonly position: number;
  /** javac's key for the message. */
  readonly code: string;
}

export interface Trial {
  /** If not, javac has looked at no name and no type. */
  readonly isParsed: boolean;
  readonly errors: readonly TrialError[];
  readonly meaning?: Meaning;
}

export interface FlatNode {
  /** A constant of javac's `Tree.Kind`. */
  readonly kind: string;
  readonly from: number;
  readonly to: number;
  /** Its index, or -1. */
  readonly parent: number;
  /** What it declares or names. */
  readonly name: string;
  /** Without packages. Empty where there is none, or javac could not tell. */
  readonly type: string;
}

export interface Parameter {
  readonly type: string;
  /** Empty in a library's method. */
  readonly name: string;
}

/** A file's tree, and what javac knows about the name at an error. */
export interface Meaning {
  readonly nodes: readonly FlatNode[];
  /** Of the class before its dot, or else of the classes around it. */
  readonly members: readonly string[];
  /** Of the methods or constructors that have that name. */
  readonly signatures: readonly (readonly Parameter[])[];
  /** The project's own. */
  readonly classes: readonly string[];
  /** The classes that have a static member of that name. */
  readonly staticIn: readonly string[];
  /** The usual packages that have a class of that name. */
  readonly packages: readonly string[];
}

/** `describe` asks for the meaning at an error. */
export type TryCompiling = (sources: ReadonlyMap<string, string>, describe?: TrialError) => Promise<Trial>;
