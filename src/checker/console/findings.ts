/** The console lab's inputs and findings. They are plain data, which can be stored and told without the assignment. */
import type { OwnLabels } from '../../assignment';
import type { Code } from '../../core/code';
import type { Counts } from './codes';

/** What a method of the row class counts: one colour, Code Black or Code White. */
export type Quantity = 'color' | keyof Counts;

/** A call on a row. Its codes are indices into `pegs`. */
export interface RowCall {
  readonly kind: 'row';
  readonly name: string;
  readonly counts: Quantity;
  readonly pegs: readonly string[];
  readonly row: Code;
  /** The other row, or the one colour. */
  readonly argument: Code;
}

/** A run of the game's main, which its seed and the typed lines repeat. */
export interface GamePlay {
  readonly kind: 'game';
  /** The game's class. */
  readonly owner: string;
  readonly seed: number;
  readonly typed: readonly string[];
  readonly lastGuess?: string;
}

export type ConsoleInput = RowCall | GamePlay;

/** A verdict has no `white` if the program does not tell that. It has `words` if an assignment's pattern has read it. */
export type GameFault =
  | {
      kind: 'verdict';
      pegs: readonly string[];
      secret: Code;
      guess: Code;
      actual: Partial<Counts>;
      words?: { actual: string; expected: string | undefined } | undefined;
    }
  | { kind: 'contradiction'; verdicts: readonly { guess: string; said: Partial<Counts>; words?: string | undefined }[] }
  | { kind: 'tries'; expected: number; actual: readonly number[] }
  | { kind: 'guessLength'; expected: number; actual: number }
  | { kind: 'endsEarly'; tries: number }
  | { kind: 'sameSecret'; secret: string; games: number }
  | { kind: 'samePeg'; place: number; peg: string; games: number }
  | { kind: 'pegNeverDrawn'; pegs: readonly string[]; games: number }
  | { kind: 'neverRepeats' | 'oneKindOnly'; games: number }
  | { kind: 'repeatInSecret'; secret: string }
  | { kind: 'otherSecret'; typed: string; played: string }
  | { kind: 'readsNothing'; isLineEach: boolean }
  | { kind: 'unmatched'; pattern: string; isTooSlow: boolean }
  | { kind: 'unreadable'; labels?: OwnLabels }
  | { kind: 'secretInOpening'; secret: string }
  | { kind: 'otherMain'; files: readonly string[] }
  | { kind: 'noVerdict' | 'playsOn' | 'neverWon' | 'identity' };

/** What each kind does to the method. The task sheet has to ask for whatever fails it, and a test sees to that. */
export const STATUS_OF_FAULT: Readonly<Record<GameFault['kind'], 'failed' | 'notChecked'>> = {
  verdict: 'failed',
  contradiction: 'failed',
  tries: 'failed',
  guessLength: 'failed',
  endsEarly: 'failed',
  sameSecret: 'failed',
  samePeg: 'failed',
  pegNeverDrawn: 'failed',
  neverRepeats: 'failed',
  oneKindOnly: 'failed',
  repeatInSecret: 'failed',
  otherSecret: 'failed',
  readsNothing: 'failed',
  noVerdict: 'failed',
  playsOn: 'failed',
  unmatched: 'notChecked',
  unreadable: 'notChecked',
  otherMain: 'notChecked',
  secretInOpening: 'notChecked',
  neverWon: 'notChecked',
  identity: 'notChecked',
};

/** `owner` is the game's class. */
export type ConsoleFinding = GameFault & { owner: string };

/** The start of an Outcome. */
export const outcomeOfFault = (
  fault: GameFault,
  owner: string,
): { status: 'failed' | 'notChecked'; finding: ConsoleFinding } => ({
  status: STATUS_OF_FAULT[fault.kind],
  finding: { ...fault, owner },
});
