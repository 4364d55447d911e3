import { html, type TemplateResult } from 'lit';
import type { BoardCommand, Intent } from '../../src/protocol';
import { send } from './host';

/** Like every primary button, these drop the second click of a double click. */
const ONCE: readonly (BoardCommand | Intent['type'])[] = ['newGame', 'hint', 'coachCompare', 'labHint'];

export const intentButton = (intent: Intent, label: string, enabled = true, classes = ''): TemplateResult =>
  html`<button
    class="button ${classes}"
    ?disabled=${!enabled}
    ?data-once=${classes === 'primary' || ONCE.includes(intent.type === 'command' ? intent.command : intent.type)}
    @click=${() => send(intent)}
  >
    ${label}
  </button>`;

export const commandButton = (command: BoardCommand, label: string, enabled = true, classes = ''): TemplateResult =>
  intentButton({ type: 'command', command }, label, enabled, classes);
