import {
  Uri,
  ViewColumn,
  window,
  workspace,
  type ExtensionContext,
  type TextDocument,
  type WebviewPanel,
} from 'vscode';
import { t } from '../../l10n';
import { uriArgument } from '../commands/arguments';
import { delegate, type Commands } from '../commands/run';
import { requireText } from '../files/disk';
import { Refusal } from '../refusal';
import { PREVIEW_VIEW_TYPE } from '../wake';
import { reportProblems } from './diagnostics';
import { recogniseSaves } from './documents';
import { Preview } from './preview';
import { registerProviders } from './providers';

const PREVIEWED = 'previewed';

interface SaveEditor {
  readonly commands: Commands;
  readonly revivePreview: (panel: WebviewPanel) => Promise<void>;
}

function fileArgument(given: unknown): Uri {
  const uri = given ?? window.activeTextEditor?.document.uri;
  if (uri === undefined) throw new Refusal(t('No file is being edited; open a save file first.'));
  return uriArgument(uri);
}

/** Language support for save files, and the commands of their editor's title bar. */
export function saveEditor({ subscriptions, extensionUri, workspaceState }: ExtensionContext): SaveEditor {
  let preview: Preview | undefined;
  subscriptions.push(reportProblems(), recogniseSaves(), registerProviders());

  function previewIn(panel: WebviewPanel, document: TextDocument): void {
    preview = new Preview(panel, extensionUri, document, {
      followed: (uri) => void workspaceState.update(PREVIEWED, uri.toString()),
      closed: () => (preview = undefined),
    });
  }

  return {
    async revivePreview(panel) {
      const stored = workspaceState.get<string>(PREVIEWED);
      const document = stored && (await workspace.openTextDocument(Uri.parse(stored)).then(undefined, () => undefined));
      if (document && !preview) previewIn(panel, document);
      else panel.dispose();
    },

    commands: {
      loadFile: (given, turn) => delegate(turn, 'load', fileArgument(given)),

      async openPreview(given) {
        const uri = fileArgument(given);
        await requireText(uri);
        const document = await workspace.openTextDocument(uri);
        const beside = { viewColumn: ViewColumn.Beside, preserveFocus: true };
        if (preview) preview.show(document);
        else previewIn(window.createWebviewPanel(PREVIEW_VIEW_TYPE, '', beside), document);
      },
    },
  };
}
