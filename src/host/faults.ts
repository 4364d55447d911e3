import { window, type LogOutputChannel } from 'vscode';
import { t } from '../l10n';
import { notify } from './notify';
import { messageOf } from './refusal';

let log: LogOutputChannel | undefined;

/** For an error that no input should cause: its stack goes to the log. Gives what the user was told. */
export function reportFault(error: unknown): string {
  // Not the channel named Mastermind, which shows the secret.
  const channel = (log ??= window.createOutputChannel('Mastermind Log', { log: true }));
  channel.error(error instanceof Error ? error : String(error));
  const message = t('Mastermind failed unexpectedly: {0}', messageOf(error));
  notify('error', message, { title: t('Show Log'), run: () => channel.show() });
  return message;
}
