import { commands } from 'vscode';
import { fullId, type CommandId } from '../../commandIds';
import { reportFault } from '../faults';
import { notify, type Action } from '../notify';
import { Cancelled, isRefusal, Mendable, Refusal } from '../refusal';
import { CommandQueue, type CommandLock } from './commandQueue';

// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- a command may have nothing to add
type Extras = Record<string, unknown> | void;

/** Returns what the result holds besides `ok`, or throws a Refusal. The argument is undefined from the palette. */
export type Command = (argument: unknown, lock: CommandLock) => Extras | Promise<Extras>;
export type Commands<Id extends CommandId> = Record<Id, Command>;

export type CommandResult = { ok: true } | { ok: false; message: string };

export const runCommand = (id: CommandId, argument?: unknown): Thenable<CommandResult> =>
  commands.executeCommand(fullId(id), argument);

/** Ends one command by running another, whose result becomes its own. */
export const delegate = (lock: CommandLock, id: CommandId, argument?: unknown): Promise<CommandResult> =>
  lock.releaseWhile(runCommand(id, argument));

/** Runs commands one at a time, and tells the user why one was refused. */
export function commandRunner(all: Commands<CommandId>): (id: CommandId, argument: unknown) => Promise<CommandResult> {
  const queue = new CommandQueue();
  return async (id, argument) => {
    try {
      // A keybinding without arguments passes null.
      return { ok: true, ...(await queue.run((lock) => all[id](argument ?? undefined, lock))) };
    } catch (error) {
      return reportRefusal(error, () => runCommand(id, argument));
    }
  };
}

export function actionsFor(error: unknown, tryAgain: () => unknown = () => undefined): Action[] {
  if (error instanceof Mendable) return error.actionsWith(tryAgain);
  return error instanceof Refusal ? error.actions : [];
}

/** Tells the user why something did not happen. A fault of our own goes to the log too. */
export function reportRefusal(error: unknown, tryAgain?: () => unknown): CommandResult {
  if (!isRefusal(error)) return { ok: false, message: reportFault(error) };
  const { message } = error;
  if (!(error instanceof Cancelled)) notify('error', message, ...actionsFor(error, tryAgain));
  return { ok: false, message };
}
