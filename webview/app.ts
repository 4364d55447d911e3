import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { useBundle } from '../src/l10n';
import type { HostMessage, PlayView, PreviewView } from '../src/protocol';
import './board/board';
import './play/play';
import './preview/preview';
import type { PlayElement } from './play/play';

/** Shows whichever screen the host sends a view for. */
@customElement('mm-app')
export class AppElement extends LitElement {
  @state() private play: PlayView | undefined;
  @state() private preview: PreviewView | undefined;

  @query('mm-play') private playScreen!: PlayElement | null;

  receive(message: HostMessage): void {
    switch (message.type) {
      case 'strings':
        useBundle(message.bundle);
        break;
      case 'play':
        this.play = message.view;
        break;
      case 'preview':
        this.preview = message.view;
        break;
      case 'focus':
        this.playScreen?.focus();
    }
  }

  protected override render(): TemplateResult | typeof nothing {
    if (this.preview) return html`<mm-preview .view=${this.preview}></mm-preview>`;
    return this.play ? html`<mm-play .view=${this.play}></mm-play>` : nothing;
  }
}
