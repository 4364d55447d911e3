import { expect, expectAccessible, expectNoSidewaysScroll, resizeWebview, test } from './fixtures.mjs';

/** The console lab's example game: each guess and its Code Black. */
const TRANSCRIPT = [
  ['red blue blue red', 1],
  ['white blue white white', 2],
  ['white red black black', 2],
  ['green green yellow yellow', 1],
  ['green green black black', 1],
  ['white blue green black', 3],
  ['white blue yellow black', 4],
];

test('the handout’s transcript in the real terminal, with the board following', async ({ editor }) => {
  const { page } = editor;
  const screen = async () =>
    (await page.locator('.xterm-rows > div').allTextContents())
      .map((line) => line.replaceAll('\u00a0', ' ').trimEnd())
      .join('\n');
  await editor.newGameFromPalette('white blue yellow black', 'Classic');
  await editor.mastermind('Play in Terminal');
  // Beside the board, the long line is broken between words.
  await expect
    .poll(screen)
    .toMatch(
      /Creating color code\.\.\.\n\nFor each of your guesses, type in each color\sfollowed\sby\senter\nEnter color for position 1:/,
    );
  await expect(page.locator('.xterm-helper-textarea')).toBeFocused();
  await page.keyboard.type('mauve\n');
  await expect.poll(screen).toContain('“mauve” is not a colour');
  await page.keyboard.type('x');
  await page.keyboard.press('Backspace');
  for (const [index, [guess, black]] of TRANSCRIPT.entries()) {
    const colors = guess.split(' ');
    if (index % 2 === 0) await page.keyboard.type(`${colors.join('\n')}\n`);
    else {
      await page.evaluate((text) => navigator.clipboard.writeText(text), `${colors.join('\n')}\n`);
      await page.keyboard.press('Control+Shift+v');
    }
    const prompts = colors.map((color, place) => `Enter color for position ${place + 1}: ${color}\n`).join('');
    await expect
      .poll(screen)
      .toContain(`${prompts}\n        Number of Code White: 0\n        Number of Code Black: ${black}\n`);
  }
  await expect.poll(screen).toContain("Congratulations!  You've guessed the code in 7 tries.");
  await expect(editor.board.getByRole('heading', { name: 'Solved in 7 tries!' })).toBeVisible();
  await editor.screenshot('terminal');
  await page.keyboard.press('Control+c');
  await expect(page.locator('.xterm-rows')).toHaveCount(0);
});

test('custom rules from the board, shared by a game code', async ({ editor }) => {
  await editor.mastermind('Open Board');
  await editor.button('More…').click();
  await editor.pick('New Game With…');
  await editor.pick('Custom…');
  await editor.pick('6');
  await editor.quickInput.getByPlaceholder('How many colours?').waitFor();
  await editor.pick('10');
  await editor.answer('How many rows?', '1000');
  await expect(editor.quickInput).toContainText('from 1 to 999');
  await editor.answer('from 1 to 999', '10');
  await editor.pick('No repeats');
  await expect(editor.board.locator('.judge')).toContainText('The secret has no repeats.');
  await editor.freshBoard();
  await editor.button('Coach').click();
  await editor.button('Strategies').click();
  await expect(editor.board.getByText(/keeps your computer busy for roughly \d+ (min|h)/)).toBeVisible();
  await expect(editor.board.getByRole('progressbar')).toHaveCount(0);
  await editor.screenshot('long-comparison-asks');
  await editor.button('Start the Comparison').click();
  await expect(editor.board.getByText(/^about \d+ (min|h) left$/)).toBeVisible();
  await editor.screenshot('long-comparison-runs');
  await editor.button('Coach').click();
  await editor.play('123456', '567890');
  await editor.mastermind('Copy Game Code');
  await editor.mastermind('Give Up');
  const secret = await editor.board.locator('.ending .code').textContent();
  await expectAccessible(editor.board);
  await editor.screenshot('custom');
  await resizeWebview(editor, 320);
  await expectNoSidewaysScroll(editor.board);
  await expect(editor.button('Play Again')).toBeInViewport({ ratio: 1 });
  await editor.screenshot('custom-320');

  await editor.mastermind('New Game With…');
  await editor.pick('A game code…');
  await editor.answer('Game code', await editor.page.evaluate(() => navigator.clipboard.readText()));
  await editor.freshBoard();
  await editor.play(secret.trim());
  await expect(editor.board.getByRole('heading', { name: 'Solved in 1 try!' })).toBeVisible();
});

test('key pegs stand in a square, and in a line where FriendJudge tells their places', async ({ editor }) => {
  const linesOfKeys = async (y) => {
    const boxes = await Promise.all([5, 6, 7, 8].map((x) => editor.cell(x, y).boundingBox()));
    return new Set(boxes.map((box) => box.y)).size;
  };
  await editor.newGame('1234', 'classic');
  await editor.page.keyboard.type('5214\nf5214\nn');
  await editor.expectRow(
    2,
    '5 black | 2 yellow | 1 red | 4 green | judged by FriendJudge | white key peg | black key peg | nothing | black key peg',
  );
  expect([await linesOfKeys(1), await linesOfKeys(2)]).toEqual([2, 1]);
  await expectAccessible(editor.board);
  await editor.screenshot('key-pegs');
});

test('a long game keeps up with a script, draws few rows, and keeps its current one in view', async ({ editor }) => {
  await editor.newGame('1234', 'classic');
  expect(await editor.burst({ guesses: 997 })).toMatchObject({ acknowledged: 997 });
  const grid = editor.board.getByRole('grid');
  await expect(grid).toHaveAttribute('aria-rowcount', '999');
  await grid.evaluate((element) => element.scrollTo(0, element.scrollHeight / 2));
  await expect(editor.cell(0, 503)).toBeInViewport();
  await expect(editor.cell(5, 503)).toHaveAccessibleName('black key peg');
  await expect(editor.board.getByRole('row')).toHaveCount(42);
  await expectAccessible(editor.board);
  await editor.screenshot('999-rows-scrolled');
  await grid.press('ArrowRight');
  await grid.press('ArrowLeft');
  await expect(editor.cell(0, 998)).toBeInViewport();
  await editor.play('4321');
  await expect(editor.cell(0, 999)).toBeInViewport();
  await editor.screenshot('999-rows');
  await editor.play('1234');
  await expect(editor.board.getByRole('heading', { name: 'Solved in 999 tries!' })).toBeVisible();
});

test('a drag scrolls a long board, and a near miss or Escape removes nothing', async ({ editor }) => {
  const { mouse, keyboard } = editor.page;
  const rows = Array.from({ length: 20 }, (_, index) => `row ${index + 1} 1122 bw.. nice`);
  editor.write('save.txt', ['mastermind format 1', 'secret 1234', ...rows].join('\n'));
  await editor.mastermind('Load');
  const grid = editor.board.getByRole('grid');
  await expect(grid).toBeFocused();
  const box = await grid.boundingBox();
  const lift = async (cell, x, y) => {
    await cell.hover();
    await mouse.down();
    await mouse.move(x, y, { steps: 4 });
  };
  await lift(editor.cell(2, 19), box.x + box.width + 200, box.y + 200);
  await keyboard.press('Escape');
  await mouse.up();
  await grid.evaluate((element) => element.scrollTo(0, 0));
  await lift(editor.cell(2, 2), box.x + 100, box.y + box.height + 6);
  await expect(editor.cell(0, 21)).toBeInViewport();
  await mouse.up();
  await editor.play('1234');
  await expect(editor.board.getByRole('heading', { name: 'Solved in 21 tries!' })).toBeVisible();
  await expect(editor.cell(2, 2)).toHaveAccessibleName('2 yellow');
});
