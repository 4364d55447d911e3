import { commands, TabInputCustom, TabInputWebview, window } from 'vscode';

const FOCUS_MILLISECONDS = 120;

export function webviewIsActive(): boolean {
  const active = window.tabGroups.activeTabGroup.activeTab?.input;
  return active instanceof TabInputWebview || active instanceof TabInputCustom;
}

/**
 * When the palette closes over a webview, VS Code hands the focus back to it 50 ms later. Whatever has taken
 * the focus in between can lose it again.
 */
export async function focusSettled(): Promise<void> {
  if (webviewIsActive()) await new Promise((resume) => setTimeout(resume, FOCUS_MILLISECONDS));
}

/** A dialog hands the focus back to a webview's outer frame only, where no key reaches the page. */
export async function returnFocusToWebview(): Promise<void> {
  if (webviewIsActive()) await commands.executeCommand('workbench.action.focusActiveEditorGroup');
}
