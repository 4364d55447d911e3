import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from '../../src/l10n';
import { baseStyles } from '../shared/base.styles';
import { commandButton } from '../shared/buttons';
import { countdownOf } from './countdownText';

/** The time until the next daily game, and then a button for it. A tick redraws nothing else. */
@customElement('mm-countdown')
export class CountdownElement extends LitElement {
  static override styles = [
    baseStyles,
    css`
      p {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 0.6em;
        min-height: 2.2em;
      }
      strong,
      .button {
        flex: none;
      }
      strong {
        font-size: 1.3em;
        font-variant-numeric: tabular-nums;
      }
    `,
  ];

  /** In milliseconds, as `Date.now` gives them. */
  @property({ type: Number }) until = 0;

  private tick: number | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.tick);
  }

  /** Each tick reads the clock afresh, so a laptop that has slept is right at once. */
  protected override updated(): void {
    const left = this.until - Date.now();
    clearTimeout(this.tick);
    if (this.renderRoot.querySelector('[role=timer]'))
      this.tick = window.setTimeout(() => this.requestUpdate(), left % 1000);
  }

  protected override render(): TemplateResult {
    const left = this.until - Date.now();
    return left > 0
      ? html`<p role="timer"><span>${t('Next game in')}</span> <strong>${countdownOf(left)}</strong></p>`
      : html`<p><span>${t('A new game is out.')}</span> ${commandButton('dailyGame', t('Today’s Game'))}</p>`;
  }
}
