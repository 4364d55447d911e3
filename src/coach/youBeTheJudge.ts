import { boardView } from '../board/view';
import { markColumn, type Cell } from '../core/cells';
import { canBeSecret, type Code } from '../core/code';
import { newGame, type Clue, type Game } from '../core/game';
import { allows, JUDGE_TRAITS, leftAligned, marksOf, tally, type Judge, type Marks } from '../core/judges';
import type { Rules } from '../core/rules';
import { isBetween, times } from '../core/values';
import { markLetters } from '../formats/save/alphabet';
import { t } from '../l10n';
import type { JudgingView } from '../protocol';
import { misjudgedSentence } from '../wording/coachSentences';
import { grouped } from '../wording/names';
import { describeProblem } from '../wording/problems';
import type { Solver } from './solver';

/** You Be the Judge: the user keeps a secret and gives the marks, and the solver guesses. The game is not touched. */
export class Judging {
  private stage: JudgingView['stage'] = 'thinking';
  private guess: Code | null = null;
  private secret: Code | null = null;
  private text = '';

  constructor(
    readonly rules: Rules,
    readonly judge: Judge,
    private readonly solver: Solver,
    private readonly changed: () => void,
    private clues: readonly Clue[] = [],
  ) {}

  get isUntouched(): boolean {
    return this.clues.length === 0;
  }

  /** The verdicts on a board, which grows if they need more rows than the rules have. Its secret means nothing. */
  private asGame(): Game {
    const { rules, clues } = this;
    const empty = newGame({ ...rules, rows: Math.max(rules.rows, clues.length + 1) }, []);
    return {
      ...empty,
      rows: empty.rows.map((row, at) => (clues[at] ? { pegs: clues[at].guess, verdict: clues[at].verdict } : row)),
    };
  }

  get answers(): readonly Clue[] {
    return this.clues;
  }

  view(): JudgingView {
    const { rules, clues, judge, stage, guess, text, secret } = this;
    const markCells = (y: number): Cell[] => times(rules.pegs, (place) => ({ x: markColumn(rules, place), y }));
    const game = this.asGame();
    const board = boardView(game, null, '');
    return {
      tab: 'judge',
      board: { ...board, rows: game.rows.slice(0, Math.max(board.rows.length, clues.length + 1)) },
      judge,
      marks: marksOf(judge).map((mark) => ({ mark, key: markLetters(rules)[mark] })),
      answered: clues.length,
      verdictCells: markCells(clues.length + 1),
      misjudged: (secret ? this.misjudgedFor(secret) : []).flatMap(({ row }) => markCells(row)),
      stage,
      guess,
      text,
    };
  }

  async think(): Promise<void> {
    const { clues, rules, judge } = this;
    const last = clues.at(-1);
    if (last && tally(last.verdict.marks).exact === rules.pegs) {
      this.finish(last.guess);
      return;
    }
    this.show('thinking', t('Thinking…'));
    const hint = await this.solver.run('hint', { shape: rules, clues, judge });
    if (clues !== this.clues) return;
    if (!hint) this.askForSecret();
    else {
      const opening = t('Think of a secret and keep it to yourself. What does my first guess earn?');
      const later =
        hint.remaining === 1
          ? t('Only one code fits your answers. Is it this?')
          : t('{0} codes fit your answers. What does this guess earn?', grouped(hint.remaining));
      this.show('answer', clues.length === 0 ? opening : later, hint.guess);
    }
  }

  async answer(given: Marks): Promise<void> {
    const { guess, judge, rules } = this;
    if (!guess || given.length !== rules.pegs) return;
    const marks = JUDGE_TRAITS[judge].tellsPlaces ? given : leftAligned(rules.pegs, tally(given));
    this.clues = [...this.clues, { row: this.clues.length + 1, guess, verdict: { marks, judge } }];
    await this.think();
  }

  private finish(found: Code): void {
    if (canBeSecret(this.rules, found) && this.misjudgedFor(found).length === 0)
      this.show('over', t('Found it with guess {0}, and you judged every row correctly!', this.clues.length));
    else this.reveal(found);
  }

  reveal(secret: Code): void {
    const { rules } = this;
    if (secret.length !== rules.pegs || !secret.every((peg) => isBetween(peg, 0, rules.colors - 1))) return;
    if (!canBeSecret(rules, secret)) {
      this.show('askSecret', describeProblem({ code: 'secretRepeats' }));
      return;
    }
    this.secret = secret;
    const wrong = this.misjudgedFor(secret);
    this.show('over', wrong.map((clue) => misjudgedSentence(rules, clue, secret)).join(' '));
  }

  async takeBack(): Promise<void> {
    this.clues = this.clues.slice(0, -1);
    this.secret = null;
    await this.think();
  }

  private misjudgedFor(secret: Code): Clue[] {
    return this.clues.filter(({ guess, verdict }) => !allows(verdict, guess, secret));
  }

  private askForSecret(): void {
    this.show('askSecret', t('No code fits all your answers. Tell me your secret, and I will find the slip.'));
  }

  private show(stage: JudgingView['stage'], text: string, guess: Code | null = null): void {
    this.stage = stage;
    this.text = text;
    this.guess = guess;
    this.changed();
  }
}
