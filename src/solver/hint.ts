import type { Code } from '../core/code';
import type { Clue } from '../core/game';
import { marksFor, tally, type Judge, type Marks } from '../core/judges';
import { advise } from './advice';
import { follow } from './candidates';
import { unpack } from './packed';
import type { CodeSpace } from './space';
import { isWin, split } from './split';

export interface Hint {
  readonly guess: Code;
  /** The codes left before this guess. */
  readonly remaining: number;
  readonly couldWin: boolean;
  /** Whether no guess has a smaller largest part. */
  readonly proven: boolean;
  /** Each answer that the guess can get and the codes that give it, from the poorest answer to the best. */
  readonly parts: readonly { readonly marks: Marks; readonly size: number }[];
}

/** The minimax guess, whose reason is the easiest to follow. Null if the verdicts leave no code. */
export function hint(space: CodeSpace, clues: readonly Clue[], judge: Judge): Hint | null {
  const set = follow(space.secrets, clues);
  if (set.length === 0) return null;
  const { guess: packed, proven } = advise(space, judge, 'minimax', set);
  const guess = unpack(packed, space.pegs);
  const sets = split(set, packed, judge, space.pegs);
  const parts = sets
    .map((part) => ({ marks: marksFor(judge, unpack(part[0]!, space.pegs), guess), size: part.length }))
    .sort((a, b) => tally(a.marks).exact - tally(b.marks).exact || tally(a.marks).misplaced - tally(b.marks).misplaced);
  return { guess, remaining: set.length, couldWin: sets.some((part) => isWin(part, packed)), proven, parts };
}
