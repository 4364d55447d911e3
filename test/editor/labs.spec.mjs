import { join } from 'node:path';
import { solution, writeFiles } from '../labs/solutions.mjs';
import { expect, expectAccessible, test } from './fixtures.mjs';

test('a lab is checked, shown on the board, fixed and run again from Test Explorer', async ({ editor }) => {
  const { page } = editor;
  const folder = join(editor.folder, '我的 lab');
  const item = (name) => page.locator('.test-explorer').getByRole('treeitem', { name });
  writeFiles(folder, solution('greenfoot', ['NiceJudge.judgeRow', '- oranges', '- oranges - oranges']));
  editor.write('我的 lab/save.txt', 'my own save');
  await editor.lab('Check My Code');
  await expect(editor.sideBar.locator('main')).toContainText(
    /我的 lab.*Part 1: 7 of 7.*Part 2: 8 of 9.*Bonus: 1 of 1/s,
  );
  expect(editor.read('我的 lab/save.txt')).toBe('my own save');

  await editor.unfoldTests();
  await expect(item(/^Bonus/)).toBeVisible();
  await item(/^NiceJudge.judgeRow \(Failed\)/).click();
  await expect(page.locator('.tab.active')).toContainText('NiceJudge.java');
  await editor.screenshot('test-explorer');
  await editor.command('Test: Go to Next Test Failure');
  await page.locator('.test-output-peek').getByText('Show on Board').click();
  await expect(editor.board.locator('p.message')).toContainText('are subtracted twice');
  await expect(editor.cell(6, 1).first()).toHaveAccessibleName('yellow balloon');
  await expect(editor.cell(6, 1).last()).toHaveAccessibleName('nothing');
  await expectAccessible(editor.board);
  await editor.screenshot('show-on-board');

  writeFiles(folder, solution('greenfoot'));
  await item(/^NiceJudge.judgeRow/).hover();
  await item(/^NiceJudge.judgeRow/)
    .getByRole('button', { name: 'Run Test' })
    .click();
  await expect(item(/^NiceJudge.judgeRow \(Passed\)/)).toBeVisible();
  await expect(page.locator('.tab', { hasText: 'Expected and Actual' })).toHaveCount(0);
  await page.keyboard.press('Control+Shift+e');
  await editor.command('View: Hide Panel');
});
