import type { ExtensionContext } from 'vscode';
import { nodeThread } from './host/coach/nodeThread';
import { writeAtomically } from './host/files/atomicWrite';
import { javaChecker } from './host/labs/java/checker';
import { start } from './host/start';

export function activate(context: ExtensionContext): void {
  start(context, {
    atomicWriter: (uri) => (uri.scheme === 'file' ? (bytes) => writeAtomically(uri.fsPath, bytes) : undefined),
    startSolver: nodeThread(context.asAbsolutePath('dist/solver.js')),
    openChecker: javaChecker(context.asAbsolutePath('media/labs')),
  });
}
