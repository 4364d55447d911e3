import { window, workspace, type ExtensionContext, type Uri } from 'vscode';
import { t } from '../../l10n';
import { uriArgument } from '../commands/arguments';
import { delegate, type Commands } from '../commands/run';
import { requireText } from '../files/disk';
import { Refusal } from '../refusal';
import { reportProblems } from './diagnostics';
import { recogniseSaves } from './documents';
import { Preview } from './preview';
import { registerProviders } from './providers';

function fileArgument(given: unknown): Uri {
  const uri = given ?? window.activeTextEditor?.document.uri;
  if (uri === undefined) throw new Refusal(t('No file is being edited; open a save file first.'));
  return uriArgument(uri);
}

/** Language support for save files, and the commands of their editor's title bar. */
export function saveEditor({ subscriptions, extensionUri }: ExtensionContext): Commands {
  let preview: Preview | undefined;
  subscriptions.push(reportProblems(), recogniseSaves(), registerProviders());
  return {
    loadFile: (given, turn) => delegate(turn, 'load', fileArgument(given)),

    async openPreview(given) {
      const uri = fileArgument(given);
      await requireText(uri);
      const document = await workspace.openTextDocument(uri);
      if (preview) preview.show(document);
      else preview = new Preview(extensionUri, document, () => (preview = undefined));
    },
  };
}
