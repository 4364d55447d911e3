import { commands, languages, Position, window, workspace } from 'vscode';
import {
  APPENDIX,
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

const FRUIT = {
  version: 1,
  lab: 'greenfoot',
  length: 4,
  rows: 5,
  pegs: ['Apple', 'Grape', 'Kiwi'].map((name) => ({ name, letter: name.charAt(0).toLowerCase() })),
  score: { exact: 5, misplaced: 2, message: '{score} points' },
  highscores: 2,
};
const writeEdition = (changes = {}) => write('mastermind.json', JSON.stringify({ ...FRUIT, ...changes }));

editorTest('a folder’s edition is played, scored, saved and loaded', async () => {
  await writeEdition();
  await write('highscore.txt', '13 7');
  await succeed('newGame', { secret: 'agka' });
  await succeed('guess', 'apple kiwi grape apple');
  expect(await succeed('showScore')).to.include({ score: 14, message: '14 points' });
  expect(await read('highscore.txt')).to.equal('14 13\n');
  await succeed('save');
  const saved = await read('save.txt');
  expect(saved.trim().split('\n'))
    .to.have.length(1 + 9 * 6)
    .and.include.members(['agka', 'k 1 1', 'y 8 1']);
  await write('save.txt', saved.replace('agka', 'akga'));
  await succeed('load');
  await succeed('niceJudge', 1);
  expect((await succeed('showScore')).score).to.equal(20);
  await refuse('copyGameCode', undefined, /no game codes/);
});

test('the three judges, the cheats and the coach work in an edition', async () => {
  await writeEdition();
  await succeed('newGame', { secret: 'agka' });
  expect(await succeed('hint')).to.include({ remaining: 81 });
  await succeed('cheat', { x: 3, y: 1 });
  await succeed('superCheat', 2);
  for (const judge of ['judgeRow', 'friendJudge', 'niceJudge']) await succeed(judge, 2);
  expect((await succeed('showScore')).score).to.equal(20);
  await succeed('save');
  expect((await read('save.txt')).split('\n')).to.include.members(['a 3 1', 'g 1 2', 'k 2 2']);
});

test('the animal game still opens beside an edition, and leaves its high scores alone', async () => {
  await writeEdition();
  await write('highscore.txt', '13 7');
  await write('animals.txt', APPENDIX);
  await succeed('load', inFolder('animals.txt'));
  expect((await succeed('showScore')).score).to.equal(9);
  await refuse('updateHighscores', undefined, /other rules/);
  expect(await read('highscore.txt')).to.equal('13 7');
});

test('a mistake in the edition is named, and the game goes on by the rules that it began with', async () => {
  await writeEdition();
  await succeed('newGame', { assignment: inFolder('mastermind.json'), secret: 'aaaa' });
  await writeEdition({ length: 40 });
  await refuse('newGame', undefined, /mastermind.json.*length/);
  await succeed('guess', 'aaag');
  await workspace.fs.delete(inFolder('mastermind.json'));
  await refuse('newGame', { rules: 'edition' }, /no mastermind.json/);
});

test('a console edition is a colour game with its own words', async () => {
  await write('mastermind.json', '{ "version": 1, "lab": "console", "length": 3, "pegs": ["sun", "moon", "star"] }');
  await succeed('newGame', { secret: 'moon sun sun' });
  await succeed('guess', 'sun moon sun');
  await succeed('save');
  expect(await read('save.txt')).to.equal('mastermind format 1\nrules edition\nsecret 211\nrow 1 121 bww nice\n');
  await succeed('load');
  await refuse('guess', 'red red red', /not a peg in this game; use 1 sun, 2 moon, 3 star/);
});
