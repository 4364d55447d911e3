import type { ExtensionContext } from 'vscode';
import { wakeOnDemand } from './host/wake';

export function activate(context: ExtensionContext): void {
  wakeOnDemand(context, async () => (await import('./startInNode.js')).startInNode(context));
}
