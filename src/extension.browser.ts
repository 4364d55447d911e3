import { Uri, type ExtensionContext } from 'vscode';
import { browserThread } from './host/coach/browserThread';
import { start } from './host/start';

export function activate(context: ExtensionContext): void {
  start(context, {
    atomicWriter: () => undefined,
    startSolver: browserThread(Uri.joinPath(context.extensionUri, 'dist/solver.browser.js')),
  });
}
