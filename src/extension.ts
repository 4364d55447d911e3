import type { ExtensionContext } from 'vscode';
import { nodeThread } from './host/coach/nodeThread';
import { writeAtomically } from './host/files/atomicWrite';
import { javaRunner } from './host/labs/java/runner';
import { start } from './host/start';

export function activate(context: ExtensionContext): void {
  start(context, {
    atomicWriter: (uri) => (uri.scheme === 'file' ? (bytes) => writeAtomically(uri.fsPath, bytes) : undefined),
    startSolver: nodeThread(context.asAbsolutePath('dist/solver.js')),
    runJava: javaRunner(context.asAbsolutePath('media/labs/kit')),
  });
}
