/** What the screens with a board draw, and the statistics. */
import type { Cell } from '../core/cells';
import type { Code, Peg, Pegs } from '../core/code';
import type { Figure, Stands } from '../core/figures';
import type { Row } from '../core/game';
import type { Judge, Mark } from '../core/judges';
import type { Rules } from '../core/rules';
import { type PegLook } from '../core/pegLooks';
import type { Tally } from '../formats/statistics';
import type { DailyView, EndingView } from './endingViews';

export interface PegSet {
  readonly rules: Rules;
  /** The key that types each peg. */
  readonly symbols: readonly string[];
  /** An edition's pegs and characters, in place of the game's. */
  readonly editionPegs?: readonly { readonly name: string; readonly look: PegLook }[];
  readonly figureNames?: Readonly<Record<Figure, string>>;
}

export type Piece =
  | { readonly kind: 'peg'; readonly peg: Peg }
  | { readonly kind: 'mark'; readonly mark: Mark }
  | { readonly kind: 'figure'; readonly figure: Figure }
  | { readonly kind: 'block' }
  | { readonly kind: 'other'; readonly name: string };

/** What a student's code has put in one cell, where the game itself never would. */
export interface Pile {
  readonly cell: Cell;
  readonly pieces: readonly Piece[];
}

export interface BoardView extends PegSet {
  /** A long board shows only as many rows as have been reached. */
  readonly rows: readonly Row[];
  /** How many rows the board has room for. With more, it scrolls. */
  readonly rowsInSight: number;
  readonly stands: Stands;
  readonly cursor: Cell | null;
  /** Cells that lack their block, which only a student's board can. */
  readonly bare?: readonly Cell[];
  readonly piles?: readonly Pile[];
  readonly held?: readonly Cell[];
  /** How many rows a puzzle came with. */
  readonly given?: number;
  /** The judges whose marks tell places. */
  readonly placeTellers?: readonly Judge[];
  /** Whether the top row is left out. */
  readonly hidesCharacters?: boolean;
  /** The text at the top right. */
  readonly message: string;
}

export interface Notice {
  readonly text: string;
  readonly tone: 'info' | 'problem';
}

export interface PlayView {
  readonly gameId: string;
  readonly board: BoardView;
  /** Such as “Challenge”. Empty in free play. */
  readonly mode: string;
  readonly isChallenge: boolean;
  readonly crossed: readonly Peg[];
  /** Whether the next peg that is chosen is crossed out instead of placed. */
  readonly isCrossing: boolean;
  readonly activeJudge: Judge;
  /** The judge that each key chooses. */
  readonly judgeKeys: Readonly<Record<string, Judge>>;
  /** Whether NaughtyGuy stands where he can cheat. */
  readonly canCheat: boolean;
  /** Null if the game is played until it is solved. */
  readonly rowLimit: number | null;
  readonly scoreShown: boolean;
  /** Null in the colour games; a sentence if highscore.txt cannot be read. */
  readonly highscores: readonly number[] | string | null;
  /** The only place where the board learns the secret. */
  readonly ending: EndingView | null;
  readonly daily?: DailyView;
  readonly notice: Notice | null;
  /** Shown, but not spoken, while there is no notice. */
  readonly prompt: string;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

export interface PreviewView {
  /** The last board that the text described without an error. */
  readonly position: { readonly board: BoardView; readonly secret: Pegs } | null;
  /** The text's first error. */
  readonly problem: string | null;
  readonly note: string;
  /** Empty unless some verdicts do not fit the secret. */
  readonly warning: string;
}

/** A board as it should be beside the board that a student's code made. */
export interface MismatchView extends PegSet {
  readonly title: string;
  readonly message: string;
  readonly secret: Code;
  readonly expected: BoardView;
  readonly actual: BoardView;
  readonly differing: readonly Cell[];
}

export interface StatisticsView {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly tallies: readonly (Tally & {
    readonly played: number;
    readonly won: number;
    readonly rowLimit: number | null;
  })[];
}
