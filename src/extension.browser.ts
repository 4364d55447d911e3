import { Uri, type ExtensionContext } from 'vscode';
import { browserThread } from './host/coach/browserThread';
import { wakeOnDemand } from './host/wake';

export function activate(context: ExtensionContext): void {
  wakeOnDemand(context, async () =>
    (await import('./host/start')).start(context, {
      atomicWriter: () => undefined,
      startSolver: browserThread(Uri.joinPath(context.extensionUri, 'dist/solver.browser.js')),
    }),
  );
}
