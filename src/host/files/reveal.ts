import { Range, window, type Uri, type ViewColumn } from 'vscode';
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

export const goTo = (uri: Uri, span: Span | null): Action => ({
  title: span ? t('Go to Line {0}', span.line + 1) : t('Open File'),
  run: () => reveal(uri, span),
});
