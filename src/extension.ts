import type { ExtensionContext } from 'vscode';
import { wakeOnDemand } from './host/wake';

export function activate(context: ExtensionContext): void {
  wakeOnDemand(context, async () => (await import('./features.js')).startInNode(context));
}
