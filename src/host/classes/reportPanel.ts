import { ViewColumn, window } from 'vscode';
import { isRecord } from '../../core/values';
import { t } from '../../l10n';
import { classReport, type Graded, type PageAssets, type StudentRow } from '../../marking';
import { reportRefusal, runCommand } from '../commands/run';
import { reveal } from '../files/reveal';
import { Refusal } from '../refusal';
import type { WorkingCopy } from './workingCopies';

/** The class report, in which a cell leads to the student's line, and a name to Run My Code. */
export function showReport(
  graded: Graded,
  assets: PageAssets,
  copyOf: (line: StudentRow) => Promise<WorkingCopy>,
): void {
  // Names that were hidden for the projector must not come back with the tab.
  const options = {
    enableScripts: true,
    localResourceRoots: [],
    enableFindWidget: true,
    retainContextWhenHidden: true,
  };
  const panel = window.createWebviewPanel(
    'mastermind.report',
    t('Class report: {0}', graded.name),
    ViewColumn.Active,
    options,
  );
  panel.webview.html = classReport(graded, assets, true);

  async function follow(message: unknown): Promise<unknown> {
    const line = isRecord(message) && typeof message.line === 'number' ? graded.lines[message.line] : undefined;
    if (!isRecord(message) || !line?.lab) return undefined;
    const copy = await copyOf(line);
    const result = line.report?.results.find(({ name }) => name === message.method);
    if (!result) {
      // Where one folder holds both labs, a file tells which is meant.
      const marker = line.report?.results.findLast(({ declared }) => declared);
      return runCommand('runMyCode', marker?.declared ? copy.sourceUri(marker.declared.file) : copy.folder);
    }
    const place = result.where ?? result.declared;
    if (!place) throw new Refusal(t('{0} has no method {1}.', line.submission.student, result.name));
    return reveal(copy.sourceUri(place.file), { line: place.line, start: 0, end: 0 }, false, ViewColumn.Beside);
  }
  const listening = panel.webview.onDidReceiveMessage((message: unknown) => follow(message).catch(reportRefusal));
  panel.onDidDispose(() => void listening.dispose());
}
