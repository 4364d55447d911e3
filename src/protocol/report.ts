/** What the report's script and the editor tell each other. A `key` is that of a row. */

/** What a teacher has typed or ticked in one box. */
export interface Entry {
  /** The id of the box. */
  readonly input: string;
  readonly key: string;
  /** Which work of that student the teacher had before them. */
  readonly version: string;
  readonly field: string;
  readonly before: readonly string[];
  readonly text: string;
  /** Why it was not written, if that has been tried. */
  readonly refusal?: string;
}

export type FromReport =
  | { readonly action: 'shown' | 'update' | 'gradebook' | 'hideNames' | 'onTime' | 'close' }
  | { readonly action: 'run' | 'keep' | 'open'; readonly key: string }
  | { readonly action: 'line'; readonly key: string; readonly method: string; readonly hidesNames: boolean }
  | { readonly action: 'decide'; readonly entry: Entry }
  /** A page is not told that its tab is closing, so the editor has to know these beforehand. */
  | { readonly action: 'unsaved'; readonly entries: readonly Entry[] };

export interface ToReport {
  readonly html: string;
  /** The answer to a decision: the id of its input, and why it was not written, if it was not. */
  readonly answer?: { readonly input: string; readonly refusal: string } | undefined;
}

export interface ReportState {
  readonly file: string;
  readonly hidesNames: boolean;
  readonly filter: string;
  readonly unsaved?: readonly Entry[];
}
