import { commands } from 'vscode';
import { CannotCheck } from '../../checker/cannotCheck';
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
