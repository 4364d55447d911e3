import { html, type TemplateResult } from 'lit';
import type { BoardCommand, Intent } from '../../src/protocol';
import { send } from './host';

export const intentButton = (intent: Intent, label: string, enabled = true, classes = ''): TemplateResult =>
  html`<button
    class="button ${classes}"
    ?disabled=${!enabled}
    ?data-once=${classes === 'primary' || (intent.type === 'command' && intent.command === 'newGame')}
    @click=${() => send(intent)}
  >
    ${label}
  </button>`;

export const commandButton = (command: BoardCommand, label: string, enabled = true, classes = ''): TemplateResult =>
  intentButton({ type: 'command', command }, label, enabled, classes);
