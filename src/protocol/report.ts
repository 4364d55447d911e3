/** What the report's script and the editor tell each other. A `key` is that of a row. */

export type FromReport =
  | { readonly action: 'shown' | 'update' | 'gradebook' | 'hideNames' }
  | { readonly action: 'run' | 'keep'; readonly key: string }
  | { readonly action: 'line'; readonly key: string; readonly method: string; readonly hidesNames: boolean }
  | {
      readonly action: 'decide';
      readonly key: string;
      readonly field: string;
      readonly before: readonly string[];
      readonly text: string;
      readonly input: string;
    };

export interface ToReport {
  readonly html: string;
  /** The answer to a decision: the id of its input, and why it was not written, if it was not. */
  readonly answer?: { readonly input: string; readonly refusal: string } | undefined;
}

export interface ReportState {
  readonly file: string;
  readonly hidesNames: boolean;
  readonly filter: string;
}
