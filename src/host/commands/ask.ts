/** Prompts. Each releases the lock while it waits, and throws Cancelled if the user backs out. */
import {
  InputBoxValidationSeverity,
  window,
  type InputBox,
  type OpenDialogOptions,
  type QuickPick,
  type QuickPickItem,
  type Uri,
} from 'vscode';
import { guarded } from '../faults';
import { withoutLinks } from '../notify';
import { Cancelled } from '../refusal';
import { isOverSilentPage, keyboardHandedBack } from '../keyboard';
import type { CommandLock } from './commandQueue';

export type Choice<T> = QuickPickItem & { readonly value: T };

export async function answered<T>(lock: CommandLock, question: PromiseLike<T | undefined>): Promise<T> {
  const answer = await lock.releaseWhile(question);
  if (answer === undefined) throw new Cancelled();
  return answer;
}

/** An answered prompt stays for one tick, so that the next replaces it and the focus never leaves in between. */
let isFollowUp = false;
let promptsInSight = 0;

/** `accept` gives the answer, or undefined to leave the prompt open. */
async function prompt<T, Item extends QuickPickItem>(
  lock: CommandLock,
  input: InputBox | QuickPick<Item>,
  accept: () => T | undefined,
): Promise<T> {
  let isHidden = false;
  const answer = new Promise<T | undefined>((resolve) => {
    input.onDidAccept(() => {
      const accepted = accept();
      if (accepted !== undefined) resolve(accepted);
    });
    input.onDidHide(() => {
      isHidden = true;
      resolve(undefined);
    });
  });
  // Such a page can take the keyboard at any time, which must not close the prompt.
  input.ignoreFocusOut = isOverSilentPage();
  if (!isFollowUp) await lock.releaseWhile(keyboardHandedBack());
  input.show();
  promptsInSight++;
  try {
    return await answered(lock, answer);
  } finally {
    isFollowUp = true;
    setTimeout(() => {
      isFollowUp = false;
      // One that has gone by itself may have been closed by a click on something else.
      const handsBack = --promptsInSight === 0 && !isHidden;
      input.dispose();
      if (handsBack) guarded(keyboardHandedBack);
    });
  }
}

/** Unlike showQuickPick, this preselects the likely answer without moving it to the top. Without one, the first. */
export async function pick<T>(lock: CommandLock, placeholder: string, choices: Choice<T>[], likely?: T): Promise<T> {
  const picker = window.createQuickPick<Choice<T>>();
  picker.placeholder = placeholder;
  picker.items = choices;
  picker.activeItems = [...choices.filter((choice) => choice.value === likely), ...choices].slice(0, 1);
  return (await prompt(lock, picker, () => picker.selectedItems[0])).value;
}

export interface TextQuestion {
  readonly prompt: string;
  readonly placeholder?: string;
  readonly value?: string;
  readonly password?: boolean;
  /** A doubt about a text that will do. */
  readonly warn?: (text: string) => string | undefined;
  /** The reason why this text will not do, if any. */
  readonly check: (text: string) => string | undefined;
}

export function askText(lock: CommandLock, { check, warn, ...options }: TextQuestion): Promise<string> {
  const box = Object.assign(window.createInputBox(), options);
  const isValid = (): boolean => {
    const reason = check(box.value);
    const doubt = reason === undefined ? warn?.(box.value) : undefined;
    box.validationMessage = doubt
      ? { message: doubt, severity: InputBoxValidationSeverity.Warning }
      : reason && withoutLinks(reason);
    return reason === undefined;
  };
  box.onDidChangeValue(isValid);
  return prompt(lock, box, () => (isValid() ? box.value : undefined));
}

export async function openDialog(options: OpenDialogOptions): Promise<Uri | undefined> {
  await keyboardHandedBack();
  return (await window.showOpenDialog(options))?.[0];
}

export const askFolder = (lock: CommandLock, title: string): Promise<Uri> =>
  answered(lock, openDialog({ title, canSelectFiles: false, canSelectFolders: true }));
