import type { LongJob } from './solver';

/** Long work that shows its progress, of which only the latest run counts. */
export class Task {
  /** The share done, or null while nothing runs. */
  progress: number | null = null;
  private running: AbortController | undefined;

  constructor(private readonly changed: () => void) {}

  /** Resolves to undefined if the work was cancelled or replaced. */
  async run<T>(work: (job: LongJob) => Promise<T>): Promise<T | undefined> {
    this.running?.abort();
    const running = (this.running = new AbortController());
    const show = (progress: number | null): void => {
      if (this.running !== running) return;
      this.progress = progress;
      this.changed();
    };
    show(0);
    try {
      const result = await work({ signal: running.signal, onProgress: show });
      return running.signal.aborted ? undefined : result;
    } catch (error) {
      if (running.signal.aborted) return undefined;
      // The rest of the work, on other threads, is of no use without the part that failed.
      running.abort();
      throw error;
    } finally {
      show(null);
    }
  }

  cancel(): void {
    this.running?.abort();
  }
}
