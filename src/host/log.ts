import { window, type LogOutputChannel } from 'vscode';

let log: LogOutputChannel | undefined;

/** Not the channel named Mastermind, which shows the secret. */
const channel = (): LogOutputChannel => (log ??= window.createOutputChannel('Mastermind Log', { log: true }));

/** For an error that no input should cause. The log keeps its stack. */
export const logFault = (error: unknown): void => channel().error(error instanceof Error ? error : String(error));

export const showLog = (): void => channel().show();
