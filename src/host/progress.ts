import { ProgressLocation, window } from 'vscode';
import type { CommandLock } from './commands/commandQueue';
import { withoutLinks } from './notify';
import { Cancelled } from './refusal';

export interface Progress {
  readonly signal: AbortSignal;
  readonly onProgress: (done: number, message?: string) => void;
}

/** Runs slow work behind a progress notification with a Cancel button, while other commands go on. */
export function withProgress<T>(
  lock: CommandLock,
  title: string,
  work: (progress: Progress) => Promise<T>,
): Promise<T> {
  return lock.releaseWhile(
    window.withProgress(
      { location: ProgressLocation.Notification, title, cancellable: true },
      async (progress, token) => {
        const running = new AbortController();
        let shown = 0;
        token.onCancellationRequested(() => running.abort());
        const onProgress = (done: number, message?: string): void => {
          progress.report({ increment: 100 * (done - shown), message: message && withoutLinks(message) });
          shown = done;
        };
        try {
          return await work({ signal: running.signal, onProgress });
        } catch (error) {
          throw running.signal.aborted ? new Cancelled() : error;
        }
      },
    ),
  );
}
