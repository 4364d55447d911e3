import { expect, resizeWebview, test } from './fixtures.mjs';

const cursorOf = (editor) => editor.board.locator('.cursor');
const terminalOf = ({ page }) => page.locator('.xterm-rows');

test('the board rests after a win, until a click or an arrow key', async ({ editor }) => {
  await editor.newGame('wde');
  await editor.play('ppp', 'wde');
  await expect(editor.board.locator('.ending')).toBeVisible();
  await editor.page.keyboard.type('p');
  await expect(editor.board.getByText('click a cell or press an arrow key')).toBeVisible();
  await expect(cursorOf(editor)).toHaveCount(0);
  await editor.screenshot('resting');
  await editor.cell(1, 5).click();
  await editor.page.keyboard.type('p');
  await expect(editor.cell(1, 5)).toHaveAccessibleName('pig');

  await editor.newGame('wde');
  await editor.play('wde');
  await editor.page.keyboard.press('ArrowDown');
  await expect(editor.cell(0, 2)).toHaveClass(/cursor/);
  await editor.execute('mastermind.restart');
  await expect(editor.board.getByText('its result stands: You win on row 1!')).toBeVisible();
  await editor.board.locator('.tray button').first().click();
  await expect(editor.cell(0, 1)).toHaveAccessibleName('wombat');
  await editor.screenshot('playing-on');
  await resizeWebview(editor, 500, 768);
  await editor.screenshot('playing-on-narrow');
});

test('a person is asked before giving up a challenge, which then rests for good', async ({ editor }) => {
  const { page } = editor;
  const dialog = page.getByRole('dialog');
  await editor.execute('mastermind.newGame', { rules: 'classic', secret: '6325', challenge: true });
  await editor.freshBoard();
  await editor.play('1122');
  await editor.mastermind('Give Up');
  await expect(dialog).toContainText('Give up this challenge?');
  await editor.screenshot('give-up-asks');
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect(cursorOf(editor)).toHaveCount(1);
  await editor.button('More…').click();
  await editor.quickInput.getByPlaceholder('What would you like to do?').fill('Give Up');
  await editor.pick('Give Up');
  await dialog.getByRole('button', { name: 'Give Up' }).click();
  await expect(editor.board.locator('.ending')).toBeVisible();
  await editor.cell(0, 3).click();
  await expect(editor.board.getByText('This challenge is already over.')).toBeVisible();
  await expect(cursorOf(editor)).toHaveCount(0);
  await expect(editor.button('Undo')).toBeDisabled();
  await editor.screenshot('challenge-rests');

  const { text } = await editor.execute('mastermind.copyResult');
  await editor.mastermind('Play Again for Practice');
  await expect(editor.board.getByText('Challenge, for practice')).toBeVisible();

  await editor.newGame('wde');
  await page.evaluate((result) => navigator.clipboard.writeText(result), text);
  await editor.mastermind('New Game With…');
  await editor.pick('A game code…');
  await editor.quickInput.getByPlaceholder(/pasted result/).press('Control+v');
  await expect(editor.quickInput.locator('input[type=text]')).toHaveValue(/Unsolved/);
  await page.keyboard.press('Enter');
  await expect(editor.board.getByText('Challenge, for practice')).toBeVisible();
});

test('a reload brings back the statistics, and the game’s terminal instead of a shell', async ({ editor }) => {
  const { page } = editor;
  await editor.newGame('1234', 'classic');
  await editor.play('1234');
  await expect(editor.board.locator('.ending')).toBeVisible();
  await editor.newGame('1234', 'classic');
  await editor.execute('mastermind.playInTerminal');
  await expect(terminalOf(editor)).toContainText('position 1');
  await page.keyboard.type('1122\n');
  await expect(terminalOf(editor)).toContainText('Code Black: 1');
  await editor.screenshot('terminal-beside');
  await editor.execute('workbench.action.focusFirstEditorGroup');
  await editor.execute('mastermind.showStatistics');
  await expect(editor.board.getByText('Daily streak')).toBeVisible();

  await editor.reload();
  await expect(editor.board.getByText('Daily streak')).toBeVisible();
  await expect(terminalOf(editor)).toContainText('Row 1 (red, red, yellow, yellow)');
  await expect(page.locator('.part.panel')).toBeHidden();
  await editor.screenshot('after-reload');
  await editor.execute('mastermind.showStatistics');
  await expect(page.getByRole('tab', { name: 'Statistics' })).toHaveCount(1);
  await page.locator('.xterm').click();
  await page.keyboard.type('1234\n');
  await expect(terminalOf(editor)).toContainText('in 2 tries');
});

test('the board opens beside the game’s terminal, and not over it', async ({ editor }) => {
  await editor.execute('mastermind.playInTerminal');
  await expect(terminalOf(editor)).toContainText('position 1');
  await editor.mastermind('Open Board');
  await expect(editor.board.getByRole('grid')).toBeVisible();
  await expect(terminalOf(editor)).toBeVisible();
});
