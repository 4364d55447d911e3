import { Uri, type ExtensionContext } from 'vscode';
import { browserThread } from './host/coach/browserThread';
import { noJava } from './host/labs/noJava';
import { wakeOnDemand } from './host/wake';

declare const navigator: {
  hardwareConcurrency: number;
  locks: { request<T>(name: string, work: () => Promise<T>): Promise<T> };
};

export function activate(context: ExtensionContext): void {
  wakeOnDemand(context, async () =>
    (await import('./host/start')).start(context, {
      atomicWriter: () => undefined,
      withLock: (name, work) => navigator.locks.request(name, work),
      cores: navigator.hardwareConcurrency,
      labFeatures: noJava,
      startSolver: browserThread(Uri.joinPath(context.extensionUri, 'dist/solver.browser.js')),
    }),
  );
}
