// What `import … from 'vscode'` gives the host suite when Vitest runs it.
import { SimulatedWindow } from './window';

export const { commands, Uri, window, workspace } = new SimulatedWindow().vscode;
