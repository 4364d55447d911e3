import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../src/l10n';
import { intentButton } from '../shared/buttons';

/** A bar of `share` of the full width, with its figure after it. */
export const bar = (share: number, figure: string | TemplateResult, kind = ''): TemplateResult =>
  html`<span class="bar ${kind}"><span .style=${`--share: ${share}`}></span>${figure}</span>`;

export const progressBar = (done: number | null, timeLeft = ''): TemplateResult | typeof nothing =>
  done === null
    ? nothing
    : html`<div class="line">
        <progress aria-label=${t('Progress')} .value=${done}></progress
        >${timeLeft ? html`<span class="soft">${timeLeft}</span>` : nothing}${intentButton({ type: 'coachCancel' }, t('Cancel'))}
      </div>`;
