import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from '../../src/l10n';
import type { CoachView, Tab } from '../../src/protocol';
import { baseStyles } from '../shared/base.styles';
import { whenFocused } from '../shared/focus';
import { send } from '../shared/host';
import { pieceStyles } from '../shared/pieces.styles';
import { cluesTab } from './cluesTab';
import { coachStyles } from './coach.styles';
import './strategiesTab';
import { reviewTab } from './reviewTab';

const tabTitles = (): [Tab, string][] => [
  ['clues', t('Clues')],
  ['review', t('Review')],
  ['judge', t('You Be the Judge')],
  ['compare', t('Strategies')],
];

@customElement('mm-coach')
export class CoachElement extends LitElement {
  static override styles = [baseStyles, pieceStyles, coachStyles];

  @property({ attribute: false }) view!: Exclude<CoachView, { tab: 'judge' }>;

  override focus(): void {
    this.renderRoot.querySelector('section')?.focus({ preventScroll: true });
  }

  /** A hint that has just arrived is one Enter away. */
  protected override updated(changed: PropertyValues<this>): void {
    const hintOf = (view?: CoachView): unknown => view?.tab === 'clues' && view.hint;
    if (hintOf(this.view) && !hintOf(changed.get('view')))
      whenFocused(() => this.renderRoot.querySelector<HTMLElement>('.hint button')?.focus());
  }

  protected override render(): TemplateResult {
    return html`<aside aria-label=${t('Coach')}>
      <div class="buttons">
        ${tabTitles().map(
          ([tab, title]) =>
            html`<button
              class="button"
              aria-pressed=${tab === this.view.tab}
              @click=${() => send({ type: 'coachTab', tab })}
            >
              ${title}
            </button>`,
        )}
      </div>
      <section tabindex="0" aria-label=${tabTitles().find(([tab]) => tab === this.view.tab)?.[1] ?? ''}>
        ${this.content()}
      </section>
    </aside>`;
  }

  private content(): TemplateResult {
    const { view } = this;
    switch (view.tab) {
      case 'clues':
        return cluesTab(view, () => {
          send({ type: 'coachTakeHint' });
          this.dispatchEvent(new Event('hint-taken'));
        });
      case 'review':
        return reviewTab(view);
      case 'compare':
        return html`<mm-compare .view=${view}></mm-compare>`;
    }
  }
}
