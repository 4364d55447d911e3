import { solution, starter, writeFiles } from '../labs/solutions.mjs';
import { expect, test } from './fixtures.mjs';

const lineOf = (editor, file, text) => editor.read(file).split(text)[0].split('\n').length;

async function goTo({ page }, line) {
  await page.keyboard.press('Control+g');
  await page.keyboard.type(`${line}\n`);
}

/** The text of the line that the debugger marks. */
const markedLine = ({ page }) =>
  page.evaluate(() => {
    const mark = document.querySelector('.debug-top-stack-frame-line');
    const lines = [...(mark?.closest('.monaco-editor').querySelectorAll('.view-line') ?? [])];
    const line = lines.find(({ style }) => style.top === mark.parentElement.style.top);
    return line?.textContent.replace(/\s+/g, ' ').trim();
  });

test('F5 steps through main, follows edits, and outlives a Restart with a typo', async ({ editor }) => {
  const { page } = editor;
  await page.setViewportSize({ width: 1366, height: 768 });
  const file = 'RowOfColors.java';
  const stack = page.locator('.debug-call-stack');
  const body = 'long big = 5000000000L;\n        int reds = new RowOfColors().colorCount("pink");\n        big++; //';
  writeFiles(editor.folder, solution('console', ['RowOfColors.main', '// Try', body]));
  await editor.openFile(file);
  await expect(page.locator('.editor-actions').getByRole('button', { name: 'Run My Code' })).toBeVisible();
  await page.keyboard.press('F5');
  await expect(editor.toast('The cursor is not in a method')).toBeVisible();
  await editor.clearToasts();
  await goTo(editor, lineOf(editor, file, 'big++'));
  await page.keyboard.press('F5');
  await expect(stack).toContainText('RowOfColors.main');
  await expect.poll(() => markedLine(editor)).toBe('long big = 5000000000L;');
  await page.keyboard.press('F10');
  await expect.poll(() => markedLine(editor)).toContain('int reds');
  for (const watch of ['big * 2', 'big / 0']) {
    await editor.execute('workbench.debug.viewlet.action.addWatchExpression');
    await page.locator('.debug-watch input').fill(watch);
    await page.keyboard.press('Enter');
  }
  await expect(page.locator('.debug-watch')).toContainText(/10000000000.*This divides by zero/s);

  await editor.openFile(file);
  await goTo(editor, lineOf(editor, file, 'long big'));
  await page.keyboard.insertText('oops\n');
  await expect(editor.toast('This recording is of your older code')).toBeVisible();
  await page.keyboard.press('Control+s');
  await expect(page.locator('.tab.active')).not.toHaveClass(/dirty/);
  expect(editor.read(file)).toMatch(/oops *\n/);
  for (const name of ['Game.java', file]) await editor.openFile(name);
  await expect(page.locator('.debug-top-stack-frame-line, .debug-focused-stack-frame-line')).toHaveCount(0);
  await editor.screenshot('debug-older-code');
  await editor.clearToasts();

  await page.keyboard.press('Control+Shift+F5');
  await expect(editor.toast('Go to Line')).toContainText(/RowOfColors.java:\d+/);
  await editor.screenshot('debug-restart-typo');
  await editor.clearToasts();
  await page.keyboard.press('F10');
  await expect.poll(() => markedLine(editor)).toContain('big++');

  editor.write(file, editor.read(file).replace('oops', 'int mended = 1;').replace('big++', 'big--'));
  await expect(page.locator('.view-line', { hasText: 'mended' })).toBeVisible();
  await page
    .locator('.debug-toolbar')
    .getByRole('button', { name: /^Step Back/ })
    .click();
  await expect(page.locator('.debug-variables')).toContainText(/It returns\s*=\s*0/);
  await editor.screenshot('debug-returns');
  await page.keyboard.press('F10');
  await expect(page.locator('.tab.active')).toContainText(`Older ${file}`);
  await expect.poll(() => markedLine(editor)).toContain('big++');
  const olderCodeLabel = page.getByText('Older code', { exact: true });
  await expect(olderCodeLabel).toBeVisible();
  await editor.screenshot('debug-changed-line');

  await page.keyboard.press('Control+Shift+F5');
  await expect.poll(() => markedLine(editor)).toBe('int mended = 1;');
  await expect(olderCodeLabel).toBeHidden();
  await editor.screenshot('debug-restarted');
  await editor.execute('workbench.debug.viewlet.action.removeAllWatchExpressions');
  await page.keyboard.press('Shift+F5');
  await expect(page.locator('.debug-toolbar')).toBeHidden();
  await editor.execute('workbench.action.closePanel');
  await page.keyboard.press('Control+Shift+e');
});

test('the live world names its next step, says when its recording is older, and outlasts a reload', async ({
  editor,
}) => {
  const { page } = editor;
  await page.setViewportSize({ width: 1366, height: 768 });
  const status = () => editor.board.getByRole('status');
  const middleOf = (locator) => locator.boundingBox().then(({ x, width }) => x + width / 2);
  writeFiles(editor.folder, starter('greenfoot'));
  await editor.execute('workbench.action.closePanel');
  await editor.openFile('Judge.java');
  await editor.execute('mastermind.runMyCode');
  await editor.button('Judge.judgeRow(1)').click();
  await expect(editor.toast('Write MastermindWorld.initialize first')).toBeVisible();
  await editor.screenshot('live-starter');
  await editor.clearToasts();

  writeFiles(editor.folder, solution('greenfoot'));
  await expect(editor.cell(0, 0)).toHaveAccessibleName('Judge');
  for (const x of [0, 3, 6]) {
    const number = editor.board.locator('.columns span:not(.number)').nth(x);
    expect(Math.abs((await middleOf(number)) - (await middleOf(editor.cell(x, 1))))).toBeLessThan(2);
  }
  await editor.cell(0, 1).click();
  await page.keyboard.type('wddjs');
  await expect(status()).toContainText('Judge.java:4 runs next');
  await expect(page.locator('.debug-variables')).toContainText('row');
  const judge = editor.read('Judge.java');
  editor.write('Judge.java', `oops\n\n${judge}`);
  await expect(status()).toContainText(/Judge.java:6 runs next.*older code/s);
  await page
    .locator('.debug-toolbar')
    .getByRole('button', { name: /^Restart/ })
    .click();
  await expect(editor.toast('Go to Line')).toBeVisible();
  await editor.clearToasts();
  await page.keyboard.press('F10');
  await expect(status()).toContainText('Judge.java:7 runs next');
  await expect.poll(() => markedLine(editor)).toContain('int oranges');
  await editor.screenshot('live-older-recording');
  editor.write('Judge.java', `\n${judge}`);
  await page
    .locator('.debug-toolbar')
    .getByRole('button', { name: /^Restart/ })
    .click();
  await expect(status()).toHaveText(/Judge.java:5 runs next.\s*$/);
  await page.locator('.debug-toolbar').getByRole('button', { name: /^Stop/ }).click();

  await expect(editor.button('elephant')).toBeVisible();
  await editor.drag(editor.cell(3, 0), editor.cell(1, 4));
  await expect(editor.cell(1, 4)).toHaveAccessibleName(/naughty/i);
  const secret = await editor.board.getByRole('button', { name: /^Secret/ }).innerText();
  await editor.reload();
  await expect(editor.board.getByRole('log')).toContainText('Your board is back as you left it.');
  await expect(editor.cell(1, 1)).toHaveAccessibleName('dolphin');
  await expect(editor.cell(1, 4)).toHaveAccessibleName(/naughty/i);
  await expect(editor.button(secret)).toBeVisible();
  await editor.screenshot('live-reloaded');

  await editor.closeTabs();
  await editor.execute('mastermind.runMyCode');
  await expect(editor.cell(1, 1)).toHaveAccessibleName('empty');
  await page.keyboard.press('Control+Shift+e');
});

test('the world catches up with a save during its first build, and with an unsaved repair at Restart', async ({
  editor,
}) => {
  const { page } = editor;
  writeFiles(editor.folder, starter('greenfoot'));
  await editor.openFile('Judge.java');
  const running = editor.execute('mastermind.runMyCode');
  await page.locator('.statusbar').getByText('Compiling your code').waitFor();
  writeFiles(editor.folder, solution('greenfoot'));
  await running;
  await expect(editor.cell(0, 0)).toHaveAccessibleName('Judge');

  await page.locator('.tab', { hasText: 'Judge.java' }).click();
  await goTo(editor, lineOf(editor, 'Judge.java', 'int oranges'));
  await page.keyboard.press('F5');
  await expect(editor.board.getByRole('status')).toContainText('Step 1 of');
  const complaint = editor.board.getByText('This world runs your older code');
  await page.locator('.monaco-editor[data-uri$="Judge.java"]').click();
  for (const key of ['Control+End', '#', 'Control+s']) await page.keyboard.press(key);
  await expect(complaint).toBeVisible();
  await page.keyboard.press('Backspace');
  await page
    .locator('.debug-toolbar')
    .getByRole('button', { name: /^Restart/ })
    .click();
  await expect(complaint).toBeHidden();
  await page.keyboard.press('Shift+F5');
  await editor.execute('workbench.action.files.saveAll');
  await page.keyboard.press('Control+Shift+e');
});
