import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { solution, stalling, writeFiles } from '../labs/solutions.mjs';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures.mjs';

test('the side bar follows the lab being edited, shows a slow check, and keeps Hand In’s result', async ({
  editor,
}) => {
  const { page, sideBar } = editor;
  await page.setViewportSize({ width: 1366, height: 768 });
  const [main, handIn] = [sideBar.locator('main'), sideBar.locator('.hand-in')];
  writeFiles(editor.folder, solution('greenfoot'));
  await editor.lab('New Lab…');
  await editor.pick('Console lab');
  const offered = editor.quickInput.locator('.monaco-list-row', { hasText: 'console-lab' });
  await expect(offered).toContainText(join(editor.folder, '..', 'console-lab'));
  await editor.screenshot('side-bar-second-lab');
  await page.keyboard.press('Escape');

  // Where an earlier release put it.
  writeFiles(join(editor.folder, 'console-lab'), solution('console'));
  await editor.openFile('console-lab/Game.java');
  await editor.lab('Check My Code');
  await expect(main).toContainText(/Console lab.*You can hand in/s);
  writeFiles(join(editor.folder, 'console-lab'), stalling());
  await expect(main).toContainText('Checking your code');
  await expect(main).not.toContainText('You can hand in');
  await editor.screenshot('side-bar-checking');

  // That check ends while the other lab is being worked on.
  await editor.openFile('Judge.java');
  await expect(main).toContainText(/Greenfoot lab.*You can hand in/s);
  await editor.button('Hand In', sideBar).click();
  await expect(handIn).toContainText(/lesson-hand-in.zip.*Upload.*Part 1: 7 of 7.*leaves out console-lab/s);
  expect(readFileSync(join(editor.folder, 'lesson-hand-in.zip'), 'latin1')).not.toContain('console-lab');
  await editor.clearToasts();
  await expectAccessible(sideBar);
  await expectNoSidewaysScroll(sideBar);
  await editor.screenshot('side-bar-handed-in');

  await editor.openFile('console-lab/Game.java');
  await expect(main).toContainText('Console lab');
  await expect(handIn).toHaveCount(0);
  await editor.openFile('Judge.java');
  await page.keyboard.type('oops ');
  await page.keyboard.press('Control+s');
  await expect(main).toContainText(/Greenfoot lab.*Compile error/s);
  await expect(handIn).toContainText('Your code has changed since');
  await editor.screenshot('side-bar-zip-outdated');

  await editor.reload();
  await expect(handIn).toContainText('Your code has changed since');
  await editor.button('Show the Zip', sideBar).click();
  await expect(page.locator('.explorer-folders-view .selected')).toContainText('lesson-hand-in.zip');
});

test('hints come one at a time, for the method in hand, and a teacher can replace them', async ({ editor }) => {
  const { page, sideBar } = editor;
  await page.setViewportSize({ width: 1366, height: 768 });
  const [card, hints] = [sideBar.locator('.hints'), sideBar.locator('.hints li')];
  await editor.lab('New Lab…');
  await editor.pick('Greenfoot lab');
  await editor.pick('lesson');
  await expect(card).toContainText('Hints for MastermindWorld.initialize');
  await expect(hints).toHaveCount(0);
  await editor.clearToasts();

  await editor.button(/^Show Hint 1/, sideBar).click();
  await expect(hints).toHaveCount(1);
  await page.keyboard.press('Enter');
  await expect(hints).toHaveCount(2);

  // A typo in that method does not take them away.
  await editor.button('MastermindWorld.initialize', sideBar.locator('.next')).click();
  await expect(page.locator('.monaco-editor.focused')).toBeVisible();
  await page.keyboard.insertText('int x = 0');
  await page.keyboard.press('Control+s');
  await expect(sideBar.locator('.failure')).toContainText('Compile error');
  await expect(hints).toHaveCount(2);
  await editor.button(/^Show Hint 3/, sideBar).click();
  await expect(card.getByRole('button')).toHaveCount(0);
  await expect(hints.locator('code').first()).toBeVisible();
  await expectAccessible(sideBar);
  await expectNoSidewaysScroll(sideBar);
  await editor.screenshot('side-bar-hints');

  await sideBar.locator('summary', { hasText: 'Part 1' }).click();
  await editor.button('Judge.judgeRow', sideBar).click();
  await expect(card).toContainText('Hints for Judge.judgeRow');
  await expect(hints).toHaveCount(0);

  const edition = (more) => editor.write('mastermind.json', JSON.stringify({ version: 1, lab: 'greenfoot', ...more }));
  edition({ methods: { 'Judge.judgeRow': { hints: ['Is <b>it</b> `a < b`?'] } } });
  await editor.button('Show Hint 1 of 1', sideBar).click();
  await expect(hints).toHaveText(['Is <b>it</b> a < b?']);
  edition({ hints: false });
  await expect(card).toHaveCount(0);
});
