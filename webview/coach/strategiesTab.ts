import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { t } from '../../src/l10n';
import type { ComparisonCell, ComparisonView } from '../../src/protocol';
import { figureName, grouped, strategyIdea, strategyName } from '../../src/wording/names';
import { baseStyles } from '../shared/base.styles';
import { commandButton, intentButton } from '../shared/buttons';
import { figurePiece } from '../shared/pieces';
import { pieceStyles } from '../shared/pieces.styles';
import { bar, progressBar } from './charts';
import { coachStyles } from './coach.styles';

type Strategy = ComparisonCell['strategy'];

const histogramOf = ({ outcome }: ComparisonCell): readonly number[] =>
  typeof outcome === 'object' ? (outcome?.histogram ?? []) : [];

/** The table of strategies and judges, and the histogram of the strategy that is picked in it. */
@customElement('mm-compare')
export class CompareElement extends LitElement {
  static override styles = [baseStyles, pieceStyles, coachStyles];

  @property({ attribute: false }) view!: ComparisonView;

  @state() private picked: Strategy = 'minimax';

  protected override render(): TemplateResult {
    const { title, cells, note, warning, progress, timeLeft, isCancelled } = this.view;
    const strategies = [...new Set(cells.map(({ strategy }) => strategy))];
    const cellsOf = (strategy: Strategy): ComparisonCell[] => cells.filter((cell) => cell.strategy === strategy);
    const picked = cellsOf(this.picked);
    const heads = picked.map(
      ({ judge }) => html`<th class="head">${figurePiece(judge)}<span>${figureName(judge)}</span></th>`,
    );
    const histograms = picked.map(histogramOf);
    const tallest = Math.max(1, ...histograms.flat());
    const depth = Math.max(0, ...histograms.map(({ length }) => length));
    return html`<div class="stack">
      <div class="line">
        <h2 class="large">${title}</h2>
        ${commandButton('compareStrategies', t('Another Board…'))}
      </div>
      <p>
        ${t('Each strategy plays against every secret. Compare the columns: the judge matters more than the strategy.')}
      </p>
      ${warning ? html`<p class="card line" role="status">${warning} ${intentButton({ type: 'coachCompare' }, t('Start the Comparison'))}</p>` : nothing}
      ${progressBar(progress, timeLeft)}
      ${isCancelled ? html`<p class="line" role="status">${t('The comparison was cancelled.')} ${intentButton({ type: 'coachCompare' }, t('Start Again'))}</p>` : nothing}
      <table class="card figures">
        <caption>
          ${t('Guesses needed, on average')}
        </caption>
        <tr>
          <th>${t('Strategy')}</th>
          ${heads}
        </tr>
        ${strategies.map(
          (strategy) =>
            html`<tr>
              <th scope="row">
                <button
                  class="button"
                  aria-pressed=${strategy === this.picked}
                  @click=${() => (this.picked = strategy)}
                >
                  ${strategyName(strategy)}
                </button>
              </th>
              ${cellsOf(strategy).map((cell) => html`<td>${this.figures(cell)}</td>`)}
            </tr>`,
        )}
      </table>
      ${note ? html`<p class="soft">${note}</p>` : nothing}
      <table class="card figures histogram">
        <caption>
          ${strategyName(this.picked)}: ${strategyIdea(this.picked)} ${t('Secrets found with each guess:')}
        </caption>
        <tr>
          <th>${t('Guess')}</th>
          ${heads}
        </tr>
        ${Array.from(
          { length: depth },
          (_, index) =>
            html`<tr>
              <th scope="row">${index + 1}</th>
              ${histograms.map((counts) => html`<td>${counts[index] ? bar(counts[index] / tallest, grouped(counts[index])) : nothing}</td>`)}
            </tr>`,
        )}
      </table>
    </div>`;
  }

  private figures({ outcome }: ComparisonCell): TemplateResult | string {
    if (outcome === null) return '…';
    if (outcome === 'tooSlow') return '–';
    const secrets = outcome.histogram.reduce((sum, count) => sum + count, 0);
    return html`<strong title=${t('{0} guesses for all {1} secrets', grouped(outcome.total), grouped(secrets))}
        >${grouped(outcome.total / secrets, 2)}</strong
      ><small class="soft">${t('at most {0}', outcome.worst)}</small>`;
  }
}
