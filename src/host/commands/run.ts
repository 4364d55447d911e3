import { commands } from 'vscode';
import { t } from '../../l10n';
import { notify } from '../notify';
import { Cancelled, messageOf, Refusal } from '../refusal';
import { Turns, type Turn } from './turns';

// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- a command may have nothing to add
type Extras = Record<string, unknown> | void;

/** Returns what the result holds besides `ok`, or throws a Refusal. The argument is undefined from the palette. */
export type Command = (argument: unknown, turn: Turn) => Extras | Promise<Extras>;
export type Commands = Record<string, Command>;

export type CommandResult = { ok: true } | { ok: false; message: string };

export const runCommand = (id: string, argument?: unknown): Thenable<CommandResult> =>
  commands.executeCommand(`mastermind.${id}`, argument);

/** Ends one command by running another, whose result becomes its own. */
export const delegate = (turn: Turn, id: string, argument?: unknown): Promise<CommandResult> =>
  turn.wait(runCommand(id, argument));

/** Runs commands by their full id, each in its turn, and tells the user why one was refused. */
export function commandRunner(all: Commands): (id: string, argument: unknown) => Promise<CommandResult> {
  const turns = new Turns();
  return async (id, argument) => {
    try {
      const command = all[id.replace('mastermind.', '')];
      if (!command) throw new Error(id);
      // A keybinding without arguments passes null.
      return { ok: true, ...(await turns.run((turn) => command(argument ?? undefined, turn))) };
    } catch (error) {
      const refusal =
        error instanceof Refusal ? error : new Refusal(t('Mastermind failed unexpectedly: {0}', messageOf(error)));
      if (!(refusal instanceof Cancelled)) notify('error', refusal.message, ...refusal.actions);
      return { ok: false, message: refusal.message };
    }
  };
}
