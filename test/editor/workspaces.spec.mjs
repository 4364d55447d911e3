import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { solution, writeFiles } from '../labs/solutions.mjs';
import { APPENDIX, expect, test } from './fixtures.mjs';
import { PALETTE_LINES, retry, UNOPTIMISED, VIEWPORT, Workbench } from './workbench.mjs';

// These need other windows than the shared one, and an editor that asks about trust.
let editor;
test.beforeAll(async () => {
  const settings = { 'security.workspace.trust.startupPrompt': 'never', 'security.workspace.trust.emptyWindow': false };
  editor = await Workbench.start({ trust: true, settings, jsFlags: UNOPTIMISED });
});
test.afterEach(() => editor.screenshotIfFailed(test.info()));
test.afterAll(() => editor.stop());

async function expectSquiggleAtOnce(name) {
  await editor.openFile(name);
  await expect(editor.page.locator('.squiggly-error')).toHaveCount(1);
}

test('in an empty folder on a small screen, the palette shows the eight commands and finds the others', async () => {
  await editor.page.setViewportSize({ width: 1366, height: 768 });
  await editor.open();
  const type = async (text, line) => {
    await retry(async (timeout) => {
      for (const key of ['Escape', 'F1']) await editor.page.keyboard.press(key);
      await editor.quickInput.locator('input[type=text]').fill(`>${text}`, { timeout });
      await editor.entry(line).waitFor({ timeout });
    });
  };
  await type('Mastermind', 'Mastermind: Cheat');
  for (const title of ['New Game', 'Judge Row', 'Nice Judge', 'Friend Judge', 'Cheat', 'Save', 'Load', 'Show Score'])
    await expect(editor.entry(`Mastermind: ${title}`)).toBeInViewport({ ratio: 1 });
  await editor.screenshot('palette');
  for (const title of ['Daily Game', 'Play in Terminal', 'Check Submissions'])
    await type(title, PALETTE_LINES.get(title));
  await editor.page.setViewportSize(VIEWPORT);
});

test('in Restricted Mode with no folder, a lone save.txt is checked, and Save and Load offer a dialog', async () => {
  editor.write('other.txt', APPENDIX);
  editor.write('lone/save.txt', APPENDIX.replace('w 0 1', 'k 0 1'));
  await editor.open({ ew: 'true' });
  await expect(editor.page.locator('.statusbar')).toContainText('Restricted Mode');
  await expectSquiggleAtOnce('lone/save.txt');
  await editor.newGameFromPalette('wde');
  await editor.play('dwe');
  await expect(editor.cell(3, 1)).toHaveAccessibleName(/^judged by/);
  await editor.button('Show Score').click();
  await expect(editor.board.getByRole('list', { name: 'High scores' })).toHaveText('500');
  await editor.button('Save').click();
  await editor.saveDialog('mine.txt', 'other.txt');
  await expect(editor.board.getByText('Saved to mine.txt.')).toBeVisible();
  expect(editor.read('mine.txt')).toMatch(/^wde\nj 0 0\nd 0 1\n/);
  await editor.button('Load').click();
  await editor.pick('other.txt');
  await expect(editor.board.getByRole('heading', { name: 'You win on row 1!' })).toBeVisible();
  await editor.screenshot('restricted-no-folder');
});

test('with several folders it sleeps until it is needed, and runs no code without trust', async () => {
  for (const name of ['first', 'second']) mkdirSync(join(editor.folder, name));
  editor.write(
    'two.code-workspace',
    JSON.stringify({ folders: [{ path: 'first' }, { path: 'second' }, { path: 'third' }] }),
  );
  editor.write('first/notes.txt', 'Nothing to do with the game.');
  writeFiles(join(editor.folder, 'third/week 9/lab'), solution('console'));
  // Now and then code-server opens a workspace file without its folders.
  await retry(async (timeout) => {
    await editor.open({ workspace: join(editor.folder, 'two.code-workspace') });
    await expect(editor.page.getByRole('treeitem', { name: 'second' })).toBeVisible({ timeout: 7 * timeout });
  });
  await editor.command('Developer: Show Running Extensions');
  const running = editor.page.locator('.runtime-extensions-editor');
  await expect(running).toContainText('Merge Conflict');
  await expect(running).not.toContainText('Mastermind');
  await editor.openFile('third/week 9/lab/RowOfColors.java');
  await expect(editor.page.locator('.codelens-decoration').first()).toContainText('Run My Code');
  await editor.command('View: Close Editor');
  await expect(running).toContainText('Mastermind');
  await editor.lab('Check My Code');
  await expect(editor.toast('need a trusted workspace')).toBeVisible();
  editor.write('first/mastermind.json', '{ "version": 1, "lab": "greenfoot", "length": 4 }');
  await editor.openFile('first/mastermind.json');
  // VS Code draws a new file's lenses twice, and loses a click in between.
  await retry(async (timeout) => {
    const lens = editor.page.locator('.codelens-decoration').getByText('Play This Edition');
    if (await lens.isVisible()) await lens.click({ timeout });
    await expect(editor.cell(8, 1)).toBeAttached({ timeout: 3 * timeout });
  });
});

test('in Chinese, the palette, the board, the coach and the diagnostics are translated', async () => {
  // This is how a language pack tells the workbench its language.
  await editor.context.addInitScript(() => (globalThis._VSCODE_NLS_LANGUAGE = 'zh-cn'));
  editor.write('中文/save.txt', 'wde\nw 0 1\nk 1 1\n');
  editor.write('中文/positions/week 3.txt', 'wde\nw 0 1\nk 1 1\n');
  await editor.open({ folder: join(editor.folder, '中文') });
  await expectSquiggleAtOnce('中文/positions/week 3.txt');
  await editor.command('View: Close Editor');
  await editor.command('Mastermind: 载入');
  await expect(editor.toast('第 3 行：未知的字母“k”')).toBeVisible();
  await editor.command('Mastermind: 更多…');
  await editor.pick('提示');
  await editor.button('显示得分').click();
  await expect(editor.board.getByText(/^试试袋熊、海豚、猪/).last()).toBeVisible();
  await expect(editor.board.locator('.message')).toHaveText('You scored 0! Get good!');
  await editor.screenshot('chinese');
});
