import type { Packed } from './packed';

export interface Choice {
  readonly guess: Packed;
  readonly cost: number;
  /** False if the budget ran out, so that a better guess may exist. */
  readonly proven: boolean;
}
