import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { closeWindows, SimulatedWindow, soon } from '../simulated/window';

afterEach(closeWindows);

it('asks once which of several folders keeps the files, and names it', async () => {
  const window = new SimulatedWindow(['first', 'second', 'third']);
  const filesIn = (folder) => readdirSync(join(window.home, folder)).sort();
  const expectView = (expected) => soon(() => expect(window.board.screen.view).toMatchObject(expected));
  window.write('first/notes.txt', 'Nothing to do with the game.');
  window.write('second/save.txt', readFileSync('test/fixtures/appendix-save.txt'));

  await window.run('save', undefined, 'second');
  await window.pressInToast('No game had been started', 'Restore Previous Save');
  await window.toast('second/save.txt is back');
  await window.run('load');
  await window.run('showScore');
  expect([filesIn('first'), filesIn('second')]).toEqual([['notes.txt'], ['highscore.txt', 'save.txt']]);

  await window.run('chooseFolder', undefined, 'first');
  await expectView({ highscores: [0, 0, 0] });
  window.write('first/highscore.txt', '6 3 2');
  await window.run('updateHighscores');
  await expectView({ notice: { text: expect.stringContaining('first/highscore.txt: 9, 6, 3.') } });

  await window.run('chooseFolder', undefined, 'second');
  await window.run('updateHighscores');
  await expectView({ notice: { text: expect.stringContaining('second/highscore.txt: 9, 0, 0.') } });
  expect(window.read('second/highscore.txt')).toBe('9 0 0\n');
});

it('shows the chosen folder’s high scores, however slowly the earlier folder’s are read', async () => {
  const window = new SimulatedWindow(['first', 'second']);
  const expectScores = (highscores) => soon(() => expect(window.board.screen.view).toMatchObject({ highscores }));
  window.write('first/highscore.txt', '6 3 2');
  window.write('second/highscore.txt', '9 8 7');
  await window.run('newGame');
  const { fs } = window.vscode.workspace;
  const { readFile } = fs;
  let finishReading;
  const slowReading = vi.spyOn(fs, 'readFile').mockImplementation(async (uri) => {
    const bytes = await readFile(uri);
    if (uri.path.endsWith('first/highscore.txt')) await new Promise((resume) => (finishReading = resume));
    return bytes;
  });
  onTestFinished(() => slowReading.mockRestore());

  await window.run('chooseFolder', undefined, 'first');
  await soon(() => expect(finishReading).toBeDefined());
  await window.run('chooseFolder', undefined, 'second');
  await expectScores([9, 8, 7]);
  finishReading();
  await pause(300);
  await expectScores([9, 8, 7]);
});
