import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { t } from '../../src/l10n';
import type { LiveIntent, LiveView, LogEntry } from '../../src/protocol';
import { listOf } from '../../src/wording/names';
import { intentButton } from '../shared/buttons';

function entry(shown: LogEntry, isCompared: boolean): TemplateResult {
  const { id, title, printed, returned, error, line, agrees, objection, hasBoard, written = [] } = shown;
  const { whyNotChecked, note, canRestore, canPutBack } = shown;
  const button = (action: Extract<LiveIntent, { type: 'liveEntry' }>['action'], label: string): TemplateResult =>
    intentButton({ type: 'liveEntry', action, id }, label);
  const compare = hasBoard ? button('engine', isCompared ? t('Hide Its Board') : t('Show Its Board')) : nothing;
  return html`<article>
    <h2>${title}</h2>
    ${printed ? html`<pre>${printed}</pre>` : nothing}
    ${typeof returned === 'string' ? html`<p>${t('It returned {0}', returned)}</p>` : nothing}
    ${error ? html`<p class="problem">${error} ${line ? button('line', line) : nothing}</p>` : nothing}
    ${written.length > 0 ? html`<p>${t('It wrote {0}.', listOf(written))} ${canRestore ? button('restore', t('Restore Previous Save')) : nothing}</p>` : nothing}
    ${agrees ? html`<p class="agrees">✓ ${t('The engine agrees.')}</p>` : nothing}
    ${agrees === false ? html`<p class="problem">✗ ${t('The engine disagrees.')} ${objection} ${compare}</p>` : nothing}
    ${note ? html`<p class="soft">${note}</p>` : nothing}
    ${whyNotChecked ? html`<p class="soft">○ ${t('Not checked.')} ${whyNotChecked}</p>` : nothing}
    ${canPutBack ? html`<p>${button('putBack', t('Put My Board Back'))}</p>` : nothing}
  </article>`;
}

export const logEntries = ({ log, engine }: LiveView): unknown =>
  repeat(
    log,
    ({ id }) => id,
    (shown) => entry(shown, engine?.id === shown.id),
  );
