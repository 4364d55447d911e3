/** A lab needs two columns on a laptop, and no more: one for the code, and one for whatever explains it. */
import { TabInputText, ViewColumn, window } from 'vscode';

export const codeColumn = (): ViewColumn | undefined =>
  window.visibleTextEditors.find(({ document }) => /\.java$/i.test(document.uri.path))?.viewColumn;

/** Where the task sheet, the live world or a failure's boards go. */
export function sideColumn(): ViewColumn {
  const { all, activeTabGroup: active } = window.tabGroups;
  const holdsCode = ({ activeTab }: typeof active): boolean => activeTab?.input instanceof TabInputText;
  if (!active.activeTab) return ViewColumn.Active;
  if (all.length === 1) return ViewColumn.Beside;
  return ([active, ...all].find((group) => !holdsCode(group)) ?? all.find((group) => group !== active) ?? active)
    .viewColumn;
}
