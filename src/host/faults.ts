import { window, type LogOutputChannel } from 'vscode';
import { t } from '../l10n';
import { notify } from './notify';
import { messageOf } from './refusal';

let log: LogOutputChannel | undefined;

/** Not the channel named Mastermind, which shows the secret. */
const channel = (): LogOutputChannel => (log ??= window.createOutputChannel('Mastermind Log', { log: true }));

/** For an error that no input should cause. The log keeps its stack. */
export const logFault = (error: unknown): void => channel().error(error instanceof Error ? error : String(error));

/** Logs it and tells the user. Gives what the user was told. */
export function reportFault(error: unknown): string {
  logFault(error);
  const message = t('Mastermind failed unexpectedly: {0}', messageOf(error));
  notify('error', message, { title: t('Show Log'), run: () => channel().show() });
  return message;
}

/** Does work that no command is waiting for, so that nobody else would hear of its fault. */
export function guarded(work: () => unknown): void {
  void new Promise((resolve) => resolve(work())).catch(reportFault);
}
