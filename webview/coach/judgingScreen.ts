import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { t } from '../../src/l10n';
import type { BoardView, Cell, Code, JudgingView, Mark, Marks, Peg, PegSet } from '../../src/protocol';
import { figureName, judgeRule, markName } from '../../src/wording/names';
import type { BoardElement } from '../board/board';
import { boardSize } from '../board/boardSize';
import { pegButtonLabel } from '../board/labels';
import { intentForKey, keyOf } from '../play/keys';
import { baseStyles } from '../shared/base.styles';
import { commandButton, intentButton } from '../shared/buttons';
import { whenFocused } from '../shared/focus';
import { send } from '../shared/host';
import { codePieces, figurePiece, markPiece, pegPiece } from '../shared/pieces';
import { pieceStyles } from '../shared/pieces.styles';
import { coachStyles } from './coach.styles';

/** You Be the Judge, on a board of its own. An answer stays here until it is given. */
@customElement('mm-judging')
export class JudgingElement extends LitElement {
  static override styles = [
    baseStyles,
    pieceStyles,
    coachStyles,
    css`
      main {
        --piece: 2.2em;
        display: flex;
        flex-wrap: wrap;
        gap: 1em;
        justify-content: center;
        align-content: start;
        padding: 12px;
        font-size: clamp(13px, 1.4vw, 24px);
      }
      .table {
        flex: 3 1 300px;
        max-width: max(300px, (100vh - 30px) * var(--across) / var(--down));
        container-type: inline-size;
      }
      .stack {
        flex: 2 1 240px;
        align-content: start;
        max-width: 30em;
      }
      mm-board {
        --cell: min(100cqw / var(--across), max(28px, (100vh - 30px) / var(--down)));
        --marked: var(--bad);
        /* In a game the blocks are buttons, and here they would pass for them. */
        --wood: none;
        margin: auto;
      }
      .question {
        padding-left: 0.7em;
        border-left: 0.25em solid var(--gold);
        font-weight: 600;
      }
      .buttons {
        display: grid;
        grid-template-columns: 1fr 1fr;
      }
      .buttons .button {
        --piece: 1.6em;
        display: flex;
        align-items: center;
        justify-content: center;
        gap: 0.4em;
        padding-inline: 0.4em;
        font-size: 0.9em;
      }
      .buttons .key {
        --piece: 2em;
        outline: 3px solid var(--key-plate);
      }
      .buttons :last-child:nth-child(odd).button {
        grid-column: 1 / -1;
      }
      .leaving {
        margin-top: 1em;
      }
    `,
  ];

  @property({ attribute: false }) view!: PegSet & JudgingView;

  @state() private marks: Marks = [];
  /** The place of the verdict that the next mark goes to. */
  @state() private place = 0;
  @state() private secret: Code = [];
  @query('mm-board') private board!: BoardElement;

  override focus(): void {
    whenFocused(() => void this.board.updateComplete.then(() => this.board.focus()));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const question = (view?: JudgingView): string => JSON.stringify([view?.stage, view?.guess, view?.judge]);
    if (!changed.has('view') || question(changed.get('view')) === question(this.view)) return;
    this.marks = this.view.guess?.map(() => null) ?? [];
    this.place = 0;
    this.secret = [];
    // The button that was pressed is gone by the next question, and the keyboard would be lost with it.
    void this.updateComplete.then(() => this.focus());
  }

  protected override render(): TemplateResult {
    const { rules, judge, answered, misjudged, verdictCells, stage, guess, text } = this.view;
    const board = this.boardView();
    return html`<main @keydown=${this.onKey}>
      <div class="table" .style=${boardSize(board)}>
        <mm-board
          label=${t('You Be the Judge')}
          .view=${board}
          .activeJudge=${judge}
          .pressable=${guess ? verdictCells : []}
          .marked=${misjudged}
          @cell-press=${this.onPress}
        ></mm-board>
      </div>
      <div class="stack">
        <h1 class="large">${t('You Be the Judge')}</h1>
        <p class="role">
          ${figurePiece(judge)}<span
            ><strong>${t('You are {0}.', figureName(judge))}</strong> ${judgeRule(rules, judge)}</span
          >
        </p>
        <p role="status" class="question">${text}</p>
        ${guess ? this.answerForm() : nothing} ${stage === 'askSecret' ? this.secretForm() : nothing}
        <div class="buttons leaving">
          ${intentButton({ type: 'coachStartOver' }, t('Start Over'), answered > 0)}
          ${intentButton({ type: 'coachTakeBack' }, t('Take Back'), answered > 0)}
          ${commandButton('toggleCoach', t('Back to My Game'))}
        </div>
      </div>
    </main>`;
  }

  private boardView(): BoardView {
    const { answered, verdictCells, guess, judge } = this.view;
    // Nobody can choose or move a character here.
    const board = { ...this.view.board, hidesCharacters: true };
    if (!guess) return board;
    const draft = { pegs: guess, verdict: this.marks.some(Boolean) ? { marks: this.marks, judge } : null };
    return {
      ...board,
      rows: board.rows.with(answered, draft),
      cursor: verdictCells[this.place] ?? null,
    };
  }

  private moveTo(place: number): void {
    this.place = Math.max(0, Math.min(this.marks.length - 1, place));
  }

  private put(mark: Mark): void {
    this.marks = this.marks.with(this.place, mark);
    this.moveTo(this.place + 1);
    this.board.focus();
  }

  private erase(): void {
    if (!this.view.guess) this.secret = this.secret.slice(0, -1);
    else {
      if (!this.marks[this.place]) this.moveTo(this.place - 1);
      this.marks = this.marks.with(this.place, null);
    }
    this.board.focus();
  }

  private onPress({ detail: { x, y } }: CustomEvent<Cell>): void {
    const place = this.view.verdictCells.findIndex((cell) => cell.x === x && cell.y === y);
    if (!this.view.guess || place < 0) return;
    this.place = place;
    this.cycle();
  }

  private cycle(): void {
    const now = this.marks[this.place];
    const { marks } = this.view;
    this.marks = this.marks.with(this.place, marks[marks.findIndex(({ mark }) => mark === now) + 1]?.mark ?? null);
  }

  private onKey(event: KeyboardEvent): void {
    const { guess, stage, marks, symbols } = this.view;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.composedPath()[0] instanceof HTMLButtonElement && (event.key === 'Enter' || event.key === ' ')) return;
    const intent = intentForKey(event, symbols);
    const mark = marks.find(({ key }) => key === keyOf(event))?.mark;
    if (guess && mark) this.put(mark);
    else if (intent?.type === 'erase') this.erase();
    else if (guess && intent?.type === 'step') this.moveTo(this.place + intent.dx);
    else if (guess && intent?.type === 'pressCursor') this.cycle();
    else if (guess && intent?.type === 'enter' && !event.repeat) send({ type: 'coachAnswer', marks: this.marks });
    else if (stage === 'askSecret' && intent?.type === 'typePeg') this.addPeg(intent.peg);
    else if (stage === 'askSecret' && intent?.type === 'enter') send({ type: 'coachReveal', secret: this.secret });
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  private addPeg(peg: Peg): void {
    this.secret = [...this.secret, peg].slice(0, this.view.rules.pegs);
    this.board.focus();
  }

  private answerForm(): TemplateResult {
    const { rules, marks } = this.view;
    const button = ({ mark, key }: JudgingView['marks'][number]): TemplateResult =>
      html`<button class="button" @click=${() => this.put(mark)}>
        ${markPiece(rules, mark)} <span>${markName(rules, mark)} (<kbd>${key}</kbd>)</span>
      </button>`;
    return html`<div class="buttons">
      ${marks.map(button)}<button class="button" @click=${this.erase}>${t('Remove')}</button>
      ${intentButton({ type: 'coachAnswer', marks: this.marks }, t('Give This Verdict'), true, 'primary')}
    </div>`;
  }

  private secretForm(): TemplateResult {
    const { view, secret } = this;
    const { pegs } = view.rules;
    return html`<div class="slots">
        ${view.symbols.map((_, peg) => html`<button aria-label=${pegButtonLabel(view, peg)} @click=${() => this.addPeg(peg)}>${pegPiece(view, peg)}</button>`)}
      </div>
      <div>
        ${t('The secret:')}
        ${codePieces(
          view,
          Array.from({ length: pegs }, (_, place) => secret[place] ?? null),
        )}
      </div>
      <div class="buttons">
        ${intentButton({ type: 'coachReveal', secret }, t('Find the Slip'), secret.length === pegs, 'primary')}
        <button class="button" @click=${this.erase}>${t('Remove')}</button>
      </div>`;
  }
}
