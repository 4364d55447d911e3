import { isFull, parsePegs, type Peg, type Pegs } from '../core/code';
import { cluesOf, firstRowWhere, openRow, rowAt, statusOf, triesOf, type Row } from '../core/game';
import { hasOnlyHeldPegs } from '../core/holds';
import { tally } from '../core/judges';
import type { Move } from '../core/moves';
import { rulesName } from '../core/rules';
import { countOf } from '../core/values';
import type { GameResult } from '../formats/gameNotes';
import { countedAs } from '../formats/gameResult';
import { t } from '../l10n';
import { changesBoard, type Change, type Session } from '../session';
import { pegName, pegNames, pegNoun } from '../wording/names';
import { describeProblem } from '../wording/problems';
import { helpSentence, repeatWarning, ruledOutSentence, stillOverSentence } from '../wording/results';
import { endingSentence, verdictSentence } from '../wording/verdicts';
import { LineEditor } from './lineEditor';

const INDENT = ' '.repeat(8);

/** The console lab's dialogue, played on the session's game. The handout fixes its lines, so they are not translated. */
export class ConsoleGame {
  private readonly editor: LineEditor;
  private readonly following: { dispose(): void };
  /** The verdicts that have been printed, by row. */
  private told = new Map<number, unknown>();
  /** The row and position of the prompt that is showing. */
  private asking = '';
  /** The result that has been printed. */
  private toldResult: GameResult | undefined;
  private gameId = '';
  private moving = false;

  constructor(
    private readonly session: Session,
    private readonly write: (text: string) => void,
    quit: () => void,
  ) {
    this.editor = new LineEditor({ echo: write, line: (text) => this.enter(text), interrupt: quit });
    this.following = session.onChange((change) => this.follow(change));
    this.greet();
  }

  input(data: string): void {
    this.editor.input(data);
  }

  dispose(): void {
    this.following.dispose();
  }

  private get noun(): string {
    return pegNoun(this.session.game.rules);
  }

  private greet(): void {
    const { noun } = this;
    this.gameId = this.session.gameId;
    if (rulesName(this.session.game.rules) === 'animals')
      this.write(`${t('This is the board’s animal game. For colours, run New Game With… and choose Classic.')}\n\n`);
    this.write(`Creating ${noun} code...\n\nFor each of your guesses, type in each ${noun} followed by enter\n`);
    this.told = new Map();
    this.toldResult = undefined;
    this.write(this.news());
    this.goOn();
  }

  /** The verdicts that were given elsewhere. */
  private news(): string {
    const { game } = this.session;
    const { told } = this;
    const clues = cluesOf(game);
    this.told = new Map(clues.map(({ row, verdict }) => [row, verdict]));
    return clues
      .flatMap(({ row, verdict }) => (told.get(row) === verdict ? [] : `${verdictSentence(game, row)}\n`))
      .join('');
  }

  /**
   * The row to go on with, and what it holds already. A full row that waits for its verdict is somebody's guess, and
   * is typed over only if no other is left.
   */
  private next(): { row: number; pegs: Pegs } | undefined {
    const { game, gameNotes, isChallenge, awaitsGuess } = this.session;
    const hasRoom = (row: Row): boolean => !isFull(row.pegs) || hasOnlyHeldPegs(row, gameNotes.held);
    const row = (isChallenge ? undefined : firstRowWhere(game, hasRoom)) ?? openRow(game);
    if (row === undefined || !awaitsGuess) return undefined;
    const { pegs } = rowAt(game, row);
    return { row, pegs: pegs.includes(null) ? pegs : pegs.map(() => null) };
  }

  private get question(): string {
    const next = this.next();
    return next ? `${next.row} ${next.pegs.indexOf(null)}` : '';
  }

  private goOn(): void {
    const { game, gameNotes: notes, isOver } = this.session;
    const next = this.next();
    if (isOver && this.toldResult !== notes.result) this.tellResult();
    else if (isOver && (!next || this.asking === '')) this.write(`${stillOverSentence(game, notes) ?? ''}\n`);
    this.asking = this.question;
    if (next) this.write(`Enter ${this.noun} for position ${next.pegs.indexOf(null) + 1}: ${this.editor.text}`);
  }

  private tellResult(): void {
    const { game, gameNotes: notes } = this.session;
    const [ended, order] = countedAs(game, notes);
    const tries = triesOf(ended, order).length;
    this.toldResult = notes.result;
    if (statusOf(ended) !== 'won') this.write(`${endingSentence(ended) ?? ''}\n`);
    else this.write(`Congratulations!  You've guessed the code in ${tries} ${tries === 1 ? 'try' : 'tries'}.\n`);
    if (notes.help) this.write(`${helpSentence(notes)}\n`);
  }

  /** Says why the prompts will pass over some positions. */
  private tellHeld(): void {
    const { game, gameNotes } = this.session;
    for (const [x, peg] of this.next()?.pegs.entries() ?? [])
      if (peg !== null && peg === gameNotes.held?.[x])
        this.write(`${t('Position {0} is held: {1}.', x + 1, pegName(game.rules, peg))}\n`);
  }

  private enter(text: string): void {
    const { game, gameNotes } = this.session;
    const { rules } = game;
    const next = this.next();
    if (!next) {
      this.write(`${t('This game is over. Run Play in Terminal for another, or press Ctrl+C to close.')}\n`);
      return;
    }
    const parsed = parsePegs(rules, text, pegNames(rules));
    const typed = parsed.ok ? parsed.value : [];
    // A whole guess takes the place of held pegs, as it does from the palette.
    const isWhole = typed.length === rules.pegs && hasOnlyHeldPegs(rowAt(game, next.row), gameNotes.held);
    const before = isWhole ? next.pegs.map(() => null) : next.pegs;
    const length = rules.pegs - countOf(before, null) + typed.length;
    if (!parsed.ok) this.write(`${describeProblem(parsed.problem)}\n`);
    else if (length > rules.pegs) this.write(`${describeProblem({ code: 'wrongLength', length, rules })}\n`);
    else if (typed.length > 0) this.place(next.row, before, typed);
    this.goOn();
  }

  /** What is typed goes into the row's gaps. */
  private place(row: number, before: Pegs, typed: Peg[]): void {
    const { session } = this;
    const pegs = before.map((peg) => peg ?? typed.shift() ?? null);
    const fill: Move = { type: 'fill', row, pegs };
    const repeat = repeatWarning(session.game, row, pegs);
    this.moving = true;
    // Code Black and Code White are NiceJudge's counts, whoever is active on the board.
    session.dispatch(...(isFull(pegs) ? [fill, { type: 'judge', row, judge: 'nice' } as const] : [fill]));
    this.moving = false;
    if (!isFull(pegs)) return;
    const { verdict } = rowAt(session.game, row);
    const { exact, misplaced } = tally(verdict?.marks ?? []);
    const [white, black] =
      this.noun === 'animal' ? ['yellow balloons', 'orange balloons'] : ['Code White', 'Code Black'];
    this.told.set(row, verdict);
    this.write(`\n${INDENT}Number of ${white}: ${misplaced}\n${INDENT}Number of ${black}: ${exact}\n\n`);
    const remark = ruledOutSentence(session.game, row, session.gameNotes) ?? repeat;
    if (remark) this.write(`${remark}\n`);
    this.tellHeld();
  }

  /** Keeps up with moves made on the board or from the palette. */
  private follow(change: Change): void {
    if (this.moving) return;
    if (change === 'load' || this.session.gameId !== this.gameId) {
      this.write('\n\n');
      this.greet();
      return;
    }
    const news = this.news();
    const hasNewResult = this.session.isOver && this.toldResult !== this.session.gameNotes.result;
    if (!news && !hasNewResult && this.question === this.asking) return;
    this.write(`\n${news || (changesBoard(change) ? `${t('The board has changed.')}\n` : '')}`);
    if (news) this.tellHeld();
    this.goOn();
  }
}
