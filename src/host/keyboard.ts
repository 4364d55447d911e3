/**
 * When the palette or a prompt closes over a webview, VS Code hands the keyboard back to it in two steps. The second
 * can come late and rob whatever has opened since, or not come at all. So our pages say when the keyboard has arrived,
 * and take it if it does not. Asking VS Code again will not do: its first step robs a page that was only slow to answer.
 */
import { commands, Disposable, TabInputCustom, TabInputWebview, window, type WebviewPanel } from 'vscode';
import { pause } from './pause';

/** Resolves when the page has the keyboard, which may be never. */
type AskPage = (mayTake: boolean) => Promise<void>;

/** How long each try waits for the page's answer, in milliseconds. An answer ends the wait at once. */
const PATIENCE = [150, 300, 600, 1200];
/** Another extension's page does not answer. VS Code's second step follows the first after 50 ms. */
const UNANSWERED_MILLISECONDS = 120;

const pages = new Map<WebviewPanel, AskPage>();
let handingBack: Promise<void> | undefined;

export function followKeyboard(panel: WebviewPanel, ask: AskPage): Disposable {
  pages.set(panel, ask);
  return new Disposable(() => pages.delete(panel));
}

const activePage = (): [WebviewPanel, AskPage] | undefined => [...pages].find(([panel]) => panel.active);

export function isOverSilentPage(): boolean {
  const active = window.tabGroups.activeTabGroup.activeTab?.input;
  return (active instanceof TabInputWebview || active instanceof TabInputCustom) && !activePage();
}

async function handBack(panel: WebviewPanel, ask: AskPage): Promise<void> {
  for (const [tries, patience] of PATIENCE.entries()) {
    const hasArrived = await Promise.race([ask(tries > 0).then(() => true), pause(patience)]);
    if (hasArrived || activePage()?.[0] !== panel || !window.state.focused) return;
  }
}

/** Resolves once the active webview, if there is one, has the keyboard. Call it before you move the keyboard on. */
export function keyboardHandedBack(): Promise<void> {
  const page = activePage();
  if (page) return (handingBack ??= handBack(...page).finally(() => (handingBack = undefined)));
  return isOverSilentPage() ? pause(UNANSWERED_MILLISECONDS) : Promise.resolve();
}

/** For a dialog that has closed. VS Code takes only the first step after that, and no key reaches the page. */
export async function handKeyboardBack(): Promise<void> {
  if (isOverSilentPage()) await commands.executeCommand('workbench.action.focusActiveEditorGroup');
  else await keyboardHandedBack();
}
