import { commands } from 'vscode';
import { CannotCheck } from '../../checker/cannotCheck';
import { t } from '../../l10n';
import { notify } from '../notify';
import { Cancelled, messageOf, Refusal } from '../refusal';
import { CommandQueue, type CommandLock } from './commandQueue';

// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- a command may have nothing to add
type Extras = Record<string, unknown> | void;

/** Returns what the result holds besides `ok`, or throws a Refusal. The argument is undefined from the palette. */
export type Command = (argument: unknown, lock: CommandLock) => Extras | Promise<Extras>;
export type Commands = Record<string, Command>;

export type CommandResult = { ok: true } | { ok: false; message: string };

export const runCommand = (id: string, argument?: unknown): Thenable<CommandResult> =>
  commands.executeCommand(`mastermind.${id}`, argument);

/** Ends one command by running another, whose result becomes its own. */
export const delegate = (lock: CommandLock, id: string, argument?: unknown): Promise<CommandResult> =>
  lock.releaseWhile(runCommand(id, argument));

/** Runs commands by their full id, one at a time, and tells the user why one was refused. */
export function commandRunner(all: Commands): (id: string, argument: unknown) => Promise<CommandResult> {
  const queue = new CommandQueue();
  return async (id, argument) => {
    try {
      const command = all[id.replace('mastermind.', '')];
      if (!command) throw new Error(id);
      // A keybinding without arguments passes null.
      return { ok: true, ...(await queue.run((lock) => command(argument ?? undefined, lock))) };
    } catch (error) {
      return reportRefusal(error);
    }
  };
}

export function reportRefusal(error: unknown): CommandResult {
  const isExpected = error instanceof Refusal || error instanceof CannotCheck;
  const message = isExpected ? error.message : t('Mastermind failed unexpectedly: {0}', messageOf(error));
  if (!(error instanceof Cancelled)) notify('error', message, ...(error instanceof Refusal ? error.actions : []));
  return { ok: false, message };
}
