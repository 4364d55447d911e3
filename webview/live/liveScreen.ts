import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { t } from '../../src/l10n';
import type { Cell, LiveIntent, LiveView } from '../../src/protocol';
import { boardSize, cellOf, type BoardElement } from '../board/board';
import { pileLabel } from '../board/labels';
import { DragController, type DragSource } from '../play/drag';
import { keyOf, MOVING_KEYS } from '../play/keys';
import { baseStyles } from '../shared/base.styles';
import { intentButton } from '../shared/buttons';
import { send } from '../shared/host';
import { anyPiece } from '../shared/pieces';
import { pieceStyles } from '../shared/pieces.styles';
import { liveStyles } from './live.styles';
import { logEntries } from './log';

const clamp = (value: number, highest: number): number => Math.max(0, Math.min(highest, value));

/** A student's own world. The cursor lives here, because no rule depends on it. */
@customElement('mm-live')
export class LiveElement extends LitElement {
  static override styles = [baseStyles, pieceStyles, liveStyles];

  @property({ attribute: false }) view!: LiveView;
  @state() private cursor: Cell = { x: 0, y: 1 };
  /** The cell whose actor has been picked up by keyboard. */
  @state() private held: Cell | null = null;
  @query('mm-board') private board!: BoardElement;
  @query('.log') private log!: HTMLElement;

  private readonly drag = new DragController(this);
  private placedIn = 0;
  /** The cells that have been typed into since the cursor was last moved. */
  private typed: Cell[] = [];
  private shownEntry: number | undefined;

  override focus(): void {
    this.board.focus();
  }

  cellAt(x: number, y: number): Cell | null {
    return this.board.cellAt(x, y);
  }

  dropped(source: DragSource, x: number, y: number): void {
    const to = this.cellAt(x, y);
    if (to) this.cursor = to;
    if ('peg' in source) {
      if (to) send({ type: 'livePlace', letter: this.view.tray[source.peg]?.letter ?? '', cell: to });
    } else if (to ?? !this.board.isNear(x, y)) send({ type: 'liveMove', from: source.cell, to });
  }

  protected override firstUpdated(): void {
    if (document.hasFocus()) void this.board.updateComplete.then(() => this.focus());
  }

  protected override updated(): void {
    const latest = this.view.log.at(-1)?.id;
    if (latest !== this.shownEntry || this.view.step) this.log.scrollTop = this.log.scrollHeight;
    this.shownEntry = latest;
  }

  protected override render(): TemplateResult {
    const { view, row } = this;
    const action = (
      name: Extract<LiveIntent, { type: 'liveAction' }>['action'],
      label: string,
      classes = '',
    ): TemplateResult => intentButton({ type: 'liveAction', action: name, row }, label, true, classes);
    const marked = [...view.marked, this.drag.over ?? [], this.held ?? []].flat();
    return html`<main class=${view.staleBecause ? 'stale' : ''} @pointerdown=${this.drag.begin}>
      <header>
        <h1>${t('Your code is running this world')} <span class="soft">${view.folder}</span></h1>
        <div class="buttons">
          ${action('secret', t('Secret: {0}', view.secret))} ${action('reset', t('Reset'))}
          ${action('position', t('Start From…'))}
        </div>
      </header>
      ${view.staleBecause ? html`<p class="problem" role="alert">${t('This world runs your older code.')} ${view.staleBecause} ${action('compileError', t('Go to Line'))}</p>` : nothing}
      <div class="boards ${view.engine ? 'two' : ''}" .style=${boardSize(view.board)}>
        ${
          view.engine
            ? html`<section>
                <h2>${t('Expected')}</h2>
                <mm-board numbered label=${t('Expected')} .view=${view.engine.board} .marked=${view.marked}></mm-board>
              </section>`
            : nothing
        }
        <section>
          ${view.engine ? html`<h2>${t('Your code')}</h2>` : nothing}
          <mm-board
            playable
            numbered
            label=${t('Your world')}
            .view=${{ ...view.board, cursor: view.step ? null : this.cursor }}
            .marked=${marked}
            @cell-press=${(event: CustomEvent<Cell>) => this.press(event.detail)}
            @contextmenu=${this.onMenu}
            @keydown=${this.onKey}
          ></mm-board>
          ${view.step ? html`<p class="step" role="status">${view.step} ${view.stepWarning ? html`<b>${view.stepWarning}</b>` : nothing}</p>` : this.tray()}
        </section>
      </div>
      <aside>
        <div class="buttons calls">
          ${view.judges.map(({ name }) => html`<button class="button" data-once @click=${() => this.judge(name)}>${name}(${row})</button>`)}
          ${view.worldCalls.map((name) => intentButton({ type: 'liveCall', name, args: [] }, `${name.replace(/.*\./, '')}()`))}
        </div>
        <div class="buttons">
          ${view.lastCall ? action('again', t('Call {0}', view.lastCall), 'primary') : nothing}
          ${action('step', t('Step Through'))} ${action('call', t('Call a Method…'))}
        </div>
        ${view.running ? html`<p class="running" role="status">${t('{0} is running…', view.running)} ${action('stop', t('Stop'))}</p>` : nothing}
        <div class="log card" role="log" tabindex="0" aria-label=${t('Calls and their output')}>
          ${logEntries(view)}
        </div>
        <p class="soft keys">
          ${t('Right-click or Enter: methods. Space: pick up, put down. Delete: remove. J, N, F: judge.')}
          ${this.isPegKey('r') ? nothing : t('R: call again.')} ${this.isPegKey('s') ? nothing : t('S: step through.')}
        </p>
      </aside>
    </main>`;
  }

  /** The cursor's row, or the nearest above it that has been played. Typing may be ahead of the view. */
  private get row(): number {
    if (this.cursor.y > 0 && this.cursor.y === this.placedIn) return this.placedIn;
    const played = this.view.board.rows
      .slice(0, this.cursor.y)
      .findLastIndex(({ pegs }) => pegs.some((peg) => peg !== null));
    return played >= 0 ? played + 1 : Math.max(1, this.cursor.y);
  }

  private tray(): TemplateResult {
    const { tray, board } = this.view;
    return html`<div class="tray">
      ${tray.map(({ piece, letter }, index) => html`<button data-draggable data-peg=${index} aria-label=${pileLabel(board, [piece])} @click=${() => this.place(letter)}>${anyPiece(board, piece)}<kbd>${letter}</kbd></button>`)}
    </div>`;
  }

  private isPegKey(key: string): boolean {
    return this.view.tray.some(({ letter }) => letter === key);
  }

  private place(letter: string): void {
    send({ type: 'livePlace', letter, cell: this.cursor });
    this.placedIn = this.cursor.y;
    if (this.typed.at(-1) !== this.cursor) this.typed.push(this.cursor);
    if (this.cursor.x !== this.view.board.rules.pegs - 1) this.moveBy(1, 0);
  }

  private judge(name: string): void {
    const { row } = this;
    this.typed = [];
    send({ type: 'liveCall', name, args: [row] });
    this.cursor = { x: 0, y: clamp(row + 1, this.view.board.rows.length) };
  }

  private moveBy(dx: number, dy: number): void {
    const { rules, rows } = this.view.board;
    this.cursor = { x: clamp(this.cursor.x + dx, 2 * rules.pegs), y: clamp(this.cursor.y + dy, rows.length) };
  }

  private takeBack(): void {
    this.cursor = this.typed.pop() ?? this.cursor;
    send({ type: 'liveMove', from: this.cursor, to: null });
  }

  private press(cell: Cell): void {
    this.typed = [];
    this.cursor = cell;
    if (this.held) send({ type: 'liveMove', from: this.held, to: cell });
    this.held = null;
  }

  private onMenu(event: MouseEvent): void {
    event.preventDefault();
    // The menu key aims at the whole grid.
    this.cursor = cellOf(event.composedPath()[0] as Element) ?? this.cursor;
    send({ type: 'liveMenu', cell: this.cursor, row: this.row });
  }

  private onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { cursor, row } = this;
    // An edition's pegs may have capital letters.
    const key = this.isPegKey(event.key) ? event.key : keyOf(event);
    const step = MOVING_KEYS[key];
    const judge = this.view.judges.find(({ letter }) => letter === key)?.name;
    if (key !== 'Backspace' && key !== 'Shift' && !this.isPegKey(key)) this.typed = [];
    if (step?.type === 'step') this.moveBy(step.dx, step.dy);
    else if (judge) this.judge(judge);
    else if (this.isPegKey(key)) this.place(key);
    else if (key === 'r' || key === 's') send({ type: 'liveAction', action: key === 'r' ? 'again' : 'step', row });
    else if (key === 'Enter') send({ type: 'liveMenu', cell: cursor, row });
    else if (key === 'Backspace') this.takeBack();
    else if (key === 'Delete') send({ type: 'liveMove', from: cursor, to: null });
    else if (key === ' ' && this.held) this.press(cursor);
    else if (key === ' ' || key === 'Escape') this.held = key === ' ' ? cursor : null;
    else return;
    event.preventDefault();
  }
}
