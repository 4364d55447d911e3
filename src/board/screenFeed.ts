import type { HostMessage, Screen } from '../protocol';
import { patchFor } from '../protocol/patches';

/**
 * Keeps at most one screen on its way to a webview. However much happens while that one is drawn, only the latest
 * state follows, and its screen is not made until then.
 */
export class ScreenFeed {
  private isFree = false;
  private waiting: (() => Screen) | undefined;
  private shown: Screen | undefined;

  constructor(private readonly post: (message: HostMessage) => void) {}

  offer(make: () => Screen): void {
    this.waiting = make;
    this.send();
  }

  /** A page has started, which holds nothing. What was sent to the one before it is lost. */
  restart(): void {
    this.shown = undefined;
    this.drawn();
  }

  drawn(): void {
    this.isFree = true;
    this.send();
  }

  private send(): void {
    const { waiting, shown } = this;
    if (!this.isFree || !waiting) return;
    this.waiting = undefined;
    const screen = (this.shown = waiting());
    this.isFree = false;
    this.post(shown?.type === 'play' && screen.type === 'play' ? patchFor(shown, screen) : screen);
  }
}
