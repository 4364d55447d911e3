import { expect, expectAccessible, test } from './fixtures.mjs';

test('the ending offers to record the score, and two windows share the top three', async ({ editor }) => {
  const scores = () => editor.read('highscore.txt').trim();
  editor.write('highscore.txt', '6 3 2');
  await editor.newGame('wde');
  await editor.play('wde');
  await expect(editor.button('Record Score')).toBeVisible();
  await expectAccessible(editor.board);
  await editor.screenshot('record-score');
  await editor.button('Record Score').click();
  await expect(editor.button('Record Score')).toHaveCount(0);
  await editor.button('Save').click();
  await expect(editor.board.getByText('Saved to save.txt.')).toBeVisible();
  expect(scores()).toBe('9 6 3');

  const other = await editor.secondWindow();
  await other.mastermind('Load');
  await expect(other.board.getByRole('heading', { name: 'You win on row 1!' })).toBeVisible();
  await other.mastermind('Update High Scores');
  await expect(other.board.getByText('High scores: 9, 6, 3.')).toBeVisible();

  editor.write('highscore.txt', '0 0 0');
  await other.newGame('wde');
  await other.play('dwe');
  await editor.page.bringToFront();
  await editor.newGame('wde');
  await editor.play('ede');
  await Promise.all([editor, other].map((window) => window.button('Show Score').dispatchEvent('click')));
  await expect.poll(scores).toBe('6 5 0');

  // One challenge has one state: the secret that Give Up shows in one window wins nothing in the other.
  for (const window of [editor, other]) {
    await window.page.bringToFront();
    await window.mastermind('New Game With…');
    await window.pick('A game code…');
    await window.answer('Game code', 'C43Z-TNWP-Z28P');
    await expect(window.board.locator('.mode')).toHaveText('Challenge');
  }
  await other.mastermind('Give Up');
  await expect(other.board.getByRole('heading', { name: 'You gave up.' })).toBeVisible();
  await editor.page.bringToFront();
  await editor.cell(0, 1).click();
  await editor.page.keyboard.type('1236\n');
  await expect(editor.board.getByRole('heading', { name: 'You gave up.' })).toBeVisible();
  await other.page.close();
});
