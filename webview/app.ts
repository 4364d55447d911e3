import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { useBundle } from '../src/l10n';
import type { HostMessage, Screen } from '../src/protocol';
import { applyPatch } from '../src/protocol/patches';
import './board/board';
import { boardSize } from './board/boardSize';
import './coach/coachPanel';
import './coach/judgingScreen';
import './lab/labScreen';
import './live/liveScreen';
import './mismatch/mismatchScreen';
import './play/playScreen';
import './preview/previewScreen';
import './statistics/statisticsScreen';
import { focusedElement, isUsable, whenFocused } from './shared/focus';
import { send } from './shared/host';

/** Shows whichever screen the host sends a view for. */
@customElement('mm-app')
export class AppElement extends LitElement {
  static override styles = css`
    mm-coach {
      display: block;
      height: 42vh;
    }
    .coached mm-play {
      --screen-height: 58vh;
    }
    @media (min-width: 640px) {
      .coached {
        display: grid;
        /* The coach gives way before the board does: this is the board at full height, with its narrowest side. */
        --play: calc((100vh - 50px) * var(--across) / var(--down) + 276px);
        grid-template-columns: minmax(0, 1fr) clamp(max(300px, 28vw), min(100vw - var(--play), 40vw), 760px);
      }
      .coached mm-play {
        --screen-height: 100vh;
      }
      mm-coach {
        height: 100vh;
      }
    }
  `;

  @state() private screen: Screen | undefined;

  @query('mm-play, mm-live, mm-judging') private play!: HTMLElement | null;
  @query('mm-coach') private coach!: HTMLElement | null;

  override focus(): void {
    this.play?.focus();
  }

  receive(message: HostMessage): void {
    if (message.type === 'strings') useBundle(message.bundle);
    else if (message.type === 'focus') this.focus();
    else if (message.type === 'awaitKeyboard') {
      if (message.shouldTake) window.focus();
      whenFocused(() => send({ type: 'hasKeyboard', question: message.question }));
    } else {
      requestAnimationFrame(() => send({ type: 'drawn' }));
      if (message.type !== 'playPatch') this.screen = message;
      // Otherwise the patch was meant for the page before this one, and a whole screen follows.
      else if (this.screen?.type === 'play') this.screen = applyPatch(this.screen, message);
      this.catchDroppedFocus();
    }
  }

  protected override render(): TemplateResult | typeof nothing {
    const { screen } = this;
    switch (screen?.type) {
      case undefined:
        return nothing;
      case 'preview':
        return html`<mm-preview .view=${screen.view}></mm-preview>`;
      case 'live':
        return html`<mm-live .view=${screen.view}></mm-live>`;
      case 'lab':
        return html`<mm-lab .view=${screen.view}></mm-lab>`;
      case 'mismatch':
        return html`<mm-mismatch .view=${screen.view}></mm-mismatch>`;
      case 'statistics':
        return html`<mm-statistics .view=${screen.view}></mm-statistics>`;
      case 'play':
        if (screen.coach?.tab === 'judge') return html`<mm-judging .view=${screen.coach}></mm-judging>`;
        return html`<div class=${screen.coach ? 'coached' : ''} .style=${boardSize(screen.view.board)}>
          <mm-play .view=${screen.view} .coachIsOpen=${screen.coach !== null}></mm-play>
          ${guard([screen.coach], () => (screen.coach ? html`<mm-coach .view=${screen.coach} @hint-taken=${() => this.focus()}></mm-coach>` : nothing))}
        </div>`;
    }
  }

  /** The next view may remove or disable the button that has just been pressed. */
  private catchDroppedFocus(): void {
    const before = focusedElement();
    const wasInCoach = this.coach?.matches(':focus-within');
    if (!before) return;
    requestAnimationFrame(() => {
      if (isUsable(before) || !document.hasFocus() || (focusedElement() ?? before) !== before) return;
      ((wasInCoach ? this.coach : null) ?? this).focus();
    });
  }
}
