import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from '../../src/l10n';
import type { StatisticsView } from '../../src/protocol';
import { rulesTitle } from '../../src/wording/names';
import { bar } from '../coach/charts';
import { coachStyles } from '../coach/coach.styles';
import { baseStyles } from '../shared/base.styles';
import { intentButton } from '../shared/buttons';

function tallyCard({
  rules,
  rowLimit,
  isHelped,
  games,
  played,
  won,
}: StatisticsView['tallies'][number]): TemplateResult {
  const row = (label: string | number, count: number, kind = ''): TemplateResult =>
    html`<tr>
      <th scope="row">${label}</th>
      <td>${bar(count / Math.max(...games), String(count), kind)}</td>
    </tr>`;
  const [lost = 0] = games;
  const details = [rowLimit ? t('Rows: {0}', rowLimit) : [], isHelped ? t('with help') : t('without help')];
  return html`<article class="card">
    <h2>${rulesTitle(rules)} <span class="soft">${details.flat().join(' · ')}</span></h2>
    <table>
      <caption>
        ${t('{0} played, {1} won. Games by tries:', played, won)}
      </caption>
      ${games.map((count, tries) => (tries > 0 && (count > 0 || tries <= 10) ? row(tries, count) : nothing))}
      ${lost > 0 ? row(t('lost'), lost, 'warm') : nothing}
    </table>
  </article>`;
}

@customElement('mm-statistics')
export class StatisticsElement extends LitElement {
  static override styles = [
    baseStyles,
    coachStyles,
    css`
      main {
        display: grid;
        gap: 1em;
        max-width: 60em;
        margin: auto;
        padding: 1em;
        font-size: clamp(13px, 1.4vw, 22px);
      }
      h1,
      dd {
        font-size: 1.8em;
        font-weight: 600;
      }
      h2 span {
        font-weight: normal;
      }
      dl,
      .cards {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(var(--narrowest), 100%), 1fr));
        gap: 1em;
      }
      dl {
        --narrowest: 8em;
        text-align: center;
      }
      .cards {
        --narrowest: 20em;
      }
      table {
        width: 100%;
      }
      th {
        width: 3em;
      }
    `,
  ];

  @property({ attribute: false }) view!: StatisticsView;

  protected override render(): TemplateResult {
    const { played, won, streak, tallies } = this.view;
    const figure = (name: string, value: number): TemplateResult =>
      html`<div class="card">
        <dt>${name}</dt>
        <dd>${value}</dd>
      </div>`;
    return html`<main>
      <h1>${t('Statistics')}</h1>
      <dl>${figure(t('Played'), played)}${figure(t('Won'), won)}${figure(t('Daily streak'), streak)}</dl>
      ${played > 0 ? html`<div class="cards">${tallies.map(tallyCard)}</div>` : html`<p>${t('Finish a game, and it will be counted here.')}</p>`}
      <div>${intentButton({ type: 'clearStatistics' }, t('Clear…'), played > 0)}</div>
    </main>`;
  }
}
