import { commands } from 'vscode';
import { call, expect, inFolder, read, refuse, succeed, test, write } from './harness';

test('help is noted in the score, the review and the result, and a finished game is counted once', async () => {
  const before = await succeed('showStatistics');
  await succeed('newGame', { rules: 'classic', secret: '6325' });
  await refuse('copyResult', undefined, /comes after the game/);
  await succeed('guess', '1111');
  await succeed('undo');
  await succeed('superCheat', 1);
  await succeed('niceJudge', 1);
  await succeed('undo');
  await succeed('niceJudge', 1);
  expect((await succeed('showScore')).help).to.deep.equal(['takeBack', 'cheat']);
  expect((await succeed('reviewGame')).message).to.contain('With help: a take-back, a cheat.');
  expect((await succeed('copyResult')).text)
    .to.contain('With help')
    .and.not.to.contain('6325');
  expect(await succeed('showStatistics')).to.include({ played: before.played + 1, won: before.won + 1 });
  await commands.executeCommand('workbench.action.closeAllEditors');
});

test('a challenge refuses all help, and its code resumes it', async () => {
  await succeed('newGame', { rules: 'classic', secret: '6325', challenge: true });
  expect(await succeed('guess', '6235')).to.deep.equal({ row: 1, exact: 2, misplaced: 2 });
  const refused = {
    hint: undefined,
    youBeTheJudge: undefined,
    toggleCoach: undefined,
    explainRow: 1,
    superCheat: 2,
    undo: undefined,
    save: undefined,
    restart: undefined,
    clearBalloons: 1,
    friendJudge: 1,
    chooseJudge: 'judge',
  };
  for (const [id, argument] of Object.entries(refused))
    expect((await call(id, argument)).message, id).to.match(/challenge/);
  const { code } = await succeed('copyGameCode');
  await succeed('newGame');
  await succeed('newGame', { code });
  expect(await succeed('guess', '6325')).to.include({ row: 2, exact: 4 });
  expect((await succeed('copyResult')).text).to.match(/Challenge[^]*2 tries[^]*No help/);
});

test('a finished challenge rests, and another go is practice by its name or by its pasted result', async () => {
  await succeed('newGame', { secret: 'wde', challenge: true });
  expect((await call('playForPractice')).message).to.match(/Only a finished challenge/);
  await succeed('guess', 'wde');
  const { text } = await succeed('copyResult');
  for (const id of ['undo', 'restart', 'clearAllBalloons']) await refuse(id, undefined, /challenge is already over/);
  await refuse('guess', 'www', /challenge is already over/);
  const { played } = await succeed('showStatistics');
  for (const again of [() => succeed('playForPractice'), () => succeed('newGame', { code: text })]) {
    await again();
    await succeed('guess', 'wde');
    expect((await succeed('copyResult')).text).to.match(/for practice[^]*a look at the secret/);
  }
  expect(await succeed('showStatistics')).to.include({ played });
  await commands.executeCommand('workbench.action.closeAllEditors');
});

test('a custom game knows of its help after Save and Load, also from a copy with a comment', async () => {
  await succeed('newGame', { rules: { pegs: 3, colors: 5, rows: 6 }, secret: '123' });
  await succeed('cheat', { x: 0, y: 1 });
  await succeed('save');
  await write('copy.txt', `${await read('save.txt')}# Finish this one\n`);
  for (const file of ['save.txt', 'copy.txt']) {
    await succeed('newGame');
    await succeed('load', inFolder(file));
    expect((await succeed('showScore')).help, file).to.deep.equal(['cheat']);
  }
});

test('only the first attempt at today’s game counts, and an earlier day never does', async () => {
  const { played } = await succeed('showStatistics');
  await succeed('dailyGame', { date: '2020-02-02' });
  await succeed('giveUp');
  await succeed('dailyGame');
  await succeed('guess', '1111');
  expect((await call('copyGameCode')).message).to.match(/daily game has no code/);
  await succeed('newGame');
  await succeed('dailyGame');
  expect((await succeed('showScore')).score).to.equal(1);
  await commands.executeCommand('mastermind.giveUp');
  await succeed('dailyGame');
  await refuse('giveUp', undefined, /already over/);
  expect((await succeed('showStatistics')).played).to.equal(played + 1);
  await refuse('dailyGame', { date: '9999-01-01' }, /not out yet/);
  await refuse('dailyGame', { date: '2026-02-30' }, /not a date/);
  await commands.executeCommand('workbench.action.closeAllEditors');
});

test('a puzzle is saved without its secret, and a wrong answer is told why', async () => {
  const { clues } = await succeed('newPuzzle', { level: 2, seed: 7 });
  expect(clues[0]).to.deep.equal({ guess: '5644', exact: 1, misplaced: 1 });
  await succeed('save');
  expect(await read('save.txt'))
    .to.contain('secret ?')
    .and.not.to.contain('1345');
  await succeed('newGame');
  await succeed('load');
  expect((await succeed('guess', '1111')).message).to.match(/^Row 1 rules that out/);
  await succeed('guess', '1345');
  expect((await succeed('showScore')).message).to.equal('Solved in 2 tries!');
  await succeed('save');
  expect(await read('save.txt')).not.to.contain('1345');
  await succeed('restart');
  expect(await succeed('guess', '1345')).to.include({ row: clues.length + 1 });
  await refuse('newPuzzle', { level: 4 }, /not a level/);
});
