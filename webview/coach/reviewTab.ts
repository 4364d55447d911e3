import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../src/l10n';
import type { PegSet, ReviewedRowView, ReviewView } from '../../src/protocol';
import { codePieces } from '../shared/pieces';
import { bar, progressBar } from './charts';

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function reviewedRow(set: PegSet, row: ReviewedRowView): TemplateResult {
  return html`<li class="card stack">
    <div class="line">
      <h3>${t('Row {0}', row.row)} ${codePieces(set, row.guess)}</h3>
      <strong>${row.outcome}</strong>
    </div>
    <p>${row.comment} ${row.better ? codePieces(set, row.better) : nothing}</p>
    <table class="chart">
      <tr>
        <th scope="row">${t('Skill')}</th>
        <td>${bar(row.skill, percent(row.skill))}</td>
      </tr>
      <tr>
        <th scope="row">${t('Luck')}</th>
        <td>${bar(row.luck, percent(row.luck), 'warm')}</td>
      </tr>
    </table>
  </li>`;
}

export const reviewTab = (view: PegSet & ReviewView): TemplateResult =>
  html`<div role="status"><h2>${view.summary}</h2></div>
    ${progressBar(view.progress)}
    ${
      view.rows.length > 0
        ? html`<p class="soft">
              ${t('Skill compares your guess with the best one. Luck compares its verdict with the others it could have got; 50% is ordinary.')}
              ${t('In an average, a win counts as no code left.')}
            </p>
            <ol class="stack">
              ${view.rows.map((row) => reviewedRow(view, row))}
            </ol>`
        : nothing
    }`;
