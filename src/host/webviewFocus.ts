import { commands, TabInputCustom, TabInputWebview, window } from 'vscode';
import { pause } from './pause';

const FOCUS_MILLISECONDS = 120;
const REPORT_MILLISECONDS = 300;

export function webviewIsActive(): boolean {
  const active = window.tabGroups.activeTabGroup.activeTab?.input;
  return active instanceof TabInputWebview || active instanceof TabInputCustom;
}

/**
 * When the palette closes over a webview, VS Code hands the focus back to it 50 ms later. Whatever has taken
 * the focus in between can lose it again.
 */
export async function focusSettled(): Promise<void> {
  if (webviewIsActive()) await pause(FOCUS_MILLISECONDS);
}

/** A webview tells VS Code only every 250 ms whether it has the focus. That late report can undo a newer move. */
export const focusReported = (): Promise<void> => pause(REPORT_MILLISECONDS);

/** A dialog hands the focus back to a webview's outer frame only, where no key reaches the page. */
export async function returnFocusToWebview(): Promise<void> {
  if (webviewIsActive()) await commands.executeCommand('workbench.action.focusActiveEditorGroup');
}
