// What `import … from 'vscode'` gives the host suite when Vitest runs it.
import { SimulatedWindow } from './window';

export const simulated = new SimulatedWindow();

export const { commands, Uri, window, workspace } = simulated.vscode;
