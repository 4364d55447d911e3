import { workspace, WorkspaceEdit } from 'vscode';
import { editorTest, expect, inFolder, read, refuse, succeed, test, write } from './harness';

const SIX_WRONG = ['ppp', 'www', 'ddd', 'eee', 'wpp', 'pdp'];

async function play(secret, ...guesses) {
  await succeed('newGame', { secret });
  for (const guess of guesses) await succeed('guess', guess);
}

async function saveAndLoad(file?) {
  await succeed('save', file);
  await succeed('newGame');
  await succeed('load', file);
}

/** Who judged a row shows in what a hint makes of it, and whether the game is over in Give Up. */
const codesLeft = async () => (await succeed('hint')).remaining;
const recorded = async () => (await succeed('showScore')) && (await read('highscore.txt')).trim();

async function rename(from, to) {
  const edit = new WorkspaceEdit();
  edit.renameFile(inFolder(from), inFolder(to));
  expect(await workspace.applyEdit(edit)).to.equal(true);
}

test('a last row that was typed but not judged comes back unjudged', async () => {
  await play('wde', ...SIX_WRONG);
  await succeed('placePegs', { row: 7, pegs: 'dew' });
  await saveAndLoad(inFolder('unjudged.txt'));
  await refuse('reviewGame', undefined, /comes after the game/);

  // The same 57 lines in another file are another game.
  await succeed('judgeRow', 7);
  await saveAndLoad(inFolder('lost.txt'));
  await refuse('giveUp', undefined, /already over/);
  expect(await read('lost.txt')).to.equal(await read('unjudged.txt'));
  await succeed('load', inFolder('unjudged.txt'));
  await succeed('giveUp');
});

test('Save and Load keep the judges, rows that earned nothing, and Give Up', async () => {
  await play('wde', 'wpp', 'ppp');
  const left = await codesLeft();
  await saveAndLoad();
  expect(await codesLeft()).to.equal(left);
  await write('elsewhere.txt', `${await read('save.txt')}# a copy with a comment`);
  await succeed('load', inFolder('elsewhere.txt'));
  expect(await codesLeft()).to.equal(left);

  await succeed('load');
  await succeed('giveUp');
  await succeed('save');
  await write('save.txt', (await read('save.txt')).replaceAll('\n', '\r\n'));
  await succeed('load');
  await refuse('giveUp', undefined, /already over/);
});

test('one game holds one place, also after Save and Load, a comment, Restart and another’s score', async () => {
  await write('highscore.txt', '6 3 2');
  await play('pde', 'pde');
  expect(await recorded()).to.equal('9 6 3');
  for (let round = 0; round < 2; round++) {
    await saveAndLoad();
    expect(await recorded()).to.equal('9 6 3');
  }
  await write('save.txt', `# my win\n${await read('save.txt')}`);
  await succeed('load');
  expect(await recorded()).to.equal('9 6 3');
  await write('highscore.txt', '9 7 6');
  await succeed('restart');
  await succeed('guess', 'pde');
  expect(await recorded()).to.equal('9 7 6');
  await write('highscore.txt', '1 0 0');
  expect(await recorded()).to.equal('9 1 0');
});

test('a prepared position that is loaded twice holds one place', async () => {
  await write('highscore.txt', '6 3 2');
  await write('save.txt', 'eee\ne01 e11 e21 o41 o51 o61');
  for (let round = 0; round < 2; round++) {
    await succeed('load');
    expect(await recorded()).to.equal('9 6 3');
  }
});

test('what is scored once the secret has been shown is not recorded', async () => {
  await write('highscore.txt', '6 3 2');
  await play('wde', ...SIX_WRONG, 'dwe');
  await succeed('placePegs', { row: 7, pegs: 'wde' });
  await succeed('niceJudge', 7);
  expect([(await succeed('showScore')).score, await recorded()]).to.deep.equal([9, '6 5 3']);

  await play('epw');
  await succeed('giveUp');
  await succeed('undo');
  await succeed('restart');
  await succeed('guess', 'epw');
  await saveAndLoad();
  expect(await recorded()).to.equal('6 5 3');
});

test('recording keeps a name with its score, in any encoding', async () => {
  const bytes = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  await write('highscore.txt', bytes('6 # \xd5\xc5\xc8\xfd\r\n3 # Jos\xe9\r\n2\r\n'));
  await play('wde', 'wde');
  await succeed('updateHighscores');
  expect([...(await workspace.fs.readFile(inFolder('highscore.txt')))]).to.deep.equal([
    ...bytes('9\n6 # \xd5\xc5\xc8\xfd\n3 # Jos\xe9\n'),
  ]);
});

test('comments survive a Save of their own game, and 25 other saves leave them in a backup', async () => {
  const [file, prepared] = [inFolder('prepared.txt'), '# Week 3\nwde # tell no one\n'];
  await write('prepared.txt', prepared);
  await succeed('load', file);
  await succeed('guess', 'dwe');
  await succeed('save', file);
  expect(await read('prepared.txt')).to.match(/^# Week 3\nwde # tell no one\nj 0 0\nd 0 1\n/);
  for (let count = 0; count < 25; count++) {
    await succeed('newGame', { rules: { pegs: 2, colors: 2, rows: count + 1 } });
    await succeed('save', file);
  }
  const seen = [];
  for (let count = 0; count < 22; count++) {
    await succeed('restorePreviousSave', file);
    seen.push(await read('prepared.txt'));
  }
  expect([seen.indexOf(prepared), new Set(seen).size]).to.deep.equal([20, 22]);
});

editorTest('backups and comments follow a renamed file or folder', async () => {
  await write('week/first.txt', 'pwd # mine');
  await succeed('load', inFolder('week/first.txt'));
  await succeed('save', inFolder('week/first.txt'));
  await rename('week/first.txt', 'week/second.txt');
  await succeed('restorePreviousSave');
  expect(await read('week/second.txt')).to.equal('pwd # mine');
  await succeed('save', inFolder('week/second.txt'));
  expect(await read('week/second.txt')).to.match(/^pwd # mine\nj 0 0\n/);
  await rename('week', 'term');
  await succeed('restorePreviousSave', inFolder('term/second.txt'));
  expect(await read('term/second.txt')).to.equal('pwd # mine');
});

test('a file that cannot be decoded is refused with the way out', async () => {
  await write('save.txt', new Uint8Array([0xff, 0xfe, 0, 0, ...[...'wde'].flatMap((c) => [c.charCodeAt(0), 0, 0, 0])]));
  await refuse('load', undefined, /line 1: .*save the file as UTF-8/);
});
