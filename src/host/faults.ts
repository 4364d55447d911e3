import { t } from '../l10n';
import { logFault, showLog } from './log';
import { messageOf } from './messageOf';
import { notify } from './notify';

/** Logs it and tells the user. Gives what the user was told. */
export function reportFault(error: unknown): string {
  logFault(error);
  const message = t('Mastermind failed unexpectedly: {0}', messageOf(error));
  notify('error', message, { title: t('Show Log'), run: showLog });
  return message;
}

/** Does work that no command is waiting for, so that nobody else would hear of its fault. */
export function guarded(work: () => unknown): void {
  void new Promise((resolve) => resolve(work())).catch(reportFault);
}
