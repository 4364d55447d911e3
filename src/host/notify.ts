import { window } from 'vscode';
import { t } from '../l10n';
import { widthOf } from '../wording/width';
import { logFault } from './log';
import { messageOf } from './messageOf';
import { handKeyboardBack, keyboardHandedBack } from './keyboard';

export interface Action {
  readonly title: string;
  run(): unknown;
}

/** VS Code turns `[label](target)` into a link in notifications and input boxes, also inside a user's text. */
export const withoutLinks = (text: string): string => text.replaceAll('](', ']\u200b(');

const SHOW = {
  info: window.showInformationMessage,
  warning: window.showWarningMessage,
  error: window.showErrorMessage,
};

const LETTERS_IN_A_LINE = 55;

/** A notification without a button is cut off after one line. */
const fitsOneLine = (text: string): boolean => widthOf(text) <= LETTERS_IN_A_LINE;

/** Shows a notification. Nothing ever waits for it to be dismissed. */
export function notify(level: keyof typeof SHOW, message: string, ...actions: Action[]): void {
  const titles = actions.length > 0 || fitsOneLine(message) ? actions.map((action) => action.title) : [t('OK')];
  SHOW[level](withoutLinks(message), ...titles).then(
    (chosen) => runAction(actions.find((action) => action.title === chosen)),
    // The window has closed. It would refuse a notification about that too, and so on for ever.
    () => undefined,
  );
}

async function runAction(action: Action | undefined): Promise<void> {
  try {
    await action?.run();
  } catch (error) {
    logFault(error);
    notify('error', messageOf(error));
  }
}

/** A dialog that cannot be shown, as under an automated test, counts as a no. */
export async function confirm(question: string, detail: string, yes: string): Promise<true | undefined> {
  try {
    await keyboardHandedBack();
    return (await window.showWarningMessage(question, { modal: true, detail }, yes)) === yes || undefined;
  } catch {
    return undefined;
  } finally {
    await handKeyboardBack();
  }
}
