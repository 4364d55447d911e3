import { env, l10n, Uri, type Disposable, type WebviewPanel } from 'vscode';
import { isIntent } from '../board/intents';
import type { HostMessage, Intent } from '../protocol';

export interface Page {
  readonly panel: WebviewPanel;
  post(message: HostMessage): void;
}

/**
 * Loads the Lit bundle into a panel. A hidden webview is destroyed and messages to it are lost, so the page
 * says `ready` each time it starts and the owner answers with a whole view.
 */
export function loadPage(
  panel: WebviewPanel,
  extensionUri: Uri,
  onIntent: (intent: Intent) => void,
  ...owned: Disposable[]
): Page {
  const { webview } = panel;
  const dist = Uri.joinPath(extensionUri, 'dist');
  const address = (file: string): string => webview.asWebviewUri(Uri.joinPath(dist, file)).toString();
  const nonce = crypto.randomUUID();
  const post = (message: HostMessage): void => void webview.postMessage(message);

  panel.iconPath = Uri.joinPath(extensionUri, 'media', 'art', 'wombat.svg');
  webview.options = { enableScripts: true, localResourceRoots: [dist] };
  webview.html = `<!doctype html>
<html lang="${l10n.bundle ? env.language : 'en'}">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Mastermind</title>
    <link rel="stylesheet" href="${address('page.css')}">
  </head>
  <body><script nonce="${nonce}" src="${address('webview.js')}"></script></body>
</html>`;

  const listening = webview.onDidReceiveMessage((message: unknown) => {
    if (!isIntent(message)) return;
    if (message.type === 'ready') post({ type: 'strings', bundle: l10n.bundle ?? {} });
    onIntent(message);
  });
  panel.onDidDispose(() => {
    for (const disposable of [listening, ...owned]) disposable.dispose();
  });
  return { panel, post };
}
