export type Path = readonly (string | number)[];

export interface Conflict {
  /** The keys that lead to the value. */
  readonly path: Path;
  readonly message: string;
}
