import { expect, test } from './fixtures.mjs';

test('a prompt hands on to the next without closing, and closes on a click', async ({ editor }) => {
  await editor.newGame('wde');
  await editor.button('More…').click();
  await editor.entry('New Game With…').waitFor();
  await editor.quickInput.evaluate((widget) => {
    widget.dataset.closings = 0;
    new MutationObserver(() => widget.style.display === 'none' && widget.dataset.closings++).observe(widget, {
      attributeFilter: ['style'],
    });
  });
  await editor.pick('New Game With…');
  await editor.pick('Custom…');
  await expect(editor.quickInput.getByPlaceholder('How many pegs?')).toBeFocused();
  await expect(editor.quickInput).toHaveAttribute('data-closings', '0');
  await editor.cell(0, 7).click();
  await expect(editor.quickInput).toBeHidden();
});

test('a prompt gives the keyboard back to the board, also when VS Code leaves it halfway', async ({ editor }) => {
  await editor.newGame('wde');
  await editor.mastermind('Guess…');
  await editor.quickInput.locator('input[type=text]:focus').waitFor();
  await editor.page
    .locator('iframe.webview')
    .contentFrame()
    .locator('#active-frame')
    .evaluate(({ contentWindow: page }) => {
      const { focus } = page;
      page.focus = () => (page.focus = focus);
    });
  await editor.answer('Your guess', 'ppp');
  await expect(editor.board.getByRole('grid')).toBeFocused();
  await editor.page.keyboard.type('e');
  await expect(editor.cell(0, 2)).toHaveAccessibleName('elephant');
});

test('a board that is slow to say that it has the keyboard does not lose it meanwhile', async ({ editor }) => {
  const body = editor.board.locator('body');
  await editor.newGame('wde');
  await editor.mastermind('Guess…');
  await editor.quickInput.locator('input[type=text]:focus').waitFor();
  await body.evaluate(({ dataset }) => {
    dataset.losses = 0;
    addEventListener('blur', () => dataset.losses++);
    const stayBusy = () => {
      const until = performance.now() + 1000;
      while (performance.now() < until);
    };
    addEventListener('focus', stayBusy, { once: true });
  });
  await editor.answer('Your guess', 'ppp');
  await expect(editor.board.getByRole('grid')).toBeFocused();
  await editor.play('wde');
  await expect(editor.board.getByRole('heading', { name: 'You win on row 2!' })).toBeVisible();
  await expect(body).toHaveAttribute('data-losses', '0');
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

test('More… leads to the result of a game that is over', async ({ editor }) => {
  await editor.newGame('wde');
  await editor.play('www');
  await editor.mastermind('Give Up');
  await expect(editor.board.getByRole('heading', { name: 'You gave up.' })).toBeVisible();
  await editor.mastermind('More…');
  await editor.pick('Review Game');
  await expect(editor.board.locator('mm-coach')).toContainText('Over the game');
});
