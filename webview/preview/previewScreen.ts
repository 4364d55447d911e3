import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from '../../src/l10n';
import type { Cell, PreviewView } from '../../src/protocol';
import { boardSize } from '../board/boardSize';
import { MOVING_KEYS } from '../play/keys';
import { baseStyles } from '../shared/base.styles';
import { commandButton } from '../shared/buttons';
import { send } from '../shared/host';
import { codePieces } from '../shared/pieces';
import { pieceStyles } from '../shared/pieces.styles';

@customElement('mm-preview')
export class PreviewElement extends LitElement {
  static override styles = [
    baseStyles,
    pieceStyles,
    css`
      main {
        font-size: 14px;
      }
      header {
        --piece: 34px;
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: center;
        gap: 8px 16px;
      }
      /* The room is always kept, so that the board does not jump while a line is half typed. */
      [role='status'] {
        min-height: 4.2em;
      }
      .stage {
        flex: 1;
        min-height: 240px;
        container-type: size;
      }
      mm-board {
        --cell: min(100cqw / var(--across), 100cqh / var(--down));
        margin-inline: auto;
        cursor: pointer;
      }
      .stale {
        filter: grayscale(0.85);
      }
    `,
  ];

  @property({ attribute: false }) view!: PreviewView;

  protected override render(): TemplateResult {
    const { position, problem, note } = this.view;
    const warning = position ? t('Showing the last good board.') : t('There is no board to show yet.');
    return html`<main class="screen">
      <header>
        ${position ? html`<p>${t('The secret:')} ${codePieces(position.board, position.secret)}</p>` : nothing}
        ${commandButton('load', t('Load'), problem === null, 'primary')}
      </header>
      <div role="status">
        ${problem ? html`<p class="problem"><strong>${warning}</strong> ${problem}</p>` : note}${this.view.warning ? html`<p class="problem">${this.view.warning}</p>` : nothing}
      </div>
      ${
        position
          ? html`<div class="stage" .style=${boardSize(position.board)}>
              <mm-board
                class=${problem ? 'stale' : ''}
                label=${t('The board in this file')}
                .view=${position.board}
                @cell-press=${(event: CustomEvent<Cell>) => send({ type: 'press', cell: event.detail })}
                @keydown=${this.onKey}
              ></mm-board>
            </div>`
          : nothing
      }
    </main>`;
  }

  private onKey(event: KeyboardEvent): void {
    const intent = event.key === 'Enter' ? ({ type: 'pressCursor' } as const) : MOVING_KEYS[event.key];
    if (!intent || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    send(intent);
  }
}
