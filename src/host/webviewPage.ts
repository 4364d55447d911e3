import { env, l10n, Uri, type Disposable, type WebviewPanel, type WebviewView } from 'vscode';
import { ScreenFeed } from '../board/screenFeed';
import type { HostMessage, Intent, Screen } from '../protocol';
import { isIntent } from '../protocol/intents';
import { guarded } from './faults';
import { followKeyboard } from './keyboard';

export interface Page<Panel = WebviewPanel> {
  readonly panel: Panel;
  /** `make` is called once the webview has drawn the screen before, unless a later one has come by then. */
  draw(make: () => Screen): void;
  focus(): void;
}

/**
 * Loads the Lit bundle into a panel. A hidden webview is destroyed and messages to it are lost, so the page
 * says `ready` each time it starts and the owner answers with a whole view.
 */
export function loadPage<Panel extends WebviewPanel | WebviewView>(
  panel: Panel,
  extensionUri: Uri,
  onIntent: (intent: Intent) => unknown,
  ...owned: Disposable[]
): Page<Panel> {
  const { webview } = panel;
  const dist = Uri.joinPath(extensionUri, 'dist');
  const address = (file: string): string => webview.asWebviewUri(Uri.joinPath(dist, file)).toString();
  const nonce = crypto.randomUUID();
  const post = (message: HostMessage): void => void webview.postMessage(message);
  const feed = new ScreenFeed(post);

  // Only the answer to the latest question counts, since that one may still move the keyboard.
  let question = 0;
  let onAnswer = (): void => undefined;
  let isRunning = false;
  const askForKeyboard = (mayTake: boolean): Promise<void> =>
    new Promise((resolve) => {
      onAnswer = resolve;
      // A page that is loading gets the message at any later time, when the user may have moved on.
      post({ type: 'awaitKeyboard', question: ++question, shouldTake: mayTake && isRunning });
    });

  if ('reveal' in panel) {
    panel.iconPath = Uri.joinPath(extensionUri, 'media', 'art', 'wombat.svg');
    owned.push(
      followKeyboard(panel, askForKeyboard),
      panel.onDidChangeViewState(() => (isRunning &&= panel.visible)),
    );
  }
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
    guarded(() => {
      if (message.type === 'ready') {
        isRunning = true;
        post({ type: 'strings', bundle: l10n.bundle ?? {} });
        feed.restart();
      }
      if (message.type === 'drawn') feed.drawn();
      else if (message.type !== 'hasKeyboard') return onIntent(message);
      else if (message.question === question) onAnswer();
      return undefined;
    });
  });
  panel.onDidDispose(() => {
    for (const disposable of [listening, ...owned]) disposable.dispose();
  });
  return { panel, draw: (make) => guarded(() => feed.offer(make)), focus: () => post({ type: 'focus' }) };
}
