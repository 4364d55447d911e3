import { Range, window, workspace } from 'vscode';
import CLASSIC_SAVE from '../fixtures/classic-v1.txt?raw';
import {
  APPENDIX,
  call,
  editorTest,
  expect,
  files,
  inFolder,
  read,
  refuse,
  snapshot,
  succeed,
  test,
  write,
} from './harness';

editorTest('the handout’s save loads, scores 9, enters the top three and saves the same bytes', async () => {
  await write('save.txt', APPENDIX);
  await write('highscore.txt', '6 3 2');
  await succeed('load');
  expect(await succeed('showScore')).to.deep.include({
    score: 9,
    message: 'You scored 9! Excellent!',
    rowScores: [9, 5, 5, 0, 2, 1, 6],
  });
  expect(await succeed('updateHighscores')).to.deep.equal({ highscores: [9, 6, 3] });
  expect(await read('highscore.txt')).to.equal('9 6 3\n');
  await workspace.fs.delete(inFolder('save.txt'));
  await succeed('save');
  expect([await read('save.txt'), await files()]).to.deep.equal([APPENDIX, ['highscore.txt', 'save.txt']]);
});

test('a game holds one place, and a low score does not rewrite the file', async () => {
  await write('highscore.txt', '2, 6, 3');
  await succeed('newGame', { secret: 'wde' });
  await succeed('guess', 'eep');
  await succeed('showScore');
  expect(await read('highscore.txt')).to.equal('2, 6, 3');
  await succeed('guess', 'dwe');
  expect((await succeed('updateHighscores')).highscores).to.deep.equal([6, 5, 3]);
  await succeed('guess', 'wde');
  expect((await succeed('updateHighscores')).highscores).to.deep.equal([9, 6, 3]);
});

test('a strange highscore.txt is never overwritten, and the score still shows', async () => {
  await write('highscore.txt', 'Ada 9');
  await succeed('newGame', { secret: 'wde' });
  await succeed('guess', 'wde');
  expect((await succeed('showScore')).score).to.equal(9);
  await refuse('updateHighscores', undefined, /line 1: “Ada” is not a score/);
  expect(await read('highscore.txt')).to.equal('Ada 9');
});

test('Load refuses with the cause, and can be undone when it works', async () => {
  await succeed('newGame');
  const before = await snapshot();
  await refuse('load', undefined, /There is no save.txt/);
  await write('save.txt', 'wde\nk 0 1\nw 0 9\n');
  await refuse('load', undefined, /line 2: Unknown letter “k”.*line 3: Cell 0 9 is off the board/);
  await write('save.txt', 'x'.repeat(1024 * 1024 + 1));
  await refuse('load', undefined, /over 1 MiB/);
  await write(
    'save.txt',
    new Uint8Array([0xff, 0xfe, ...[...'wde\r\nw 0 1'].flatMap((letter) => [letter.charCodeAt(0), 0])]),
  );
  expect(await succeed('load')).to.deep.equal({
    missing: 55,
    message: 'Loaded save.txt. 55 of the 56 cells are missing and count as empty.',
  });
  await succeed('undo');
  expect(await snapshot()).to.equal(before);
});

editorTest('a folder named save.txt is refused and kept', async () => {
  await write('save.txt/notes', 'mine');
  await refuse('save', undefined, /is a folder/);
  await refuse('load', undefined, /is a folder/);
  expect(await read('save.txt/notes')).to.equal('mine');
});

editorTest('Load takes unsaved edits, from any file', async () => {
  await write('week 3.txt', APPENDIX);
  const editor = await window.showTextDocument(inFolder('week 3.txt'));
  await editor.edit((edit) => edit.replace(new Range(0, 0, 0, 3), 'ppp'));
  await succeed('load', inFolder('week 3.txt'));
  expect(await snapshot()).to.equal(APPENDIX.replace('wde', 'ppp'));
  await window.showTextDocument(editor.document, editor.viewColumn);
});

test('Save does not replace another program’s file unasked', async () => {
  await write('save.txt', 'level=3');
  await refuse('save', undefined, /Cancelled/);
  expect(await read('save.txt')).to.equal('level=3');
});

test('Restore Previous Save walks back through what Save replaced, and comes round', async () => {
  const file = inFolder('restore.txt');
  const byHand = '# my position\r\nPWD\r\n';
  await refuse('restorePreviousSave', file, /no previous save/);
  await write('restore.txt', byHand);
  for (const secret of ['www', 'ddd', 'ddd']) {
    await succeed('newGame', { secret });
    await succeed('save', file);
  }
  const restored = [];
  for (let step = 0; step < 3; step++) {
    await succeed('restorePreviousSave', file);
    restored.push((await read('restore.txt')).replace(/\nj 0 0[^]*/, ''));
  }
  expect([restored, await files()]).to.deep.equal([['www', byHand, 'ddd'], ['restore.txt']]);
});

test('Restore Previous Save finds save.txt after a save elsewhere', async () => {
  await write('save.txt', 'pwd # mine');
  await succeed('save');
  await succeed('saveAs', inFolder('position.txt'));
  await succeed('restorePreviousSave');
  expect(await read('save.txt')).to.equal('pwd # mine');
});

test('what a restore sets aside outlives older backups', async () => {
  const file = inFolder('many.txt');
  const saveWith = async (secret) => {
    await succeed('newGame', { rules: 'classic', secret });
    await succeed('save', file);
  };
  for (let count = 0; count < 21; count++) await saveWith(`11${(count % 6) + 1}${Math.floor(count / 6) + 1}`);
  await saveWith('6666');
  await succeed('restorePreviousSave', file);
  await saveWith('5555');
  const seen = [];
  for (let count = 0; count < 20; count++) {
    await succeed('restorePreviousSave', file);
    seen.push(await read('many.txt'));
  }
  expect(seen.join()).to.contain('secret 6666').and.not.contain('secret 1111');
});

editorTest('commands fired together take their turns', async () => {
  const secrets = ['www', 'ddd', 'ppp', 'eee'];
  const results = await Promise.all(
    secrets.flatMap((secret) => [
      call('newGame', { secret }),
      call('guess', secret),
      call('save'),
      call('save', inFolder(`${secret}.txt`)),
      call('showScore'),
    ]),
  );
  expect(results.filter(({ ok }) => !ok)).to.deep.equal([]);
  for (const secret of secrets) expect((await read(`${secret}.txt`)).slice(0, 3)).to.equal(secret);
  expect([await read('save.txt'), await read('highscore.txt')]).to.deep.equal([await read('eee.txt'), '9 9 9\n']);
});

test('a finished classic game keeps its rows, judges and tries', async () => {
  await write('save.txt', CLASSIC_SAVE);
  await succeed('load');
  expect([await snapshot(), (await succeed('showScore')).score]).to.deep.equal([CLASSIC_SAVE, 4]);
});
