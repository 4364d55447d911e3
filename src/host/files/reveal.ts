import { commands, Range, window, type TextDocument, type Uri, type ViewColumn } from 'vscode';
import type { Span } from '../../formats/lines';
import { t } from '../../l10n';
import type { Action } from '../notify';
import { sameUri } from './disk';

export const rangeOf = ({ line, start, end }: Span): Range => new Range(line, start, line, end);

/** Shows a file where it is already showing, if it is. */
export function reveal(uri: Uri, span?: Span | null, preserveFocus = false, otherwise?: ViewColumn): Thenable<unknown> {
  const viewColumn =
    window.visibleTextEditors.find(({ document }) => sameUri(document.uri, uri))?.viewColumn ?? otherwise;
  return window.showTextDocument(uri, { viewColumn, preserveFocus, selection: span ? rangeOf(span) : undefined });
}

const REVERT_TRIES = 3;

/** Revert acts on the active tab. A webview that has just been clicked can take that place late, and is left as it is. */
export async function revert(document: TextDocument): Promise<void> {
  for (let tries = 0; tries < REVERT_TRIES && document.isDirty; tries++) {
    await reveal(document.uri);
    await commands.executeCommand('workbench.action.files.revert');
  }
}

export const goTo = (uri: Uri, span: Span | null): Action => ({
  title: span ? t('Go to Line {0}', span.line + 1) : t('Open File'),
  run: () => reveal(uri, span),
});
