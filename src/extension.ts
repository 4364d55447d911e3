import type { ExtensionContext } from 'vscode';
import { writeAtomically } from './host/files/atomicWrite';
import { start } from './host/start';

export function activate(context: ExtensionContext): void {
  start(context, {
    atomicWriter: (uri) => (uri.scheme === 'file' ? (bytes) => writeAtomically(uri.fsPath, bytes) : undefined),
  });
}
