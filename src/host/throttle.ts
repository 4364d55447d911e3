const PAUSE_MILLISECONDS = 200;

/** Does a piece of work at once, but of a burst only the first and, after each pause, the latest. */
export class Throttle {
  private pause: ReturnType<typeof setTimeout> | undefined;
  private waiting: (() => void) | undefined;

  run(work: () => void): void {
    this.waiting = work;
    if (!this.pause) this.next();
  }

  private next(): void {
    const { waiting } = this;
    this.waiting = undefined;
    this.pause = waiting && setTimeout(() => this.next(), PAUSE_MILLISECONDS);
    waiting?.();
  }
}
