import { expect, expectAccessible, expectNoSidewaysScroll, resizeWebview, test } from './fixtures.mjs';

const coachOf = (editor) => editor.board.getByRole('complementary', { name: 'Coach' });

async function lookAt(editor, name) {
  await expectAccessible(editor.board);
  await expectNoSidewaysScroll(editor.board);
  await editor.screenshot(name);
}

test('the coach counts, warns, hints, explains and reviews', async ({ editor }) => {
  const coach = coachOf(editor);
  await editor.newGame('wde');
  await expect(coach).toHaveCount(0);
  await editor.button('Coach').click();
  await expect(coach.getByRole('heading', { name: '64 codes left' })).toBeVisible();
  await editor.play('ppp', 'www');
  await expect(coach.getByRole('heading', { name: '12 codes left' })).toBeVisible();
  await expect(coach.getByRole('img', { name: 'wombat, dolphin, dolphin' })).toBeVisible();
  const widths = await coach.locator('.bar span').evaluateAll((bars) => bars.map((bar) => bar.offsetWidth));
  expect(widths.map((width) => Math.round((64 * width) / widths[0]))).toEqual([64, 27, 12]);
  await editor.page.keyboard.type('ddd');
  await expect(coach).toContainText('if it were, row 2 would have got nothing, but it got 1 orange');

  await editor.button('Hint').click();
  await expect(coach.locator('.hint')).toContainText(/Try wombat, dolphin, dolphin\. .*at most 2 of the 12 codes/);
  await expect(editor.button('Use This Guess')).toBeFocused();
  await editor.page.keyboard.press('Enter');
  await expect(coach).toContainText('This could be the secret');
  await lookAt(editor, 'coach-hint');
  await editor.play('', 'eew');

  await coach.getByRole('button', { name: 'Why these balloons?' }).nth(3).click();
  await expect(coach.locator('.why')).toHaveCount(0);
  await editor.page.getByRole('dialog').getByRole('button', { name: 'Show It' }).click();
  await expect(coach.locator('.why')).toContainText('each at most once: elephant, wombat');
  await lookAt(editor, 'coach-why');

  await editor.play('wde');
  await expect(editor.button('Hint')).toHaveCount(0);
  await editor.board.locator('.ending').getByRole('button', { name: 'Review' }).click();
  await expect(coach.getByRole('listitem').first()).toContainText('Codes: 64 → 27');
  await expect(coach.getByRole('listitem').last()).toContainText(/Solved.*Only this code was left/s);
  await lookAt(editor, 'coach-review');
  await resizeWebview(editor, 320);
  await expectNoSidewaysScroll(editor.board);
});

test('You Be the Judge finds the slip, and strategies are compared and cancelled', async ({ editor }) => {
  const coach = coachOf(editor);
  await editor.newGame('wde');
  await editor.mastermind('You Be the Judge');
  const status = editor.board.locator('mm-judging').getByRole('status');
  await expect(status).toContainText('Think of a secret');
  const inviting = (cells) => cells.filter((cell) => getComputedStyle(cell).cursor !== 'auto').map(({ id }) => id);
  expect(await editor.board.getByRole('gridcell').evaluateAll(inviting)).toEqual(['cell-4-1', 'cell-5-1', 'cell-6-1']);
  await editor.cell(5, 1).click();
  await expect(editor.cell(5, 1)).toHaveAccessibleName('orange balloon');
  await lookAt(editor, 'coach-judge');
  await editor.cell(5, 1).click();
  await editor.page.keyboard.press('Backspace');
  await editor.page.keyboard.press('Enter');
  await expect(status).toContainText('Only one code fits');
  await editor.button('Give This Verdict').click();
  await editor.button('wombat').click();
  await editor.page.keyboard.type('ww\n');
  await expect(status).toContainText('Row 1 was misjudged: you gave nothing, but NiceJudge would give 1 orange.');
  await lookAt(editor, 'coach-slip');
  await editor.button('Back to My Game').click();
  await expect(editor.cell(0, 1)).toHaveAccessibleName('empty');

  await editor.button('Coach').click();
  await editor.button('Strategies').click();
  await expect(coach.getByRole('row', { name: /^Optimal/ })).toContainText(/4.38.*3.22.*2.83/s);
  await lookAt(editor, 'coach-compare');
  await editor.button('Another Board…').click();
  await editor.pickLongComparison();
  await editor.button('Cancel').click();
  await expect(coach.getByRole('progressbar')).toHaveCount(0);
  await expect(coach).toContainText('The comparison was cancelled.');
  await editor.button('Start Again').click();
  await expect(coach.getByRole('progressbar')).toBeVisible();
  await editor.newGame('1234', 'classic');
  await expect(coach.getByRole('row', { name: /^Minimax/ })).toContainText(/4.48\s*at most 5/);
});
