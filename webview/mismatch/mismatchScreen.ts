import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from '../../src/l10n';
import type { BoardView, MismatchView } from '../../src/protocol';
import { boardSize } from '../board/boardSize';
import { baseStyles } from '../shared/base.styles';
import { codePieces } from '../shared/pieces';
import { pieceStyles } from '../shared/pieces.styles';

@customElement('mm-mismatch')
export class MismatchElement extends LitElement {
  static override styles = [
    baseStyles,
    pieceStyles,
    css`
      main {
        --piece: 2em;
        display: grid;
        gap: 0.7em;
        padding: 12px;
        --text: clamp(13px, 1.5vw, 20px);
        font-size: var(--text);
      }
      h1 {
        font-size: 1.3em;
      }
      .message {
        white-space: pre-line;
      }
      .boards {
        --narrowest: 220px;
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(var(--narrowest), 100%), 1fr));
        gap: 1em;
      }
      /* Boards of one row are stacked sooner, which makes them larger. */
      .boards.low {
        --narrowest: 380px;
      }
      section {
        container-type: inline-size;
        text-align: center;
      }
      mm-board {
        --cell: min(100cqw / var(--across), max(28px, (100vh - 14 * var(--text)) / (var(--down) + 0.4)));
        --marked: var(--bad);
        margin: 0.3em auto;
      }
    `,
  ];

  @property({ attribute: false }) view!: MismatchView;

  protected override render(): TemplateResult {
    const { view } = this;
    const side = (title: string, board: BoardView): TemplateResult =>
      html`<section .style=${boardSize(board)}>
        <h2>${title}</h2>
        <mm-board ?numbered=${view.rules.rows > 1} label=${title} .view=${board} .marked=${view.differing}></mm-board>
      </section>`;
    return html`<main>
      <h1>${view.title}</h1>
      <p class="message">${view.message}</p>
      <p>${t('The secret:')} ${codePieces(view, view.secret)}</p>
      <div class="boards ${view.rules.rows === 1 ? 'low' : ''}">
        ${side(t('Expected'), view.expected)} ${side(t('Your code'), view.actual)}
      </div>
    </main>`;
  }
}
