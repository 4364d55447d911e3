import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { t } from '../../src/l10n';
import type { Code, JudgingView, Mark, Marks, Peg, PegSet } from '../../src/protocol';
import { figureName, judgeRule, markName } from '../../src/wording/names';
import { pegLabel } from '../board/labels';
import { intentForKey } from '../play/keys';
import { baseStyles } from '../shared/base.styles';
import { intentButton } from '../shared/buttons';
import { whenFocused } from '../shared/focus';
import { codePieces, figurePiece, markPiece, markPieces, pegPiece } from '../shared/pieces';
import { pieceStyles } from '../shared/pieces.styles';
import { coachStyles } from './coach.styles';

/** You Be the Judge. An answer stays here until it is given. */
@customElement('mm-judging')
export class JudgingElement extends LitElement {
  static override styles = [baseStyles, pieceStyles, coachStyles];

  @property({ attribute: false }) view!: PegSet & JudgingView;

  @state() private marks: Marks = [];
  @state() private secret: Code = [];
  private keepsFocus = true;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const question = (view?: JudgingView): string => JSON.stringify([view?.stage, view?.guess, view?.judge]);
    if (!changed.has('view') || question(changed.get('view')) === question(this.view)) return;
    this.marks = this.view.guess?.map(() => null) ?? [];
    this.secret = [];
    this.keepsFocus ||= this.matches(':focus-within');
  }

  /** The button that was pressed is gone by the next question, and the keyboard would be lost with it. */
  protected override updated(): void {
    if (!this.keepsFocus || this.view.stage === 'thinking') return;
    this.keepsFocus = false;
    whenFocused(() => this.renderRoot.querySelector<HTMLElement>('button:enabled')?.focus());
  }

  protected override render(): TemplateResult {
    const { view } = this;
    const { rules, judge, rows, stage, guess } = view;
    return html`<div class="stack" @keydown=${this.onKey}>
      <p class="role">
        ${figurePiece(judge)}<span
          ><strong>${t('You are {0}.', figureName(judge))}</strong> ${judgeRule(rules, judge)}</span
        >
      </p>
      <ol class="stack">
        ${rows.map(
          (row, index) =>
            html`<li class="answered ${row.correction ? 'problem' : ''}">
              <strong>${index + 1}</strong>${codePieces(view, row.guess)}${markPieces(rules, row.marks)}
              ${row.correction ? html`<span>${t('should be')} ${markPieces(rules, row.correction)}</span>` : nothing}
            </li>`,
        )}
      </ol>
      <p role="status" class="card">${view.text}</p>
      ${guess ? this.answerForm(guess) : nothing} ${stage === 'askSecret' ? this.secretForm() : nothing}
      <div class="buttons">
        ${intentButton({ type: 'coachStartOver' }, t('Start Over'), rows.length > 0)}
        ${intentButton({ type: 'coachTakeBack' }, t('Take Back'), rows.length > 0)}
      </div>
    </div>`;
  }

  /** Pegs typed here are for the secret, never for the game on the board. */
  private onKey(event: KeyboardEvent): void {
    const intent = intentForKey(event, this.view.symbols);
    if (intent?.type === 'typePeg') this.addPeg(intent.peg);
    else if (intent?.type === 'erase') this.removePeg();
    else return;
    event.stopPropagation();
  }

  private addPeg(peg: Peg): void {
    this.secret = [...this.secret, peg].slice(0, this.view.rules.pegs);
    void this.updateComplete.then(() => {
      if (this.view.stage === 'askSecret') this.renderRoot.querySelector<HTMLElement>('.primary:enabled')?.focus();
    });
  }

  private removePeg(): void {
    // Find the Slip is about to be disabled, and may have the focus.
    this.keepsFocus = this.view.stage === 'askSecret' && this.secret.length === this.view.rules.pegs;
    this.secret = this.secret.slice(0, -1);
  }

  private answerForm(guess: Code): TemplateResult {
    const { rules, judge } = this.view;
    const order: (Mark | null)[] = judge === 'judge' ? [null, 'exact'] : [null, 'exact', 'misplaced'];
    const cycle = (place: number, mark: Mark | null): void => {
      this.marks = this.marks.with(place, order[order.indexOf(mark) + 1] ?? null);
    };
    return html`<div class="stack big-pieces">
      <div>${codePieces(this.view, guess)}</div>
      <div class="slots">
        ${this.marks.map(
          (mark, place) =>
            html`<button
              class=${rules.pegSet === 'animals' ? '' : 'key-ground'}
              aria-label=${t('Place {0}: {1}', place + 1, mark ? markName(rules, mark) : t('nothing'))}
              @click=${() => cycle(place, mark)}
            >
              ${mark ? markPiece(rules, mark) : nothing}
            </button>`,
        )}
      </div>
      <p class="soft">${t('Click a box again and again to change it.')}</p>
      <div>${intentButton({ type: 'coachAnswer', marks: this.marks }, t('Give This Verdict'), true, 'primary')}</div>
    </div>`;
  }

  private secretForm(): TemplateResult {
    const { view, secret } = this;
    const { pegs } = view.rules;
    return html`<div class="stack big-pieces">
      <div class="slots">
        ${view.symbols.map(
          (_, peg) =>
            html`<button aria-label=${pegLabel(view, peg)} @click=${() => this.addPeg(peg)}>
              ${pegPiece(view, peg)}
            </button>`,
        )}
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
        <button class="button" @click=${this.removePeg}>${t('Remove')}</button>
      </div>
    </div>`;
  }
}
