import {
  ViewColumn,
  window,
  workspace,
  type ExtensionContext,
  type TextDocument,
  type Uri,
  type WebviewPanel,
} from 'vscode';
import { t } from '../../l10n';
import { uriArgument } from '../commands/arguments';
import { delegate, type Commands } from '../commands/run';
import { requireText } from '../files/disk';
import type { Editions } from '../files/editions';
import { onDidRename } from '../files/renames';
import type { SavedGames } from '../files/savedGameStore';
import { Refusal } from '../refusal';
import { StoredUri } from '../storedUri';
import { PREVIEW_VIEW_TYPE } from '../wake';
import { reportProblems } from './diagnostics';
import { recogniseSaves } from './documents';
import { Preview } from './preview';
import { registerProviders } from './providers';

interface SaveEditor {
  readonly commands: Commands<'loadFile' | 'openPreview'>;
  readonly revivePreview: (panel: WebviewPanel) => Promise<void>;
}

function fileArgument(given: unknown): Uri {
  const uri = given ?? window.activeTextEditor?.document.uri;
  if (uri === undefined) throw new Refusal(t('No file is being edited; open a save file first.'));
  return uriArgument(uri);
}

/** Language support for save files, and the commands of their editor's title bar. */
export function saveEditor(
  { subscriptions, extensionUri, workspaceState }: ExtensionContext,
  savedGames: SavedGames,
  editions: Editions,
): SaveEditor {
  const previewed = new StoredUri(workspaceState, 'previewed');
  let preview: Preview | undefined;
  subscriptions.push(
    reportProblems(),
    recogniseSaves(editions),
    registerProviders(savedGames),
    onDidRename(previewed.follow),
  );

  function previewIn(panel: WebviewPanel, document: TextDocument): void {
    preview = new Preview(panel, extensionUri, document, {
      asLoaded: async (file, game) => (await savedGames.identify(file.uri, file.getText(), game)).game,
      followed: (uri) => void previewed.set(uri),
      closed: () => (preview = undefined),
    });
  }

  return {
    async revivePreview(panel) {
      const stored = previewed.get();
      const document = stored && (await workspace.openTextDocument(stored).then(undefined, () => undefined));
      if (document && !preview) previewIn(panel, document);
      else panel.dispose();
    },

    commands: {
      loadFile: (given, lock) => delegate(lock, 'load', fileArgument(given)),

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
