import { APPENDIX, expect, expectAccessible, expectNoSidewaysScroll, resizeWebview, test } from './fixtures.mjs';
import { THEMES } from './workbench.mjs';

const UNJUDGED = 'not judged | not judged | not judged | not judged';
const notice = (editor) => editor.board.locator('.notice [role=status]');

test('a whole game by keyboard, won on row 7', async ({ editor }) => {
  const { keyboard } = editor.page;
  await editor.newGame('pwd');
  await keyboard.type('wde\n\n');
  await expect(notice(editor)).toHaveText('Row 1 (wombat, dolphin, elephant): NiceJudge gives 2 yellow.');
  await editor.expectRow(2, `empty | empty | empty | ${UNJUDGED}`);
  await keyboard.type('44\n');
  await expect(notice(editor)).toHaveText('Row 2 is not full; place 1 more peg before judging it.');
  await keyboard.type('1');
  await keyboard.press('Backspace');
  await keyboard.type('4\nc');
  await editor.expectRow(2, 'elephant | elephant | elephant | judged by NiceJudge | nothing | nothing | nothing');
  await keyboard.press('ArrowRight');
  await keyboard.type('wf\n');
  await editor.expectRow(
    3,
    'elephant | wombat | elephant | judged by FriendJudge | nothing | orange balloon | nothing',
  );
  await keyboard.press('Control+z');
  await editor.expectRow(3, `elephant | wombat | elephant | ${UNJUDGED}`);
  await keyboard.type('n\ng');
  await expect(editor.button('Cheat')).toBeFocused();
  await keyboard.press('Enter');
  await editor.expectRow(4, `pig | empty | empty | ${UNJUDGED}`);
  await editor.play('pp', 'pdw', 'pww');
  await expect(editor.board.getByText('The secret:')).toHaveCount(0);
  await editor.play('pwd');
  await expect(editor.board.getByRole('heading', { name: 'You win on row 7!' })).toBeVisible();
  await expect(editor.board.getByRole('img', { name: 'pig, wombat, dolphin' })).toBeVisible();
  await expect(editor.board.locator('.celebration')).toHaveCount(1);
});

test('a whole game by mouse, with both drags', async ({ editor }) => {
  await editor.newGame('wde');
  await editor.button('dolphin').click();
  await editor.button('pig').tap();
  await editor.cell(1, 1).click();
  await editor.expectRow(1, `dolphin | empty | empty | ${UNJUDGED}`);
  await editor.drag(editor.button('wombat'), editor.cell(1, 1));
  await editor.drag(editor.button('elephant'), editor.cell(2, 1));
  await editor.drag(editor.cell(2, 0), editor.cell(3, 1));
  await editor.expectRow(
    1,
    'dolphin | wombat | elephant | FriendJudge | yellow balloon | yellow balloon | orange balloon',
  );

  await editor.cell(0, 0).click();
  await expect(editor.board.locator('.judge')).toContainText('One orange for each animal in the right place');
  await editor.cell(1, 1).click();
  await editor.drag(editor.cell(2, 1), editor.cell(2, 2));
  await editor.drag(editor.cell(3, 0), editor.cell(1, 2));
  await editor.button('Cheat').click();
  await editor.expectRow(2, `wombat | dolphin | elephant | ${UNJUDGED}`);
  await expect(editor.cell(3, 0)).toHaveAccessibleName('NaughtyGuy');
  await editor.drag(editor.cell(0, 2), editor.board.locator('.standings'));
  await editor.cell(1, 2).click({ button: 'right' });
  await editor.expectRow(2, `empty | empty | elephant | ${UNJUDGED}`);

  await editor.drag(editor.cell(3, 0), editor.cell(0, 2));
  await editor.button('Super Cheat').click();
  await editor.cell(3, 2).click();
  await editor.expectRow(
    2,
    'wombat | dolphin | elephant | judged by Judge | orange balloon | orange balloon | orange balloon',
  );
  await editor.button('Undo').click();
  await expect(editor.board.getByRole('grid')).toBeFocused();
  await expect(editor.board.getByText('This game is still over')).toBeVisible();
  await editor.cell(1, 0).click();
  await editor.cell(3, 2).click();
  await editor.button('Show Score').click();
  await expect(editor.board.getByRole('list', { name: 'High scores' })).toHaveText('900');
  await editor.button('Play Again').click();
  await editor.expectRow(1, `empty | empty | empty | ${UNJUDGED}`);
});

test('a finger drags a peg', async ({ editor }) => {
  await editor.newGame('wde');
  const touch = await editor.context.newCDPSession(editor.page);
  const at = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [{ x: x + width / 2, y: y + height / 2 }];
  };
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: await at(editor.button('pig')) });
  for (const x of [4, 2, 1])
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: await at(editor.cell(x, 3)) });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await editor.expectRow(3, `empty | pig | empty | ${UNJUDGED}`);
});

test('running out of rows reveals the secret', async ({ editor }) => {
  await editor.newGame('wde');
  await editor.play(...Array(7).fill('ppd'));
  await expect(editor.board.getByRole('heading', { name: 'Out of rows.' })).toBeVisible();
  await expect(editor.board.getByRole('img', { name: 'wombat, dolphin, elephant' })).toBeVisible();
  await editor.screenshot('out-of-rows');
});

test('the eight palette commands', async ({ editor }) => {
  editor.write('save.txt', APPENDIX);
  editor.write('highscore.txt', '6 3 2');
  await editor.mastermind('New Game');
  await editor.freshBoard();
  await expect(editor.board.getByRole('list', { name: 'High scores' })).toHaveText('632');
  await editor.mastermind('Cheat');
  await editor.pick('row 1, second peg');
  await expect(editor.cell(1, 1)).not.toHaveAccessibleName('empty');

  await editor.mastermind('Load');
  await editor.expectRow(7, 'elephant | dolphin | elephant | judged | orange balloon | orange balloon | nothing');
  await expect(editor.board.getByRole('grid')).toBeFocused();
  await expect(editor.board.locator('.celebration')).toHaveCount(0);
  for (const [command, verdict] of [
    ['Judge Row', 'Judge | orange balloon | nothing | nothing'],
    ['Friend Judge', 'FriendJudge | yellow balloon | yellow balloon | orange balloon'],
    ['Nice Judge', 'NiceJudge | orange balloon | yellow balloon | yellow balloon'],
  ]) {
    await editor.mastermind(command);
    await editor.pick('Row 2');
    await editor.expectRow(2, `dolphin | wombat | elephant | judged by ${verdict}`);
  }
  await editor.mastermind('Show Score');
  await expect(editor.board.locator('.message')).toHaveText('You scored 9! Excellent!');
  await expect.poll(() => editor.read('highscore.txt')).toBe('9 6 3\n');
  editor.write('save.txt', 'ppp');
  await editor.mastermind('Save');
  await expect.poll(() => editor.read('save.txt')).toBe(APPENDIX);
});

test('with the board closed, the palette tells the verdict and output channels the secret and a fault', async ({
  editor,
}) => {
  await editor.newGameFromPalette('dep');
  await expect(editor.page.locator('.output-view')).toBeHidden();
  await editor.closeTabs();
  await editor.mastermind('Guess…');
  await editor.answer('Your guess for row 1', 'dolphin elephant pig');
  await expect(editor.toast('NiceJudge gives 3 orange. You win on row 1!')).toHaveClass(/expanded/);
  await editor.mastermind('Load');
  await expect(editor.toast('There is no save.txt')).toHaveClass(/expanded/);
  await editor.screenshot('board-closed');
  await editor.clearToasts();
  await editor.execute('scripts.fault');
  await editor.toast('failed unexpectedly: a planted fault').getByRole('button', { name: 'Show Log' }).click();
  await expect(editor.page.locator('.output-view')).toContainText(
    /\[error\]\sError:\sa\splanted\sfault.*at\s.*scripts\.cjs/,
  );
  await editor.screenshot('fault-log');
  await editor.command('Output: Show Output Channels...');
  await editor.pick('Mastermind');
  await expect(editor.page.locator('.output-view')).toContainText(/The\ssecret\sis\sdep/);
  await editor.execute('workbench.action.closePanel');
});

test('the game survives hiding, closing and reloading, in one board, and so does a preview', async ({ editor }) => {
  const judged = 'dolphin | wombat | elephant | judged by NiceJudge | orange balloon | yellow balloon | yellow balloon';
  const tabs = editor.page.locator('.tabs-container .tab', { hasText: 'Mastermind' });
  editor.write('notes.md', 'notes');
  await editor.newGame('wde');
  await editor.play('dwe');
  await editor.expectRow(1, judged);
  await editor.openFile('notes.md');
  await tabs.click();
  await editor.expectRow(1, judged);
  await editor.execute('workbench.action.closeActiveEditor');
  await editor.mastermind('Open Board');
  await editor.expectRow(1, judged);

  await editor.mastermind('Edit save.txt');
  await expect(editor.board.getByText('The secret:')).toBeVisible();
  await editor.reload();
  await expect(editor.board.getByText('The secret:')).toBeVisible();
  await editor.page.locator('.tab', { hasText: 'Preview save.txt' }).click({ button: 'middle' });
  await editor.mastermind('Open Board');
  await expect(editor.board.getByRole('grid')).toBeFocused();
  await editor.page.keyboard.press('Control+z');
  await editor.expectRow(1, `dolphin | wombat | elephant | ${UNJUDGED}`);
  await expect(tabs).toHaveCount(1);
});

test('no accessibility violation in any theme', async ({ editor }) => {
  editor.write('save.txt', APPENDIX);
  await editor.mastermind('Load');
  await expect(editor.board.getByRole('grid')).toBeFocused();
  for (const theme of Object.keys(THEMES).toReversed()) {
    await editor.theme(theme);
    await expect(editor.board.locator('.ending')).toBeVisible();
    await expectAccessible(editor.board);
    await editor.screenshot(`animals-${theme}`);
  }
});

test('the board fits a 320 px column, and keeps still when motion is reduced', async ({ editor }) => {
  const animation = () =>
    editor
      .cell(4, 1)
      .locator('.mark')
      .evaluate((mark) => getComputedStyle(mark).animationDuration);
  await editor.newGame('wde');
  await editor.play('dwe', 'wde');
  await editor.page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(animation).toBe('0.4s');
  await editor.page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(animation).toBe('0s');
  for (const width of [1560, 700, 530, 320]) {
    await resizeWebview(editor, width, width > 1000 ? 1080 : 720);
    await expectNoSidewaysScroll(editor.board);
    await editor.screenshot(`width-${width}`);
  }
});

test('the ending offers to record the score', async ({ editor }) => {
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
  expect(editor.read('highscore.txt')).toBe('9 6 3\n');
});
