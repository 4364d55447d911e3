import { isFull, parsePegs, type Peg } from '../core/code';
import { firstRowWhere, openRow, rowAt, statusOf, triesOf } from '../core/game';
import { tally } from '../core/judges';
import type { Move } from '../core/moves';
import { isAnimals } from '../core/rules';
import { times } from '../core/values';
import { t } from '../l10n';
import type { Change, Session } from '../session';
import { pegNames } from '../wording/names';
import { describeProblem } from '../wording/problems';
import { endingSentence } from '../wording/verdicts';
import { LineEditor } from './lineEditor';

const INDENT = ' '.repeat(8);

/** The console lab's dialogue, played on the session's game. The handout fixes its lines, so they are not translated. */
export class ConsoleGame {
  private readonly editor: LineEditor;
  private readonly following: { dispose(): void };
  /** The pegs of this try that have been entered so far. */
  private entered: Peg[] = [];
  private row = 0;
  private gameId = '';
  private moving = false;
  private prompting = false;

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

  private get isPlaying(): boolean {
    return statusOf(this.session.game) === 'playing';
  }

  private get noun(): string {
    return isAnimals(this.session.game.rules) ? 'animal' : 'color';
  }

  private greet(): void {
    const { noun } = this;
    this.gameId = this.session.gameId;
    if (noun === 'animal')
      this.write(`${t('This is the board’s animal game. For colours, run New Game With… and choose Classic.')}\n\n`);
    this.write(`Creating ${noun} code...\n\nFor each of your guesses, type in each ${noun} followed by enter\n`);
    this.resumeRow();
    this.goOn();
  }

  /** Goes on after the pegs with which the row already begins. */
  private resumeRow(): void {
    this.row = this.freeRow() ?? 0;
    const { pegs } = rowAt(this.session.game, this.row);
    this.entered = pegs.slice(0, Math.max(0, pegs.indexOf(null))).filter((peg) => peg !== null);
  }

  private goOn(): void {
    const { game } = this.session;
    const tries = triesOf(game).length;
    this.prompting = this.isPlaying;
    if (this.prompting) this.write(`Enter ${this.noun} for position ${this.entered.length + 1}: ${this.editor.text}`);
    else if (statusOf(game) !== 'won') this.write(`${endingSentence(game) ?? ''}\n`);
    else this.write(`Congratulations!  You've guessed the code in ${tries} ${tries === 1 ? 'try' : 'tries'}.\n`);
  }

  private enter(text: string): void {
    const { rules } = this.session.game;
    const row = this.entered.length > 0 ? this.row : this.freeRow();
    if (row === undefined || !this.isPlaying) {
      this.write(`${t('This game is over. Run Play in Terminal for another, or press Ctrl+C to close.')}\n`);
      return;
    }
    const parsed = parsePegs(rules, text, pegNames(rules));
    const pegs = parsed.ok ? [...this.entered, ...parsed.value] : [];
    if (!parsed.ok) this.write(`${describeProblem(parsed.problem)}\n`);
    else if (pegs.length > rules.pegs)
      this.write(`${describeProblem({ code: 'wrongLength', length: pegs.length, rules })}\n`);
    else if (parsed.value.length > 0) this.place(row, pegs);
    this.goOn();
  }

  /** A full row that waits for its verdict is somebody's guess, and is taken only if no other is left. */
  private freeRow(): number | undefined {
    const { game } = this.session;
    return firstRowWhere(game, ({ pegs }) => !isFull(pegs)) ?? openRow(game);
  }

  private place(row: number, pegs: Peg[]): void {
    const { rules } = this.session.game;
    const complete = pegs.length === rules.pegs;
    const fill: Move = { type: 'fill', row, pegs: times(rules.pegs, (index) => pegs[index] ?? null) };
    this.moving = true;
    // Code Black and Code White are NiceJudge's counts, whoever is active on the board.
    this.session.dispatch(...(complete ? [fill, { type: 'judge', row, judge: 'nice' } as const] : [fill]));
    this.moving = false;
    this.entered = complete ? [] : pegs;
    this.row = row;
    if (!complete) return;
    const { exact, misplaced } = tally(rowAt(this.session.game, row).verdict?.marks ?? []);
    const [white, black] = isAnimals(rules) ? ['yellow balloons', 'orange balloons'] : ['Code White', 'Code Black'];
    this.write(`\n${INDENT}Number of ${white}: ${misplaced}\n${INDENT}Number of ${black}: ${exact}\n\n`);
  }

  /** Keeps up with moves made on the board or from the palette. */
  private follow(change: Change): void {
    if (this.moving || change === 'judge') return;
    const isNewGame = change === 'load' || this.session.gameId !== this.gameId;
    const interrupted = this.entered.length > 0;
    this.entered = [];
    if (isNewGame) {
      this.write('\n\n');
      this.greet();
    } else if (interrupted || this.isPlaying !== this.prompting) {
      this.write(`\n${t('The board has changed.')}\n`);
      this.goOn();
    }
  }
}
