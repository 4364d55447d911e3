import { call, editorTest, expect, refuse, succeed, test, write } from './harness';

editorTest('hints win a classic game in five guesses, starting with 1122', async () => {
  await succeed('newGame', { rules: 'classic', secret: '6325' });
  expect(await succeed('hint')).to.deep.equal({ guess: '1122', remaining: 1296 });
  await refuse('reviewGame', undefined, /comes after the game/);
  for (let guess; guess !== '6325';) {
    ({ guess } = await succeed('hint'));
    expect((await succeed('guess', guess)).row).to.be.at.most(5);
  }
  expect((await succeed('reviewGame')).message).to.match(/With help: .*a hint/);
});

test('a hint names conflicting rows, and is dropped when the board changes', async () => {
  await write('save.txt', 'wde\nw01 w11 w21 o41 o51 o61\nd02 d12 d22 o42 o52');
  await succeed('load');
  await refuse('hint', undefined, /rows 1, 2 contradict each other/);
  await succeed('newGame');
  const [late] = await Promise.all([call('hint'), call('guess', 'wde')]);
  expect(late.message).to.match(/board changed/);
});

editorTest('Compare Strategies gives totals, and refuses what would take too long', async () => {
  const classic = { pegs: 4, colors: 6, judge: 'nice' };
  expect(await succeed('compareStrategies', { ...classic, strategy: 'minimax' })).to.include({ total: 5801, worst: 5 });
  expect(await succeed('compareStrategies', { pegs: 3, colors: 4, judge: 'friend', strategy: 'optimal' })).to.include({
    total: 181,
  });
  await refuse('compareStrategies', { pegs: 5, colors: 8, judge: 'nice', strategy: 'optimal' }, /would take minutes/);
  await refuse('compareStrategies', { ...classic, strategy: 'luck' }, /“luck” is not a strategy/);
});

test('a review rates each try by what it could be expected to leave, and by what it left', async () => {
  await succeed('newGame', { rules: { pegs: 2, colors: 3 }, secret: '12' });
  await succeed('chooseJudge', 'nice');
  await succeed('guess', '11');
  await succeed('guess', '12');
  // Of 9 codes, 11 leaves 32/9 on average and the best guess 22/9: skill ln(90/41) / ln(90/31), luck 4/9.
  // Of the 4 left, 12 is a best guess: skill 1, luck 7/8.
  expect((await succeed('reviewGame')).message).to.equal('Over the game: skill 87%, luck 66%. No help.');
});
