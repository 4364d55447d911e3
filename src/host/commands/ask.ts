/** Prompts. Each gives up the turn while it waits, and throws Cancelled if the user backs out. */
import { TabInputWebview, window, type QuickPickItem } from 'vscode';
import { withoutLinks } from '../notify';
import { Cancelled } from '../refusal';
import type { Turn } from './turns';

export type Choice<T> = QuickPickItem & { readonly value: T };

export async function answered<T>(turn: Turn, question: PromiseLike<T | undefined>): Promise<T> {
  const answer = await turn.wait(question);
  if (answer === undefined) throw new Cancelled();
  return answer;
}

const FOCUS_MILLISECONDS = 120;

/**
 * When the palette closes over a webview, VS Code hands the focus back to it 50 ms later. Whatever has taken
 * the focus in between can lose it again, which closes a prompt.
 */
export async function focusSettled(): Promise<void> {
  if (!(window.tabGroups.activeTabGroup.activeTab?.input instanceof TabInputWebview)) return;
  await new Promise((resume) => setTimeout(resume, FOCUS_MILLISECONDS));
}

/** Unlike showQuickPick, this preselects the likely answer without moving it to the top. */
export async function pick<T>(turn: Turn, placeholder: string, choices: Choice<T>[], likely?: T): Promise<T> {
  const picker = window.createQuickPick<Choice<T>>();
  picker.placeholder = placeholder;
  picker.items = choices;
  picker.activeItems = choices.filter((choice) => choice.value === likely).slice(0, 1);
  const chosen = new Promise<Choice<T> | undefined>((resolve) => {
    picker.onDidAccept(() => {
      if (picker.selectedItems[0]) resolve(picker.selectedItems[0]);
    });
    picker.onDidHide(() => resolve(undefined));
  });
  await turn.wait(focusSettled());
  picker.show();
  try {
    return (await answered(turn, chosen)).value;
  } finally {
    picker.dispose();
  }
}

export interface TextQuestion {
  readonly prompt: string;
  readonly placeHolder?: string;
  readonly value?: string;
  readonly password?: boolean;
  /** The reason why this text will not do, if any. */
  readonly check: (text: string) => string | undefined;
}

export const askText = (turn: Turn, { check, ...options }: TextQuestion): Promise<string> =>
  answered(
    turn,
    focusSettled().then(() =>
      window.showInputBox({
        ...options,
        validateInput: (text) => {
          const reason = check(text);
          return reason && withoutLinks(reason);
        },
      }),
    ),
  );
