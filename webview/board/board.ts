import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { t } from '../../src/l10n';
import type { BoardView, Cell, Figure, Judge, Row } from '../../src/protocol';
import { baseStyles } from '../shared/base.styles';
import { figurePiece, markPiece, pegPiece, pilePieces } from '../shared/pieces';
import { pieceStyles } from '../shared/pieces.styles';
import { boardStyles } from './board.styles';
import { blockLabel, figureLabel, markLabel, pegLabel, pileLabel } from './labels';
import { isWindowed, rowsToDraw } from './rowWindow';

const FEWEST_ROWS = 5;
const NUMBER_COLUMN = 0.5;
const NEAR = 24;

const markWidth = ({ rules }: BoardView): number => (rules.pegs <= 3 || rules.pegSet === 'animals' ? 1 : 0.6);

/**
 * A board's size in cells, for whoever sets `--cell`. A long board scrolls.
 * `--cell` must not be given in em, which would be measured anew in the smaller type of the numbers.
 */
export function boardSize(view: BoardView): string {
  const across = NUMBER_COLUMN + Math.max(view.hidesCharacters ? 0 : 7, view.rules.pegs * (1 + markWidth(view)) + 1);
  const down = (view.hidesCharacters ? 0 : 1) + Math.max(FEWEST_ROWS, view.rowsInSight);
  return `--across: ${across + 0.3}; --down: ${down + 0.3}`;
}

function columnNumbers(view: BoardView): TemplateResult {
  const { pegs } = view.rules;
  const number = (x: number): TemplateResult =>
    html`<span .style=${`--width: ${x > pegs ? markWidth(view) : 1}`}>${x}</span>`;
  return html`<div class="columns" aria-hidden="true">
    <span class="number">x</span>${Array.from({ length: 2 * pegs + 1 }, (_, x) => number(x))}
  </div>`;
}

export function cellOf(element: Element | null | undefined): Cell | null {
  const [, x, y] = element?.closest('[role=gridcell]')?.id.split('-') ?? [];
  return x && y ? { x: Number(x), y: Number(y) } : null;
}

/** Draws a board as an ARIA grid. It fires `cell-press` for a click and knows nothing of what that means. */
@customElement('mm-board')
export class BoardElement extends LitElement {
  static override styles = [baseStyles, pieceStyles, boardStyles];

  @property({ attribute: false }) view!: BoardView;
  @property() label = '';
  @property({ attribute: false }) activeJudge: Judge | null = null;
  @property({ type: Boolean, reflect: true }) playable = false;
  /** A lab's messages name cells by their x. */
  @property({ type: Boolean }) numbered = false;
  @property({ type: Boolean }) loud = false;
  /** Cells to point out: where a drag would land, or where two boards differ. */
  @property({ attribute: false }) marked: readonly Cell[] = [];

  @query('[role=grid]') private grid!: HTMLElement;
  @state() private topRowInSight = 0;

  /** A drag ends if the row that it began in is no longer drawn. */
  private pressedRow: number | undefined;
  /** On a long board only its marks arrive. The others' would do so each time that they are scrolled to. */
  private latestJudged: number | undefined;

  override focus(): void {
    this.grid.focus({ preventScroll: true });
  }

  cellAt(x: number, y: number): Cell | null {
    return cellOf(this.shadowRoot?.elementFromPoint(x, y));
  }

  isNear(x: number, y: number): boolean {
    const { left, right, top, bottom } = this.getBoundingClientRect();
    return x > left - NEAR && x < right + NEAR && y > top - NEAR && y < bottom + NEAR;
  }

  /** Scrolls a long board by one step if a drag has reached the edge that it is heading for. */
  scrollAtEdge(x: number, y: number, downwards: boolean): void {
    const { top, bottom } = this.grid.getBoundingClientRect();
    const cell = this.grid.querySelector('[role=row]')?.clientHeight ?? 0;
    const isAtEdge = downwards ? y > bottom - cell / 3 : y < top + cell;
    if (isAtEdge && this.isNear(x, y)) this.grid.scrollTop += downwards ? cell / 4 : -cell / 4;
  }

  boundsOf({ x, y }: Cell): DOMRect | undefined {
    return this.shadowRoot?.getElementById(`cell-${x}-${y}`)?.getBoundingClientRect();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('view')?.rows;
    const isNew = (y: number): boolean => Boolean(this.view.rows[y - 1]?.verdict && !before?.[y - 1]?.verdict);
    if (before) this.latestJudged = this.drawnRows().findLast(isNew) ?? this.latestJudged;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const [before, now] = [changed.get('view')?.cursor, this.view.cursor];
    if (!changed.has('view') || !now || (before?.x === now.x && before.y === now.y)) return;
    // Only the board's own list scrolls: the page must not jump under a coach that is being read.
    const row = this.renderRoot.querySelector<HTMLElement>('.current');
    if (!row) return;
    const { grid } = this;
    const margin = row.offsetHeight * 1.2;
    const lowest = row.offsetTop + margin - grid.clientHeight;
    grid.scrollTop = Math.min(Math.max(grid.scrollTop, lowest), row.offsetTop - margin);
  }

  protected override render(): TemplateResult {
    const { view } = this;
    const { cursor, rules } = view;
    const setting = JSON.stringify([
      rules,
      this.activeJudge,
      view.bare,
      view.piles,
      view.editionPegs,
      view.figureNames,
    ]);
    const drawn = this.drawnRows();
    const drawRow = (y: number, index: number): unknown => {
      const [row, gap] = [view.rows[y - 1], y - 1 - (drawn[index - 1] ?? 0)];
      return row && guard([setting, this.rowKey(row, y), gap], () => this.row(row, y, gap));
    };
    return html`${this.numbered ? columnNumbers(view) : nothing}
      <div
        role="grid"
        tabindex="0"
        class=${rules.pegSet}
        .style=${`--mark-width: ${markWidth(view)}; --gap: ${view.rows.length - (drawn.at(-1) ?? 0)}`}
        aria-rowcount=${view.rows.length + 1}
        aria-label=${this.label}
        aria-readonly=${!this.playable}
        aria-activedescendant=${cursor ? `cell-${cursor.x}-${cursor.y}` : nothing}
        @click=${this.onClick}
        @pointerdown=${(event: Event) => (this.pressedRow = cellOf(event.target as Element)?.y)}
        @scroll=${this.onScroll}
      >
        ${view.hidesCharacters ? nothing : this.topRow()} ${repeat(drawn, (y) => y, drawRow)}
      </div>`;
  }

  private drawnRows(): number[] {
    const { rows, cursor, stands } = this.view;
    return rowsToDraw(rows.length, this.topRowInSight, [cursor?.y, stands.naughty.y, this.pressedRow]);
  }

  /** What a row's drawing depends on, so that one key press redraws one row. */
  private rowKey({ pegs, verdict }: Row, y: number): string {
    const { cursor, stands } = this.view;
    const column = (cell: Cell | null): number | null => (cell?.y === y ? cell.x : null);
    const marked = this.marked.map(column).filter((x) => x !== null);
    return [
      pegs,
      verdict?.marks,
      verdict?.judge,
      column(cursor),
      Object.values(stands).map(column),
      marked,
      this.view.held?.map(column).filter((x) => x !== null),
    ].join('|');
  }

  private topRow(): TemplateResult {
    const { rules, message, stands } = this.view;
    const homes = Object.keys(stands).length;
    const block = (x: number): TemplateResult => this.cell({ x, y: 0 }, 'block', t('block'), nothing);
    const rest = Array.from({ length: 2 * rules.pegs + 1 - homes }, (_, index) => homes + index);
    const last = 2 * rules.pegs;
    return html`<div role="row" class="top" aria-rowindex="1">
      <div role="rowheader" class="number"><span class="unseen">${t('Characters')}</span></div>
      ${Array.from({ length: homes }, (_, x) => block(x))}
      <div class="plank" role="none">
        ${rest.map((x) => (x === last ? this.cell({ x, y: 0 }, 'block', message || t('block'), nothing) : block(x)))}
        ${message ? html`<span class="message ${this.loud ? 'loud' : ''}" aria-hidden="true">${message}</span>` : nothing}
      </div>
    </div>`;
  }

  /** `gap` is how many rows above it are not drawn. */
  private row(row: Row, y: number, gap: number): TemplateResult {
    const { view } = this;
    const { rules } = view;
    const { verdict } = row;
    const marks = verdict?.marks ?? row.pegs.map(() => null);
    const classes = [
      view.cursor?.y === y && 'current',
      verdict && 'judged',
      isWindowed(view.rows.length) && y !== this.latestJudged && 'still',
      y >= 100 && 'hundreds',
      marks.every((mark) => mark === 'exact') && !view.piles?.some(({ cell }) => cell.y === y) && 'solved',
    ];
    const pegCells = row.pegs.map((peg, x) =>
      this.cell({ x, y }, 'hole', pegLabel(view, peg), peg === null ? nothing : pegPiece(view, peg)),
    );
    const markCells = marks.map((mark, index) => {
      const piece = mark ? html`${keyed(verdict?.judge, markPiece(rules, mark))}` : nothing;
      const kind = rules.pegSet === 'animals' ? 'sky' : `sky ${verdict ? 'key-ground' : ''}`;
      return this.cell({ x: rules.pegs + 1 + index, y }, kind, markLabel(rules, row, mark), piece, index);
    });
    return html`<div
      role="row"
      class=${classes.filter(Boolean).join(' ')}
      aria-rowindex=${y + 1}
      .style=${`--gap: ${gap}`}
    >
      <div role="rowheader" class="number" aria-label=${t('Row {0}', y)}>${y}</div>
      ${pegCells} ${this.cell({ x: rules.pegs, y }, 'block', blockLabel(row), this.blockFace(row))} ${markCells}
    </div>`;
  }

  /** A small face tells who judged the row; a tick invites a click on a row that is ready. */
  private blockFace({ pegs, verdict }: Row): TemplateResult | typeof nothing {
    if (verdict?.judge) return html`<span class="stamp">${figurePiece(verdict.judge)}</span>`;
    const ready = this.playable && !this.view.piles && !verdict && !pegs.includes(null);
    return ready
      ? html`<svg class="tick" viewBox="0 0 24 24" aria-hidden="true"><path d="M6 12.5l4 4 8-9" /></svg>`
      : nothing;
  }

  private cell(
    cell: Cell,
    kind: string,
    label: string,
    content: TemplateResult | typeof nothing,
    order = 0,
  ): TemplateResult {
    const isHere = (other: Cell | null): boolean => other?.x === cell.x && other.y === cell.y;
    const { stands, cursor } = this.view;
    const figure = (Object.keys(stands) as Figure[]).find((who) => isHere(stands[who]));
    const active = figure === this.activeJudge;
    const isHeld = this.view.held?.some(isHere);
    const isBare = this.view.bare?.some(isHere);
    const pile = this.view.piles?.find((other) => isHere(other.cell))?.pieces;
    const holdsPiece = figure !== undefined || pile !== undefined || (content !== nothing && kind !== 'block');
    const classes = [
      kind,
      isHere(cursor) && 'cursor',
      this.marked.some(isHere) && 'marked',
      active && 'active',
      isBare && 'bare',
      isHeld && 'held',
      !holdsPiece && 'vacant',
    ];
    const name = pile
      ? pileLabel(this.view, pile)
      : figure
        ? figureLabel(this.view, figure, active)
        : isBare
          ? t('nothing')
          : label;
    return html`<div
      role="gridcell"
      id="cell-${cell.x}-${cell.y}"
      class=${classes.filter(Boolean).join(' ')}
      .style=${order > 0 ? `--order: ${order}` : ''}
      aria-label=${isHeld ? t('{0}, held', name) : name}
      title=${holdsPiece || content !== nothing ? name : nothing}
      ?data-draggable=${holdsPiece && this.playable}
    >
      ${pile ? pilePieces(this.view, pile) : figure ? figurePiece(figure) : content}
    </div>`;
  }

  private onScroll(): void {
    const { scrollTop, scrollHeight } = this.grid;
    this.topRowInSight = Math.floor((scrollTop / scrollHeight) * (this.view.rows.length + 1));
  }

  private onClick(event: MouseEvent): void {
    const cell = cellOf(event.target as Element);
    if (cell) this.dispatchEvent(new CustomEvent<Cell>('cell-press', { detail: cell }));
  }
}
