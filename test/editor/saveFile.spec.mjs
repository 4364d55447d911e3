import { chmodSync, lstatSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { APPENDIX, expect, expectAccessible, test } from './fixtures.mjs';

const position = (editor) => editor.page.locator('[id="status.editor.selection"]');
const dialog = (editor) => editor.page.getByRole('dialog');

test('type a mistake, see the squiggle, fix it, see the preview change, Load', async ({ editor }) => {
  const { page } = editor;
  const squiggles = page.locator('.squiggly-error');
  editor.write('save.txt', APPENDIX);
  await editor.openFile('save.txt');
  await expect(page.locator('.view-lines').getByText(/pig.·.row.4,.first.peg/)).toBeVisible();
  await page.getByRole('button', { name: /Open Preview to the Side/ }).click();
  await editor.cell(0, 4).click();
  await expect(position(editor)).toContainText('Ln 6');
  await expect(editor.cell(0, 4)).toHaveClass(/cursor/);

  await expect(page.locator('.monaco-editor.focused')).toBeVisible();
  await page.keyboard.type('k');
  await expect(squiggles).toHaveCount(1);
  await expect(editor.board.getByRole('status')).toContainText(
    'Showing the last good board. line 6: Unknown letter “k”',
  );
  await expect(editor.cell(0, 4)).toHaveAccessibleName('pig');
  await editor.screenshot('save-mistake');
  await expectAccessible(editor.board);
  await page.keyboard.press('Backspace');
  await page.keyboard.type('w');
  await page.keyboard.press('Escape');
  await expect(squiggles).toHaveCount(0);
  await expect(editor.cell(0, 4)).toHaveAccessibleName('wombat');
  await page.keyboard.press('ArrowDown');
  await expect(editor.cell(0, 5)).toHaveClass(/cursor/);
  await editor.screenshot('save-preview');

  await page.locator('.codelens-decoration').getByText('Load').click();
  await expect(editor.button('Show Score')).toBeVisible();
  await editor.expectRow(4, 'wombat | pig | pig | not judged | not judged | not judged | not judged');
  expect(editor.read('save.txt')).toBe(APPENDIX);

  await editor.button('Save').click();
  await expect(dialog(editor)).toContainText('save.txt has unsaved edits');
  await dialog(editor).getByRole('button', { name: 'Replace' }).click();
  await expect.poll(() => editor.read('save.txt')).toBe(APPENDIX.replace('p 0 4', 'w 0 4'));
  await expect(page.locator('.tab.dirty')).toHaveCount(0);
  await expect(editor.board.getByRole('grid')).toBeFocused();
});

test('a refused file names its line and goes there, and its text stays text', async ({ editor }) => {
  editor.write('trap.txt', 'wde\nw 0 1\n[a](https://a.test)\n');
  await editor.page.getByRole('treeitem', { name: 'trap.txt' }).click({ button: 'right' });
  await editor.menuItem('Load This File in Mastermind');
  const toast = editor.toast('Cannot load trap.txt: line 3:');
  await expect(toast).toContainText('//a.test');
  await expect(toast.locator('.notification-list-item-message a')).toHaveCount(0);
  await toast.getByRole('button', { name: 'Go to Line 3' }).click();
  await expect(position(editor)).toContainText('Ln 3');
});

test('Save asks before replacing a stranger, keeps a link, and respects read-only', async ({ editor }) => {
  editor.write('real.txt', 'level=3');
  symlinkSync('real.txt', join(editor.folder, 'save.txt'));
  await editor.mastermind('Save');
  await expect(dialog(editor)).toContainText('save.txt is not a Mastermind save');
  await dialog(editor).getByRole('button', { name: 'Replace' }).click();
  await expect.poll(() => editor.read('real.txt')).toContain('j 0 0');
  await editor.mastermind('Restore Previous Save');
  await expect.poll(() => editor.read('real.txt')).toBe('level=3');
  expect(lstatSync(join(editor.folder, 'save.txt')).isSymbolicLink()).toBe(true);

  editor.write('real.txt', 'ppp');
  chmodSync(join(editor.folder, 'real.txt'), 0o444);
  await editor.mastermind('Save');
  await editor.toast('Cannot write save.txt: it is read-only').getByRole('button', { name: 'Save As…' }).click();
  await editor.saveDialog('copy.txt', 'real.txt');
  await expect(editor.toast('Saved to copy.txt.')).toBeVisible();
  expect(editor.read('copy.txt')).toContain('j 0 0');
  expect(editor.read('real.txt')).toBe('ppp');
});

test('a prepared position loads quietly, keeps its comments, and is previewed under a new name', async ({ editor }) => {
  const { page } = editor;
  const prepared = '# Week 3\nwde\n# Row 1\nd01 e11 w21 # predict the balloons\n';
  editor.write('save.txt', prepared);
  await editor.mastermind('Load');
  await expect(editor.board.getByText('53 of the 56 cells are missing')).toBeVisible();
  await editor.expectRow(1, 'dolphin | elephant | wombat | not judged | not judged | not judged | not judged');
  await expect(editor.toast('Loaded')).toHaveCount(0);
  await editor.button(/^Ask /).click();
  await editor.button('Save').click();
  await expect.poll(() => editor.read('save.txt')).toMatch(/# Row 1\nd 0 1 # predict the balloons\n(.*\n){3}y 4 1/);

  await editor.button('New Game').click();
  await editor.button('Save').click();
  const warning = editor.toast('save.txt held comments about another game');
  await expect(warning).toBeVisible();
  await editor.screenshot('comments-replaced');
  await warning.getByRole('button', { name: 'Restore Previous Save' }).click();
  await expect.poll(() => editor.read('save.txt')).toContain('# Week 3');

  await editor.closeTabs();
  await editor.mastermind('Edit save.txt');
  await expect(editor.cell(0, 1)).toHaveAccessibleName('dolphin');
  await page.getByRole('treeitem', { name: 'save.txt' }).click();
  await editor.execute('workbench.action.closeActiveEditor');
  await page.getByRole('treeitem', { name: 'save.txt' }).click({ button: 'right' });
  await editor.menuItem('Rename...');
  await page.locator('.explorer-folders-view input').fill('week 3.txt');
  await page.keyboard.press('Enter');
  await expect(page.locator('.tab', { hasText: 'Preview week 3.txt' })).toBeVisible();
  await editor.mastermind('Restore Previous Save');
  await expect.poll(() => editor.read('week 3.txt')).toBe(prepared);
});

test('the preview keeps a puzzle’s answer hidden, and follows the file with its tab closed', async ({ editor }) => {
  const puzzle = 'mastermind format 1\nrules animals\nsecret ?\nrow 1 wwd oo. friend\nrow 2 ppe ..o friend\n';
  const secret = editor.board.locator('header p');
  editor.write('save.txt', puzzle);
  await editor.mastermind('Edit save.txt');
  await expect(editor.cell(0, 1)).toHaveAccessibleName('wombat');
  const hidden = await secret.ariaSnapshot();
  await editor.page.locator('.tab', { hasText: /^save.txt/ }).click({ button: 'middle' });
  editor.write('save.txt', puzzle.replace('?', ''));
  await expect(editor.board.getByRole('status')).toContainText('Showing the last good board.');
  expect(await secret.ariaSnapshot()).toBe(hidden);
  editor.write('save.txt', puzzle.replace('?', 'ddd'));
  await expect(editor.board.getByRole('status')).toContainText('This secret does not fit these rows: 1, 2.');
  expect(await secret.ariaSnapshot()).not.toBe(hidden);
});

for (const board of ['a new board', 'the board from behind the file']) {
  test(`after Load in the preview, ${board} has the keyboard`, async ({ editor }) => {
    if (board !== 'a new board') await editor.newGame('ppp');
    editor.write('save.txt', 'wde\n');
    await editor.mastermind('Edit save.txt');
    await editor.button('Load').click();
    await expect(editor.button('Show Score')).toBeVisible();
    await expect(editor.board.getByRole('grid')).toBeFocused();
    await editor.page.keyboard.type('pd');
    await editor.expectRow(1, 'pig | dolphin | empty | not judged | not judged | not judged | not judged');
    expect(editor.read('save.txt')).toBe('wde\n');
  });
}
