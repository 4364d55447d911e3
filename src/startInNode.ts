import { availableParallelism } from 'node:os';
import type { ExtensionContext } from 'vscode';
import { nodeThread } from './host/coach/nodeThread';
import { writeAtomically } from './disk/atomicWrite';
import { withLock } from './disk/lock';
import { labFeatures } from './host/labFeatures';
import { start } from './host/start';
import type { Features } from './host/wake';

/** The Node host's features, in a bundle of their own that activation does not have to load. */
export const startInNode = (context: ExtensionContext): Promise<Features> =>
  start(context, {
    atomicWriter: (uri) => (uri.scheme === 'file' ? (bytes) => writeAtomically(uri.fsPath, bytes) : undefined),
    withLock,
    startSolver: nodeThread(context.asAbsolutePath('dist/solver.js')),
    cores: availableParallelism(),
    labFeatures,
  });
