import { TabInputWebview, window, type Tab } from 'vscode';

/** They include sleeping ones: a tab that a reload has restored in the background has no panel until it is shown. */
export const webviewTabs = (viewType: string): Tab[] =>
  window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(({ input }) => input instanceof TabInputWebview && input.viewType.endsWith(viewType));

/** For tabs that a new panel has replaced. */
export function closeSleepingTabs(tabs: Tab[]): void {
  // Such a tab may have woken and been closed in the meantime.
  if (tabs.length > 0) window.tabGroups.close(tabs, true).then(undefined, () => undefined);
}
