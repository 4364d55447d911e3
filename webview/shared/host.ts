import type { Intent } from '../../src/protocol';

const vscode = acquireVsCodeApi();

export const send = (intent: Intent): void => vscode.postMessage(intent);
