import { expect, expectAccessible, expectNoSidewaysScroll, resizeWebview, test } from './fixtures.mjs';

const wordedButtons = (editor) =>
  editor.board.locator('mm-play button.button:visible:not(.aids *)').filter({ hasText: /\p{L}/u }).allTextContents();

test('every screen is calm on a laptop and at half its width', async ({ editor }) => {
  const { page } = editor;
  await page.setViewportSize({ width: 1366, height: 768 });
  const look = async (name) => {
    for (const width of [1366, 683]) {
      await page.setViewportSize({ width, height: 768 });
      await expectNoSidewaysScroll(editor.board);
      await expect(editor.cell(0, 1)).toBeInViewport();
      await editor.screenshot(`calm-${name}-${width}`);
    }
    await page.setViewportSize({ width: 1366, height: 768 });
  };
  await editor.execute('workbench.action.closeSidebar');
  await editor.newGame('pwd');
  await editor.play('wwe', 'dpw');
  expect(await wordedButtons(editor)).toHaveLength(6);
  await expect(editor.board.locator('.primary:visible')).toHaveText('Ask NiceJudge');
  await expect(editor.board.locator('.aids button')).toHaveText(['Remove', 'Copy Row', 'Hold', 'Cross Out']);
  await look('play');
  const boardWidth = async () => (await editor.board.getByRole('grid').boundingBox()).width;
  const widthAlone = await boardWidth();
  await editor.button('Cheat…').click();
  await expect(editor.button('Super Cheat')).toBeVisible();
  expect(await wordedButtons(editor)).toHaveLength(7);
  await page.keyboard.press('Escape');
  await editor.button('Coach').click();
  await expect(editor.button('Hint')).toBeVisible();
  await expect(editor.button('Hint')).toHaveAttribute('data-once');
  await expect(editor.board.locator('.primary:visible')).toHaveCount(1);
  await look('coach');
  await expect.poll(boardWidth).toBeCloseTo(widthAlone, -1);
  await resizeWebview(editor, 340, 768);
  for (const y of [1, 2, 3]) await expect(editor.cell(0, y)).toBeInViewport({ ratio: 1 });
  await expect(editor.button('Hint')).toBeInViewport();
  await editor.screenshot('calm-coach-340');
  await editor.button('Coach').click();
  await editor.play('pwd');
  await expect(editor.board.locator('.primary:visible')).toHaveText('Play Again');
  await expect(editor.board.locator('.tray')).toHaveCount(0);
  await look('won');

  await editor.mastermind('You Be the Judge');
  await expect(editor.button('Back to My Game')).toBeVisible();
  await editor.mastermind('More…');
  await editor.pick('New Puzzle');
  await editor.pick('Level 1');
  await expect(editor.board.locator('.mode')).toContainText('Puzzle');
  await look('puzzle');

  await editor.mastermind('New Game With…');
  await editor.pick('A challenge…');
  await editor.pick('Classic');
  await expect(editor.board.locator('.mode')).toHaveText('Challenge');
  await expect(editor.cell(0, 0)).toHaveCount(0);
  expect((await wordedButtons(editor)).map((text) => text.trim())).toEqual(['New Game', 'Load', 'Ask NiceJudge']);
  await expectAccessible(editor.board);
  await look('challenge');
  await editor.button('New Game').click();
  await editor.newGame('pwd');
  await page.keyboard.press('Control+Shift+e');
});
