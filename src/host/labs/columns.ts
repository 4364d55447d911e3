/** A lab needs two columns on a laptop, and no more: one for the code, and one for whatever explains it. */
import { TabInputText, TabInputWebview, ViewColumn, window } from 'vscode';
import { REPORT_VIEW_TYPE } from '../wake';

export const codeColumn = (): ViewColumn | undefined =>
  window.visibleTextEditors.find(({ document }) => /\.java$/i.test(document.uri.path))?.viewColumn;

/** Where the task sheet, the live world or a failure's boards go: if possible, not over code or a class report. */
export function sideColumn(): ViewColumn {
  const { all, activeTabGroup: active } = window.tabGroups;
  const showsReport = ({ activeTab }: typeof active): boolean =>
    activeTab?.input instanceof TabInputWebview && activeTab.input.viewType.endsWith(REPORT_VIEW_TYPE);
  const isFree = (group: typeof active): boolean =>
    !(group.activeTab?.input instanceof TabInputText) && !showsReport(group);
  if (!active.activeTab) return ViewColumn.Active;
  if (all.length === 1) return ViewColumn.Beside;
  // A click in the report does not always make its group the active one.
  const overCode = all.find((group) => group !== active && !showsReport(group));
  return ([active, ...all].find(isFree) ?? overCode ?? active).viewColumn;
}
