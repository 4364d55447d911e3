import { afterEach, expect, it } from 'vitest';
import { closeWindows, SimulatedWindow, soon } from '../simulated/window';

afterEach(closeWindows);

it.each([
  ['window.activeTerminal', ({ window }) => window.activeTerminal],
  ['vscode.tests', (vscode) => vscode.tests],
  ['command.vscode.executeHoverProvider', ({ commands }) => commands.executeCommand('vscode.executeHoverProvider')],
])('fails a test that needs %s, even if the error is caught', async (name, use) => {
  const window = new SimulatedWindow();
  await expect(async () => use(window.vscode)).rejects.toThrow(`has no ${name}.`);
  expect(() => window.close()).toThrow();
});

it('tells the board of a highscore.txt that something else has written', async () => {
  const window = new SimulatedWindow();
  await window.run('newGame');
  await soon(() => expect(window.board.screen.view.highscores).toEqual([0, 0, 0]));
  window.write('lesson/highscore.txt', '9 6 3');
  await soon(() => expect(window.board.screen.view.highscores).toEqual([9, 6, 3]));
});
