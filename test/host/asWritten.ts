import { commands, languages, Range, window, workspace } from 'vscode';
import { call, editorTest, eventually, expect, inFolder, read, refuse, succeed, test, write } from './harness';

const PREPARED = 'pwd\nw 0 1\nw 1 1\nw 2 1\no 4 1\n';
const closeAll = () => commands.executeCommand('workbench.action.closeAllEditors');

test('a prepared position opens as written after its game was given up and saved', async () => {
  await succeed('newGame', { secret: 'pwd' });
  await succeed('guess', 'www');
  await succeed('save', inFolder('prepared.txt'));
  await write('copy.txt', await read('prepared.txt'));
  await succeed('load', inFolder('copy.txt'));
  await succeed('giveUp');
  await succeed('save');
  expect(await read('save.txt')).to.equal(await read('copy.txt'));
  expect((await succeed('load')).message).to.contain('was over when it was saved');
  expect((await succeed('load', inFolder('copy.txt'))).message).to.equal('Loaded copy.txt.');
  await refuse('copyResult', undefined, /comes after the game/);
  await succeed('guess', 'pwd');
  expect((await succeed('copyResult')).text).to.contain('Solved in 2 tries');
});

test('Save keeps comments on its own position, and not those on another', async () => {
  await succeed('newGame', { secret: 'eee' });
  await succeed('guess', 'dde');
  await succeed('save');
  await write('save.txt', `# mine\n${await read('save.txt')}`);
  await succeed('guess', 'ppe');
  await succeed('save');
  expect(await read('save.txt')).to.contain('# mine');
  await write('save.txt', `# theirs\n${PREPARED}`);
  await succeed('save');
  expect(await read('save.txt'))
    .to.match(/^eee\n/)
    .and.not.contain('#');
});

editorTest('Restore acts on the file being edited, and brings a deleted one back as it was last saved', async () => {
  await write('gone.txt', PREPARED);
  await succeed('newGame', { secret: 'ddd' });
  await succeed('save', inFolder('gone.txt'));
  const saved = await read('gone.txt');
  await write('never-saved.txt', PREPARED);
  await window.showTextDocument(inFolder('never-saved.txt'));
  expect(await call('restorePreviousSave')).to.deep.include({ ok: false });
  expect(await read('gone.txt')).to.equal(saved);
  await closeAll();
  await workspace.fs.delete(inFolder('gone.txt'));
  await succeed('restorePreviousSave');
  expect(await read('gone.txt')).to.equal(saved);
});

test('a puzzle is saved without its wrong tries, and holds one place', async () => {
  const { clues } = await succeed('newPuzzle', { rules: 'animals', level: 1, seed: 3 });
  await succeed('save', inFolder('set.txt'));
  await succeed('guess', clues[0].guess);
  await succeed('save', inFolder('tried.txt'));
  expect(await read('tried.txt')).to.equal(await read('set.txt'));
  await refuse('friendJudge', 1, /one of the puzzle’s clues/);
  const { highscores } = await succeed('updateHighscores');
  await succeed('load', inFolder('set.txt'));
  await succeed('guess', clues[0].guess);
  expect((await succeed('updateHighscores')).highscores).to.deep.equal(highscores);
});

test('a copy of a won save takes no second place, with a comment or without', async () => {
  await succeed('newGame', { secret: 'epe' });
  await succeed('guess', 'epe');
  await succeed('showScore');
  await succeed('save');
  for (const comment of ['', '# won\n']) {
    await write('won.txt', comment + (await read('save.txt')));
    await succeed('load', inFolder('won.txt'));
    expect((await succeed('updateHighscores')).highscores).to.deep.equal([9, 0, 0]);
  }
});

editorTest('a changed secret gets one hint, whose quick fix judges all rows again', async () => {
  const uri = inFolder('changed.txt');
  await write(
    'changed.txt',
    'mastermind format 1\nrules animals\nsecret www\nrow 1 wwd o.. nice\nrow 2 dww oo. judge\n',
  );
  const { document } = await window.showTextDocument(uri);
  const onSecret = () => languages.getDiagnostics(uri).filter(({ range }) => range.start.line === 2);
  await eventually(() => expect(onSecret()).to.have.length(1));
  const [fix] = await commands.executeCommand('vscode.executeCodeActionProvider', uri, new Range(2, 8, 2, 8));
  expect(fix.title).to.equal('Judge all rows again');
  await workspace.applyEdit(fix.edit);
  await eventually(() => expect(languages.getDiagnostics(uri)).to.be.empty);
  await document.save();
  await closeAll();
});

test('a position whose game was given up later is a new attempt, with a result of its own', async () => {
  await succeed('newGame', { secret: 'pdd' });
  await succeed('guess', 'ppp');
  await succeed('save', inFolder('lesson.txt'));
  await succeed('giveUp');
  await succeed('load', inFolder('lesson.txt'));
  await succeed('guess', 'pdd');
  expect((await succeed('copyResult')).text).to.match(/Solved in 2 tries[^]*ak(e|ing).back/i);
});

test('Save keeps the form of the file that the game was loaded from', async () => {
  const text = 'mastermind format 1\nrules animals\nsecret wde\nrow 1 wpp o.. judge\n';
  await write('rows.txt', text);
  await succeed('load', inFolder('rows.txt'));
  await succeed('save', inFolder('rows.txt'));
  expect(await read('rows.txt')).to.equal(text);
});

test('a puzzle with a gap starts after its clues, and Save keeps its hint', async () => {
  const clues = 'row 1 wwd oo. nice\nrow 3 wwe oo. nice\nrow 4 ppp o.. judge\n';
  const text = `mastermind format 1\nrules animals\nsecret ?\n${clues}# Start like this.\nrow 5 w..\n`;
  await write('gap.txt', text);
  await succeed('load', inFolder('gap.txt'));
  await succeed('guess', 'eee');
  await succeed('save', inFolder('gap.txt'));
  expect(await read('gap.txt')).to.equal(text);
});

editorTest('Restore with highscore.txt in front acts on the save', async () => {
  await succeed('newGame', { secret: 'www' });
  await succeed('save');
  await succeed('newGame', { secret: 'ddd' });
  await succeed('save');
  await write('highscore.txt', '3 2 1');
  await window.showTextDocument(inFolder('highscore.txt'));
  await succeed('restorePreviousSave');
  expect(await read('save.txt')).to.match(/^www/);
  await closeAll();
});
