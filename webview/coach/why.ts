import { html, nothing, svg, type TemplateResult } from 'lit';
import { t } from '../../src/l10n';
import type { PegSet, WhyView } from '../../src/protocol';
import { figureName } from '../../src/wording/names';
import { intentButton } from '../shared/buttons';
import { codePieces, figurePiece, markPieces } from '../shared/pieces';

/** Pegs are 10 wide with 1 between them, as `.code` lays them out. */
const centre = (place: number): number => 5 + 11 * place;

export function whyCard(set: PegSet, { row, guess, secret, pairs, steps, verdicts }: WhyView): TemplateResult {
  const lines = pairs.map((partner, place) =>
    partner === null
      ? nothing
      : svg`<path class=${partner === place ? 'exact' : 'misplaced'} d="M${centre(place)} 0C${centre(place)} 7 ${centre(partner)} 5 ${centre(partner)} 12" />`,
  );
  return html`<div class="card stack why">
    <div class="line">
      <h2>${t('How row {0} is judged', row)}</h2>
      ${intentButton({ type: 'coachCloseWhy' }, t('Close'))}
    </div>
    <div class="pairing big-pieces">
      <span>${t('Guess')}</span>${codePieces(set, guess)}
      <svg viewBox="0 0 ${11 * guess.length - 1} 12" aria-hidden="true">${lines}</svg>
      <span>${t('Secret')}</span>${codePieces(set, secret)}
    </div>
    <ol class="steps">
      ${steps.map((step) => html`<li>${step}</li>`)}
    </ol>
    <ul class="verdicts">
      ${verdicts.map(({ judge, marks }) => html`<li>${figurePiece(judge)}<span>${figureName(judge)}</span>${markPieces(set.rules, marks)}</li>`)}
    </ul>
  </div>`;
}
