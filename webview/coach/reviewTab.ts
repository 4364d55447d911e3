import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../src/l10n';
import type { PegSet, ReviewView } from '../../src/protocol';
import { grouped } from '../../src/wording/names';
import { codePieces } from '../shared/pieces';
import { bar, progressBar } from './charts';

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function reviewedRow(set: PegSet, row: ReviewView['rows'][number]): TemplateResult {
  const wasBest = row.best.join() === row.guess.join();
  return html`<li class="card stack">
    <div class="line">
      <h3>${t('Row {0}', row.row)} ${codePieces(set, row.guess)}</h3>
      <strong>${t('Codes: {0} → {1}', grouped(row.before), grouped(row.after))}</strong>
    </div>
    <p>
      ${t('On average it leaves {0}.', grouped(row.expected, 1))}
      ${wasBest ? t('The coach found nothing better.') : html`${t('The best guess leaves {0}:', grouped(row.bestExpected, 1))} ${codePieces(set, row.best)}`}
    </p>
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
            </p>
            <ol class="stack">
              ${view.rows.map((row) => reviewedRow(view, row))}
            </ol>`
        : nothing
    }`;
