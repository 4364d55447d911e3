import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { solution, writeFiles } from '../labs/solutions.mjs';
import { expect, expectAccessible, test } from './fixtures.mjs';

const jdkHome = () =>
  process.env.JAVA_HOME ??
  /java\.home = (.*)/.exec(spawnSync('java', ['-XshowSettings:properties', '-version']).stderr.toString())[1];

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
  await editor.execute('workbench.action.closePanel');
});

test('with no JDK its folder can be chosen, and cancelling Run All stops every lab', async ({ editor }) => {
  const { page, sideBar } = editor;
  const waits = [
    'Judge.judgeRow',
    'int oranges = 0',
    'new java.util.concurrent.Semaphore(0).acquireUninterruptibly(); int oranges = 0',
  ];
  await editor.execute('scripts.loseJdk');
  await editor.command('Mastermind: Focus on Mastermind View');
  await expect(page.locator('.welcome-view-content').getByText('Crack the hidden code.')).toBeVisible();
  writeFiles(join(editor.folder, 'first'), solution('greenfoot'));
  writeFiles(join(editor.folder, 'second'), solution('console'));
  await editor.openFile('first/Judge.java');
  await expect(sideBar.getByRole('status')).toContainText(/needs a JDK.*Get a JDK.*Try Again/s);
  await editor.screenshot('no-jdk');
  await editor.button('Choose Its Folder…', sideBar).click();
  // The dialog writes its own path over whatever is typed before it has listed a folder.
  await expect(editor.entry('..')).toBeVisible();
  await editor.quickInput.locator('input[type=text]').fill(`${jdkHome()}/`);
  await expect(editor.entry('bin')).toBeVisible();
  await editor.quickInput.getByRole('button', { name: 'OK' }).click();
  await expect(sideBar.locator('main')).toContainText('Part 1: 7 of 7');

  await editor.execute('workbench.view.testing.focus');
  await editor.execute('testing.refreshTests');
  await expect(page.locator('.test-explorer').getByText('Console lab')).toBeVisible();
  writeFiles(join(editor.folder, 'first'), solution('greenfoot', waits));
  // A check of the second lab would put this among the problems.
  editor.write('second/Game.java', 'no longer Java');
  await editor.command('Test: Run All Tests');
  await editor.toast('Checking your code').getByRole('button', { name: 'Cancel' }).click();
  await expect(editor.toast('Checking your code')).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'No Problems' })).toBeVisible();
  await page.keyboard.press('Control+Shift+e');
});
