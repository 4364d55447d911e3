import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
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
