import { expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures.mjs';

test('the lesson’s race is run from the Activity Bar to the statistics, on a projector', async ({ editor }) => {
  const { page } = editor;
  const notice = editor.board.locator('.notice');
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.locator('.activitybar').getByRole('tab', { name: 'Mastermind' }).click();
  await page.locator('.sidebar').getByRole('button', { name: 'A Puzzle' }).click();
  await editor.pick('Level 1');
  await expect(editor.board.locator('.mode')).toContainText('level 1');
  await editor.screenshot('lesson-puzzle');

  await editor.mastermind('New Game With…');
  await editor.pick('A game code…');
  await editor.answer('Game code', 'HQ7J-WQS2-HXFY');
  await editor.freshBoard();
  await page.keyboard.type('g');
  await expect(notice).toContainText('without help');
  await page.keyboard.type('q');
  await expect(notice).toContainText('“q” is not a colour');
  await page.keyboard.type('4h122\nx2');
  await expect(editor.cell(0, 2)).toHaveAccessibleName('4 green, held');
  await expect(editor.button('2 yellow, crossed out')).toBeVisible();
  await page.keyboard.type('122');
  await expect(notice).toContainText('Row 1 already holds this guess.');
  await expectAccessible(editor.board);
  await editor.screenshot('lesson-race');
  await editor.cell(2, 2).click();
  await page.keyboard.type('43\n');
  await expect(editor.board.locator('.ending')).toContainText(/Solved in 2 tries.*No help/s);
  await editor.button('Copy Result').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/Challenge[^]*⚫⚫⚫⚫\nSolved/);
  await editor.screenshot('lesson-won');

  await editor.button('Play Again').dblclick();
  await editor.freshBoard();
  expect(await editor.board.locator('body').evaluate(() => String(getSelection()))).toBe('');
  await editor.button('Undo').click();
  await expect(editor.board.locator('.ending')).toBeVisible();

  await editor.mastermind('Show Statistics');
  await expect(
    editor.board.getByRole('heading', { name: /4 pegs, 6 colours without help|Classic without help/ }),
  ).toBeVisible();
  await expectAccessible(editor.board);
  await expectNoSidewaysScroll(editor.board);
  await editor.screenshot('statistics');
  await editor.button('Clear…').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Clear' }).click();
  await expect(editor.board.getByText('Finish a game')).toBeVisible();
  await page.keyboard.press('Control+Shift+e');
});

test('a chosen secret is masked, and a double click on Cheat cheats once', async ({ editor }) => {
  await editor.mastermind('New Game With…');
  await editor.pick('A chosen secret…');
  await editor.quickInput.getByPlaceholder('Which rules?').waitFor();
  await editor.pick('Animals');
  await editor.quickInput.locator('input[type=password]').fill('pwd');
  await editor.page.keyboard.press('Enter');
  await editor.freshBoard();
  await editor.page.keyboard.type('g');
  await editor.button('Cheat').dblclick();
  await editor.page.keyboard.type('dw\n');
  await editor.expectRow(
    1,
    'pig | dolphin | wombat | judged by NiceJudge | orange balloon | yellow balloon | yellow balloon',
  );
  await editor.screenshot('lesson-animals');
});
