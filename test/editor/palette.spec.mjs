import { expect, expectShortPalette, test } from './fixtures.mjs';

test('a prompt outlasts a late return of the focus, hands on to the next, and closes on a click', async ({
  editor,
}) => {
  await editor.newGame('wde');
  await editor.quickInput.evaluate((widget) => {
    const rob = () => {
      document.querySelector('iframe.webview').contentWindow.focus();
      widget.dataset.closings = 0;
      new MutationObserver(() => widget.style.display === 'none' && widget.dataset.closings++).observe(widget, {
        attributeFilter: ['style'],
      });
    };
    widget.addEventListener('focusin', () => setTimeout(rob), { once: true });
  });
  await editor.button('More…').click();
  await expect(editor.quickInput).toHaveAttribute('data-closings');
  await editor.pick('New Game With…');
  await editor.pick('Custom…');
  await expect(editor.quickInput.getByPlaceholder('How many pegs?')).toBeFocused();
  await expect(editor.quickInput).toHaveAttribute('data-closings', '0');
  await editor.cell(0, 7).click();
  await expect(editor.quickInput).toBeHidden();
});

test('Enter takes the likely answer, or else the first', async ({ editor }) => {
  const accept = async (question) => {
    await editor.quickInput.getByPlaceholder(question).waitFor();
    await editor.quickInput.getByPlaceholder(question).press('Enter');
  };
  await editor.mastermind('New Game With…');
  await accept('Start a new game with…');
  await editor.freshBoard();
  await editor.page.keyboard.press('ArrowDown');
  await editor.page.keyboard.type('wde');
  await expect(editor.cell(2, 2)).toHaveAccessibleName('elephant');
  await editor.mastermind('Friend Judge');
  await accept('Which row shall FriendJudge judge?');
  await expect(editor.cell(3, 2)).toHaveAccessibleName('judged by FriendJudge');
});

test('the keyboard keeps its place after the palette, and when its button goes', async ({ editor }) => {
  const grid = editor.board.getByRole('grid');
  await editor.newGame('wde');
  await editor.mastermind('Show Score');
  await expect(grid).toBeFocused();
  await editor.play('wde');
  await editor.button('Undo').click();
  await editor.button('Redo').press('Enter');
  await expect(grid).toBeFocused();
  await editor.button('Coach').click();
  await editor.button('Why these balloons?').press('Enter');
  await editor.board.locator('.why').getByRole('button').press('Enter');
  await expect(editor.board.getByRole('region', { name: 'Clues' })).toBeFocused();
});

test('the palette stays short during a game, and More… leads to the result of one that is over', async ({ editor }) => {
  await editor.newGame('wde');
  await editor.play('www');
  await expectShortPalette(editor, 30, 'Super Cheat', 'Judge All Rows', 'Clear Balloons');
  await editor.mastermind('Give Up');
  await expect(editor.board.getByRole('heading', { name: 'You gave up.' })).toBeVisible();
  await editor.mastermind('More…');
  await editor.pick('Review Game');
  await expect(editor.board.locator('mm-coach')).toContainText('Over the game');
});
