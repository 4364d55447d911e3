import type { Cell } from '../../core/cells';
import type { Code } from '../../core/code';
import type { Figure } from '../../core/figures';
import type { Game } from '../../core/game';
import type { Judge } from '../../core/judges';
import type { Problem } from '../../core/problem';
import type { Rules } from '../../core/rules';
import type { Line, Span, Token } from '../lines';
import type { Alphabet, CellContent } from './alphabet';

export type Edition =
  { differs: 'order' } | { differs: 'size'; width: number; height: number } | { differs: 'pegs'; letters: string[] };

export type SaveFault =
  | { code: 'empty' }
  | { code: 'tooLarge' }
  | { code: 'notASave' }
  | { code: 'noHeader' }
  | { code: 'judgeWithoutMarks' }
  | { code: 'otherEdition'; edition: Edition; rules: Rules }
  | { code: 'newerFormat'; version: string }
  | { code: 'noVersion' }
  | { code: 'misspelt'; given: string; meant: string }
  | { code: 'conflictMarker' }
  | { code: 'strayText'; given: string }
  | { code: 'halfLine' }
  | { code: 'notANumber'; given: string }
  | { code: 'noSecret' }
  | { code: 'notAPuzzle'; fitting: number }
  | { code: 'badSecret'; problem: Problem }
  | { code: 'badSetting'; problem: Problem }
  | { code: 'unknownLetter'; given: string; legal: string[] }
  | { code: 'unknownJudge'; given: string }
  | { code: 'wrongCount'; expected: number; found: number }
  | { code: 'offBoard'; cell: Cell; rules: Rules }
  | { code: 'wrongZone'; content: CellContent; cell: Cell; rules: Rules }
  | { code: 'clash'; cell: Cell; other: Span }
  | { code: 'figureTwice'; figure: Figure; other: Span }
  | { code: 'saidTwice'; what: string; other: Span }
  | { code: 'duplicate'; other: Span }
  | { code: 'impossibleMarks'; row: number; judge: Judge | null; rules: Rules }
  | { code: 'missingCells'; cells: Cell[]; isMeant: boolean; rules: Rules };

/** Without a span, the problem is with the file as a whole. */
export type SaveProblem = SaveFault & { readonly span: Span | null; readonly mayBeGarbled?: boolean };

export function severityOf({ code }: SaveFault): 'error' | 'warning' | 'note' {
  if (code === 'missingCells') return 'note';
  return code === 'duplicate' || code === 'impossibleMarks' ? 'warning' : 'error';
}

export const isError = (problem: SaveFault): boolean => severityOf(problem) === 'error';

/** What the text says about one cell. */
export interface Entry {
  readonly cell: Cell;
  readonly span: Span;
  readonly letter: Token;
  /** The letters that this place in the text understands. */
  readonly alphabet: Alphabet;
}

/** Case counts only where an edition has a letter in both. */
export const contentOf = ({ alphabet, letter: { raw, text } }: Entry): CellContent | undefined =>
  alphabet.get(raw) ?? alphabet.get(text) ?? alphabet.get(text.toUpperCase());

/** A line of the row form: `row 2 1234 bw.. nice`. */
export interface RowLine {
  readonly pegs: Span;
  readonly span: Span;
  readonly judged: boolean;
  readonly judge: Judge | null;
}

/** The syntax of a save file, before it is checked to be a board. */
export interface Draft {
  readonly form: 'cells' | 'rows';
  readonly rules: Rules;
  secret: { readonly code: Code | null; readonly span: Span } | null;
  gaveUp: boolean;
  /** Whether it says `secret ?`, and leaves the secret to its rows. */
  isPuzzle: boolean;
  readonly entries: Entry[];
  readonly rowLines: Map<number, RowLine>;
  /** For each line with fields, the key of the canonical line that says the same. Comments follow these. */
  readonly keys: Map<number, string>;
  readonly problems: SaveProblem[];
}

export interface SaveReading extends Readonly<Draft> {
  readonly lines: readonly Line[];
  /** Null if there is an error. */
  readonly game: Game | null;
  /** Whether this is one of our files, perhaps with mistakes. */
  readonly recognised: boolean;
}

export const emptyDraft = (form: Draft['form'], rules: Rules): Draft => ({
  form,
  rules,
  secret: null,
  gaveUp: false,
  isPuzzle: false,
  entries: [],
  rowLines: new Map(),
  keys: new Map(),
  problems: [],
});

export const cellKey = ({ x, y }: Cell): string => `${x} ${y}`;
