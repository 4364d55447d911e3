import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { t } from '../../src/l10n';
import type { Cell, PlayIntent, PlayView } from '../../src/protocol';
import type { BoardElement } from '../board/board';
import { baseStyles } from '../shared/base.styles';
import { whenFocused } from '../shared/focus';
import { send } from '../shared/host';
import { pieceStyles } from '../shared/pieces.styles';
import { DragController, type DragSource } from './drag';
import { celebration, endingCard } from './ending';
import { endingStyles } from './ending.styles';
import { intentForKey } from './keys';
import { layoutStyles } from './layout.styles';
import { cheatMenu, judgeCard, keyHelp, standings, toolbar, tray } from './parts';
import { partStyles } from './parts.styles';

/** In the coach, arrows, Space and Enter scroll and press. Any other key goes back to playing. */
const COACH_KEEPS: PlayIntent['type'][] = ['step', 'pressCursor', 'enter'];

/** The play screen: the board, what surrounds it, and the keys, clicks and drags that become intents. */
@customElement('mm-play')
export class PlayElement extends LitElement {
  static override styles = [baseStyles, pieceStyles, partStyles, endingStyles, layoutStyles];

  @property({ attribute: false }) view!: PlayView;
  @property({ type: Boolean }) coachIsOpen = false;

  @query('mm-board') private board!: BoardElement | null;
  @query('.stage') private stage!: HTMLElement;
  @query('.cheats') private cheats!: HTMLElement | null;

  private readonly drag = new DragController(this);
  /** Only an ending that is watched is animated. On a loaded board, the balloons would pass for verdicts. */
  private justEnded = false;

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('keydown', this.onKey);
    window.addEventListener('resize', this.placeCheatMenu);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('keydown', this.onKey);
    window.removeEventListener('resize', this.placeCheatMenu);
  }

  override focus(): void {
    whenFocused(() => void this.board?.updateComplete.then(() => this.board?.focus()));
  }

  cellAt(x: number, y: number): Cell | null {
    return this.board?.cellAt(x, y) ?? null;
  }

  dragged(x: number, y: number, downwards: boolean): void {
    this.board?.scrollAtEdge(x, y, downwards);
  }

  dropped(source: DragSource, x: number, y: number): void {
    const to = this.cellAt(x, y);
    // Only a drop well off the board removes something.
    if (!to && this.board?.isNear(x, y)) return;
    if ('cell' in source) this.act({ type: 'drag', from: source.cell, to });
    else if (to) this.act({ type: 'dropPeg', peg: source.peg, to });
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('view');
    if (!before) return;
    const { gameId, ending } = this.view;
    this.justEnded = ending !== null && before.gameId === gameId && (this.justEnded || !before.ending);
  }

  protected override firstUpdated(): void {
    this.focus();
  }

  protected override updated(changed: PropertyValues<this>): void {
    const before = changed.get('view');
    void this.board?.updateComplete.then(() => {
      this.placeCheatMenu();
      if (before && JSON.stringify(before.board.cursor) !== JSON.stringify(this.view.board.cursor))
        this.scrollToCursor();
      if (before && !before.canCheat && document.hasFocus()) this.cheats?.querySelector('button')?.focus();
    });
  }

  protected override render(): TemplateResult {
    const { view, act } = this;
    return html`<main class="screen">
      <h1 class="unseen">${t('Mastermind')}</h1>
      <div class="toolbar" @click=${this.onToolbarClick}>${toolbar(view, this.coachIsOpen)}</div>
      <div class="stage" @pointerdown=${this.drag.begin}>
        <div
          class="table ${view.ending ? 'ended' : ''} ${view.mode ? 'plain' : ''} ${this.coachIsOpen ? 'coached' : ''}"
        >
          <div class="board">
            <mm-board
              playable
              label=${t('Mastermind board')}
              .view=${view.board}
              .activeJudge=${view.activeJudge}
              .loud=${view.scoreShown}
              .marked=${this.drag.over ? [this.drag.over] : []}
              @cell-press=${(event: CustomEvent<Cell>) => act({ type: 'press', cell: event.detail })}
              @contextmenu=${this.onContextMenu}
            ></mm-board>
            ${view.canCheat ? cheatMenu(act) : nothing}
            ${this.justEnded && view.ending?.status === 'won' ? celebration(view) : nothing}
          </div>
          <div class="side">
            ${judgeCard(view)} ${endingCard(view, this.justEnded)} ${view.board.cursor ? tray(view, act) : nothing}
            <div class="notice">
              <p class=${view.notice?.tone ?? ''} role="status">${view.notice?.text}</p>
              ${view.notice ? nothing : html`<p class="soft">${view.prompt}</p>`}
            </div>
            ${standings(view)} ${keyHelp(view)}
          </div>
        </div>
      </div>
    </main>`;
  }

  /** The keyboard returns to the board after every move, so that a click never strands it on a button. */
  private readonly act = (intent: PlayIntent): void => {
    send(intent);
    this.board?.focus();
  };

  private readonly onKey = (event: KeyboardEvent): void => {
    const path = event.composedPath();
    const intent = intentForKey(event, this.view.board.symbols, this.view.judgeKeys);
    const activatesControl =
      path[0] instanceof HTMLElement &&
      path[0].matches('button, summary') &&
      (event.key === 'Enter' || event.key === ' ');
    const isInCoach = !path.includes(this) && path[0] !== document.body;
    if (!intent || activatesControl || (isInCoach && COACH_KEEPS.includes(intent.type))) return;
    event.preventDefault();
    // VS Code forwards whatever reaches the window to its own keybindings.
    event.stopPropagation();
    if (!(event.repeat && intent.type === 'enter')) this.act(intent);
  };

  /** After a mouse click, Enter should judge the row and not press the button again. */
  private onToolbarClick(event: MouseEvent): void {
    if (event.detail > 0) this.board?.focus();
  }

  private onContextMenu(event: MouseEvent): void {
    const cell = this.cellAt(event.clientX, event.clientY);
    event.preventDefault();
    if (cell) this.act({ type: 'remove', cell });
  }

  /** Where even the smallest board does not fit, as at 200% zoom, the stage scrolls. */
  private scrollToCursor(): void {
    const { cursor } = this.view.board;
    const cell = cursor && this.board?.boundsOf(cursor);
    if (!cell) return;
    const { top, bottom } = this.stage.getBoundingClientRect();
    this.stage.scrollTop += Math.min(0, cell.top - top) + Math.max(0, cell.bottom - bottom);
  }

  /** Beside NaughtyGuy's row: below it, or above it where there is no room. */
  private readonly placeCheatMenu = (): void => {
    const { board, cheats } = this;
    const cell = board?.boundsOf(this.view.board.stands.naughty);
    if (!board || !cheats || !cell) return;
    const frame = board.getBoundingClientRect();
    const below = cell.bottom + cheats.offsetHeight < frame.bottom;
    const top = (below ? cell.bottom : cell.top - cheats.offsetHeight) - frame.top;
    cheats.style.top = `${Math.max(0, Math.min(top, frame.height - cheats.offsetHeight))}px`;
    cheats.style.left = `${Math.max(0, Math.min(cell.left - frame.left, frame.width - cheats.offsetWidth))}px`;
  };
}
