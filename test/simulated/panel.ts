import { applyPatch } from '../../src/protocol/patches';
import { EventEmitter, ViewColumn } from './values';

/** A webview panel whose page draws nothing, but keeps the screen that it was last sent. */
export class SimulatedPanel {
  screen;
  readonly visible = true;
  readonly active = true;
  readonly viewColumn = ViewColumn.One;
  private readonly messages = new EventEmitter();
  private readonly disposed = new EventEmitter();
  readonly onDidDispose = this.disposed.event;
  /** It is always in sight and active, so this never fires. */
  readonly onDidChangeViewState = new EventEmitter().event;

  readonly webview = {
    asWebviewUri: (uri) => uri,
    onDidReceiveMessage: (listener) => {
      setTimeout(() => this.send({ type: 'ready' }));
      return this.messages.event(listener);
    },
    postMessage: (message) => this.receive(JSON.parse(JSON.stringify(message))),
  };

  constructor(readonly viewType: string) {}

  /** What the page would send for a key or a click. */
  send(...intents) {
    for (const intent of intents) this.messages.fire(intent);
  }

  reveal() {}

  dispose() {
    this.disposed.fire();
  }

  private receive(message) {
    if (message.type === 'awaitKeyboard') return this.send({ ...message, type: 'hasKeyboard' });
    if (message.type === 'strings' || message.type === 'focus') return;
    this.screen = message.type === 'playPatch' ? applyPatch(this.screen, message) : message;
    setTimeout(() => this.send({ type: 'drawn' }));
  }
}
