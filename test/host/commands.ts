import { commands, extensions, workspace } from 'vscode';
import { APPENDIX, call, editorTest, eventually, expect, files, refuse, snapshot, succeed, test } from './harness';

const lines = async () => (await snapshot()).split('\n');

test('commands work with no game and no board', async () => {
  expect(await call('undo')).to.deep.equal({ ok: false, message: 'There is nothing to undo.' });
  expect(await succeed('showScore')).to.deep.equal({
    score: 0,
    message: 'You scored 0! Get good!',
    rowScores: [0, 0, 0, 0, 0, 0, 0],
    help: [],
  });
  expect(await succeed('guess', 'wde')).to.include({ row: 1 });
  expect(await files()).to.deep.equal([]);
});

test('the three judges answer as the rules say', async () => {
  await succeed('newGame', { secret: 'wde' });
  await succeed('guess', 'Dolphin, wombat elephant');
  expect(await succeed('judgeRow', 1)).to.deep.equal({ exact: 1 });
  expect(await lines()).to.include.members(['o 4 1', 'x 5 1', 'x 6 1']);
  expect(await succeed('niceJudge', 1)).to.deep.equal({ exact: 1, misplaced: 2 });
  expect(await lines()).to.include.members(['o 4 1', 'y 5 1', 'y 6 1']);
  expect(await succeed('friendJudge', 1)).to.deep.equal({ exact: 1, misplaced: 2 });
  expect(await lines()).to.include.members(['y 4 1', 'y 5 1', 'o 6 1']);
});

test('the handout’s board can be played from commands alone', async () => {
  await succeed('newGame', { secret: 'wde' });
  const guesses = ['wde', 'dwe', 'wed', 'ppp', 'dwp', 'eep', 'ede'];
  for (const [index, pegs] of guesses.entries()) await succeed('placePegs', { row: index + 1, pegs });
  await succeed('judgeAllRows', 'nice');
  expect(await snapshot()).to.equal(APPENDIX);
  await refuse('guess', 'www', /No empty row/);
  await succeed('clearBalloons', 1);
  expect((await succeed('showScore')).rowScores).to.deep.equal([0, 5, 5, 0, 2, 1, 6]);
  await succeed('clearAllBalloons');
  expect(await snapshot()).to.equal(APPENDIX.replace(/[oy]/g, 'x'));
});

test('a judge judges the row he stands beside, and all rows names the unfinished', async () => {
  await succeed('newGame', { secret: 'wde' });
  await succeed('placePegs', { row: 2, pegs: 'ede' });
  await succeed('placePegs', { row: 5, pegs: '.d' });
  await refuse('judgeCurrentRow', 'friend', /FriendJudge is not beside a row/);
  await succeed('moveJudge', { judge: 'friend', row: 2 });
  expect(await succeed('judgeCurrentRow', 'friend')).to.deep.equal({ exact: 2, misplaced: 0 });
  expect(await lines()).to.include.members(['x 2 0', 'f 3 2', 'x 4 2', 'o 5 2', 'o 6 2']);
  const all = await succeed('judgeAllRows', 'judge');
  expect(all).to.deep.include({ judged: [2], unfinished: [5] });
  expect(all.message).to.match(/skipped: row 5/);
});

test('both cheats', async () => {
  await succeed('newGame', { secret: 'pwd' });
  await succeed('cheat', { x: 2, y: 3 });
  await refuse('cheat', { x: 2, y: 3 }, /already holds a peg/);
  await succeed('superCheat', 7);
  expect(await lines()).to.include.members(['x 1 3', 'd 2 3', 'p 0 7', 'w 1 7', 'd 2 7', 'c 3 0']);
});

test('bad arguments are refused with their cause', async () => {
  await succeed('newGame');
  for (const row of [0, 8, 1.5, NaN, 'two', {}, true]) await refuse('niceJudge', row, /is not a row on this board/);
  await refuse('judgeRow', 1, /^Row 1 is not full/);
  await refuse('guess', 'wdx', /“x” is not an animal/);
  await refuse('guess', ['w'], /is not a code/);
  await refuse('judgeAllRows', 'stern', /“stern” is not a judge/);
  await refuse('cheat', { x: 3, y: 1 }, /not a play cell/);
  await refuse('newGame', { secret: 'wd' }, /3 pegs, not 2/);
  await refuse('newGame', { rule: 'classic' }, /“rule” is not an option/);
  await refuse('newGame', 7, /give an object/);
  await refuse('newGame', { rules: { pegs: 5, colors: 4, repeats: false } }, /5 pegs cannot all differ/);
  await refuse('load', 'save.txt', /is not a Uri/);
});

test('New Game can be undone and redone', async () => {
  await succeed('newGame', { secret: 'wde' });
  await succeed('guess', 'dwe');
  const before = await snapshot();
  await succeed('newGame', { secret: 'ppp' });
  await succeed('undo');
  expect(await snapshot()).to.equal(before);
  await succeed('redo');
  expect((await lines())[0]).to.equal('ppp');
});

editorTest('the settings choose the judge and the rules', async () => {
  const settings = workspace.getConfiguration('mastermind');
  await settings.update('defaultJudge', 'judge', true);
  await settings.update('defaultRules', 'custom', true);
  await succeed('newGame', { secret: '12345' });
  await succeed('guess', '12354');
  expect(await lines()).to.include.members(['pegs 5', 'colors 8', 'rows 12', 'row 1 12354 bbb.. judge']);
  await settings.update('defaultJudge', undefined, true);
  await settings.update('defaultRules', undefined, true);
});

test('a colour game scores by tries and leaves highscore.txt alone', async () => {
  await succeed('newGame', { rules: 'classic', secret: 'white blue yellow black' });
  await succeed('guess', '1331');
  await succeed('guess', '6 3 2 5');
  expect(await succeed('showScore')).to.include({ score: 2, message: 'Solved in 2 tries!' });
  await refuse('updateHighscores', undefined, /Only a game with balloons/);
  expect(await files()).to.deep.equal([]);
});

test('a game code starts the same puzzle; Give Up reveals it and Restart replays it', async () => {
  await succeed('newGame', { rules: { pegs: 3, colors: 10, rows: 5, repeats: false }, secret: '015' });
  const fresh = await snapshot();
  const { code } = await succeed('copyGameCode');
  await succeed('newGame');
  await refuse('newGame', { code: code.slice(0, -1) }, /is not a game code/);
  await succeed('newGame', { code });
  await succeed('guess', '123');
  expect((await succeed('giveUp')).message).to.equal('You gave up. The secret was cyan, red, black.');
  await succeed('restart');
  expect(await snapshot()).to.equal(fresh);
});

editorTest('every contributed command answers, even to a senseless argument', async () => {
  for (const { command } of extensions.getExtension('local.mastermind').packageJSON.contributes.commands) {
    let result;
    commands.executeCommand(command, []).then((answer) => (result = answer));
    await eventually(async () => {
      await commands.executeCommand('workbench.action.closeQuickOpen');
      expect(result, command).to.include.keys('ok');
    });
    expect(result.message ?? '', command).not.to.contain('unexpectedly');
  }
  await commands.executeCommand('workbench.action.terminal.killAll');
  await commands.executeCommand('workbench.action.closeAllEditors');
});
