import { pathToFileURL } from 'node:url';
import { bundle } from '../tools/bundle.mjs';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures.mjs';

const { dailySecret, dateOf } = await import(pathToFileURL(await bundle('../src/core/chance')).href);

test('the lesson’s race is run from the Activity Bar to the statistics, on a projector', async ({ editor }) => {
  const { page } = editor;
  const notice = editor.board.locator('.notice');
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.locator('.activitybar').getByRole('tab', { name: 'Mastermind' }).click();
  await page.locator('.sidebar').getByRole('button', { name: 'A Puzzle' }).click();
  await editor.pick('Level 1');
  await expect(editor.board.locator('.mode')).toContainText('level 1');
  await expect(editor.cell(4, 1)).toHaveAccessibleName('given clue');
  await expect(editor.board.locator('.current')).not.toHaveClass(/given/);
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
  await editor.button('Copy Result to Share').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/Challenge[^]*⚫⚫⚫⚫\nSolved/);
  await editor.screenshot('lesson-won');

  await editor.button('New Challenge').dblclick();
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

test('the daily game ends with its streak, its spread and a countdown that passes midnight', async ({ editor }) => {
  const { page } = editor;
  const ending = editor.board.locator('.ending');
  const secret = dailySecret(dateOf(new Date())).map((peg) => peg + 1);
  await page.setViewportSize({ width: 683, height: 768 });
  await editor.execute('mastermind.dailyGame', { date: '2024-09-30' });
  await editor.execute('mastermind.giveUp');
  await expect(ending).toContainText(/30.September.2024.*does not count for your streak/s);
  await expect(ending.getByRole('timer')).toHaveCount(0);
  await editor.button('Today’s Game').click();
  await editor.freshBoard();
  const grid = editor.board.getByRole('grid');
  const before = await grid.boundingBox();
  await editor.play(secret.with(0, (secret[0] % 6) + 1).join(''), secret.join(''));
  await expect(ending.getByRole('status')).toContainText(/Daily game of.*Solved in 2 tries!/s);
  await expect(ending.locator('dl')).toHaveText(/Streak\s*1\s*Best streak\s*1\s*Days won\s*1/);
  await expect(ending.locator('.own')).toContainText('Solved on try 2: 1, including this game');
  await expect(ending.getByRole('button')).toHaveText(['Copy Result to Share', 'Review', 'Statistics']);
  expect(await grid.boundingBox()).toEqual(before);
  await expectAccessible(editor.board);
  await expectNoSidewaysScroll(editor.board);
  await editor.screenshot('daily-won');
  await page.keyboard.press('Tab');
  await expect(editor.button('Copy Result to Share')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/Daily game[^]*Solved in 2/);

  const setClockBeforeMidnight = (seconds) =>
    ending
      .locator('mm-countdown')
      .evaluate(({ until }, seconds) => void (Date.now = () => until - 1000 * seconds), seconds);
  await setClockBeforeMidnight(3661);
  await expect(ending.getByRole('timer')).toHaveText('Next game in 01:01:01');
  await setClockBeforeMidnight(0);
  await expect(editor.button('Today’s Game')).toBeVisible();
  await editor.screenshot('daily-after-midnight');
  await editor.button('Statistics').click();
  await expect(editor.board.getByText('Daily streak')).toBeVisible();
  await editor.newGame('wde');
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
