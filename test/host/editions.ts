import { commands, languages, Position, window, workspace } from 'vscode';
import {
  APPENDIX,
  call,
  editorTest,
  eventually,
  expect,
  files,
  inFolder,
  read,
  refuse,
  succeed,
  test,
  write,
} from './harness';

const edition = (...pegs) => JSON.stringify({ version: 1, lab: 'greenfoot', rows: 10, pegs }, null, 2);
const RED = { name: 'Red', letter: 'r' };

editorTest('New Lab writes the starter of an edition, with its unsaved edits', async () => {
  await write('term/mastermind.json', edition(RED, { name: 'Pig', letter: '7' }));
  const editor = await window.showTextDocument(inFolder('term/mastermind.json'));
  await editor.edit((edit) => edit.insert(new Position(1, 0), '  "title": "Unsaved",\n'));
  await succeed('newLab', { assignment: editor.document.uri, folder: inFolder('spring') });
  expect(await read('spring/mastermind.json')).to.equal(editor.document.getText());
  expect(await read('spring/TASKS.md')).to.match(/^# Unsaved\n[^]*In rows 1 to 10/);
  expect(await read('spring/MastermindWorld.java')).to.contain("RED = 'r', PIG = '7'");
  for (const name of ['red', 'pig']) expect(await read(`spring/images/${name}.png`)).to.match(/^.PNG/);
  await editor.document.save();
  await commands.executeCommand('workbench.action.closeAllEditors');
});

test('New Lab refuses a bad edition, and writes nothing', async () => {
  const wanted = { assignment: inFolder('autumn.json'), folder: inFolder('autumn') };
  await refuse('newLab', wanted, /There is no autumn.json/);
  await write('autumn.json', edition(RED));
  await refuse('newLab', wanted, /autumn.json, line 5: pegs has to be a list of 2 to 10/);
  await write('autumn.json', edition(RED, { name: 'Kiwi', letter: 'k', picture: 'kiwi.png' }));
  await refuse('newLab', { ...wanted, lab: 'console' }, /of the greenfoot lab, not of console/);
  await refuse('newLab', wanted, /kiwi.png is missing/);
  await refuse('newLab', { assignment: 'autumn.json' }, /is not a Uri/);
  expect(await files()).not.to.include('autumn');
});

editorTest('a conflict in an open mastermind.json becomes a diagnostic', async () => {
  await write('clash/mastermind.json', edition(RED, { name: 'Rose', letter: 'r' }));
  const { uri } = await workspace.openTextDocument(inFolder('clash/mastermind.json'));
  await eventually(() => {
    const found = languages.getDiagnostics(uri).map(({ range, message }) => `${range.start.line} ${message}`);
    expect(found).to.deep.equal(['11 “r” is used twice.']);
  });
});

test('in a lab of another shape, save.txt and highscore.txt are the student’s own', async () => {
  await write('mastermind.json', '{ "version": 1, "lab": "greenfoot", "rows": 8 }');
  await write('save.txt', APPENDIX);
  await write('highscore.txt', '1 0 0');
  await succeed('newGame', { secret: 'ppp' });
  await succeed('guess', 'ppp');
  expect((await succeed('showScore')).score).to.equal(9);
  await refuse('updateHighscores', undefined, /belongs to the lab/);
  // No dialog can be shown here, which counts as a no.
  expect((await call('save')).ok).to.equal(false);
  expect([await read('save.txt'), await read('highscore.txt')]).to.deep.equal([APPENDIX, '1 0 0']);
});
