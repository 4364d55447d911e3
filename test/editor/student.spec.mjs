import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BODIES, solution, writeFiles } from '../labs/solutions.mjs';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures.mjs';

test('a beginner goes from an empty folder to a checked zip, on a small laptop', async ({ editor }) => {
  const { page, sideBar } = editor;
  await page.setViewportSize({ width: 1366, height: 768 });
  const failure = sideBar.locator('.failure');
  const log = () => editor.board.getByRole('log').locator('article').last();
  const squiggle = page.locator('.squiggly-error');
  const typeAndSave = async (text) => {
    await page.keyboard.insertText(text);
    // The editor closes an open brace by itself, which would spoil that slip.
    if (text.split('{').length > text.split('}').length) await page.keyboard.press('Delete');
    await page.keyboard.press('Control+s');
  };
  const followLink = async (link) => {
    await link.click();
    await expect(page.locator('.monaco-editor.focused')).toBeVisible();
  };
  const retypeLine = async (text) => {
    for (const key of ['End', 'Shift+Home']) await page.keyboard.press(key);
    await typeAndSave(text);
  };

  await editor.execute('workbench.action.closePanel');
  await editor.lab('New Lab…');
  await editor.pick('Greenfoot lab');
  await editor.pick('lesson');
  await expect(sideBar.locator('main')).toContainText(/Part 1: 0 of 7.*Next to write\s*MastermindWorld.initialize/s);
  await expect(page.locator('.monaco-editor.focused')).toHaveAttribute('data-uri', /MastermindWorld.java$/);
  const picture = editor.board.getByRole('img', { name: /^The board/ });
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await editor.screenshot('student-1-new-lab');

  await typeAndSave('addObject("b", 0, 0);');
  await expect(failure).toContainText(/One letter is a char.*String cannot be converted to char/s);
  await editor.clearToasts();
  await expectAccessible(sideBar);
  await editor.screenshot('student-2-compile-error');
  for (const key of ['End', 'x', 'Backspace']) await page.keyboard.press(key);
  await expect(squiggle).toHaveCount(1);
  await retypeLine('for (int x = 0; x < 7; x++) { addObject(BLOCK, x, 0);');
  await expect(failure).toContainText('A closing brace is missing in initialize.');
  await retypeLine("If (secret != null) { addObject('b', 0, 0); }");
  await expect(failure).toContainText(/Write if in small letters.*';' expected/s);
  await editor.execute('editor.action.marker.next');
  await expect(page.locator('.marker-widget')).toContainText('Write if in small letters');
  await editor.screenshot('student-2-advice');
  await page.keyboard.press('Escape');
  await retypeLine("for (int x = 0; x < 7; x++) addObject('b', x, 0);");
  await expect(failure).toContainText('MastermindWorld.initialize');
  await expect(squiggle).toHaveCount(0);

  await editor.button('Run', sideBar).click();
  await expect(log()).toContainText('The engine disagrees');
  await editor.button('Check', sideBar).click();
  await editor.button('Show on Board', sideBar).click();
  await expect(editor.board.getByRole('heading', { name: 'Expected' })).toBeVisible();
  await expect(editor.board.locator('.columns').first()).toHaveText(/x\s*0123456/);
  await expect(page.locator('.editor-group-container')).toHaveCount(2);
  await expect(page.locator('.part.panel')).toBeHidden();
  await expectNoSidewaysScroll(sideBar);
  await editor.screenshot('student-3-failure');

  await followLink(editor.button(/^MastermindWorld.java:/, sideBar));
  await page.keyboard.press('ArrowDown');
  await retypeLine(BODIES.greenfoot['MastermindWorld.initialize'].replace(/\s+/g, ' '));
  await expect(sideBar.locator('main')).toContainText(/Part 1: 1 of 7.*MastermindWorld.generateSecret/s);
  await followLink(sideBar.locator('.next').getByRole('button'));
  await typeAndSave('secret += "ddw"; System.out.println("The secret is " + secret);');
  await expect(log()).toContainText(/The secret is wdeddw.*The engine disagrees/s);
  await editor.screenshot('student-4-live');

  await page.keyboard.press('F5');
  await expect(editor.board.getByRole('status')).toContainText(/Step 1 of \d+/);
  await expect(page.locator('.debug-call-stack')).toContainText('generateSecret');
  await expect(page.locator('.debug-variables')).toContainText('Static fields');
  await editor.screenshot('student-5-step');
  await page.keyboard.press('Shift+F5');
  await expect(sideBar.locator('main')).toBeVisible();
  await editor.execute('workbench.view.testing.focus');
  await expect(page.locator('.result-summary')).toContainText('1/16');

  const pause = 'if (row == 7) new java.util.concurrent.Semaphore(0).acquireUninterruptibly(); int oranges';
  writeFiles(editor.folder, solution('greenfoot', ['Judge.judgeRow', 'int oranges = 0', `${pause} = 0`]));
  await editor.cell(0, 7).click();
  await page.keyboard.type('wd');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('pej');
  await editor.button('Stop').click();
  await expect(log()).toContainText('You stopped it.');
  await editor.expectRow(7, 'wombat | pig | elephant | not judged | not judged | not judged | not judged');
  await editor.button('Reset').click();
  await expect(editor.cell(0, 7)).toHaveAccessibleName('empty');
  await editor.button('Put My Board Back').click();
  await expect(editor.cell(0, 7)).toHaveAccessibleName('wombat');

  writeFiles(editor.folder, solution('greenfoot'));
  editor.write('.git/HEAD', 'private');
  editor.write('old.zip', 'earlier');
  await editor.lab('Check My Code');
  await expect(sideBar.locator('main')).toContainText('You can hand in.');
  await editor.button('Hand In', sideBar).click();
  await expect(editor.toast(/lesson-hand-in.zip.*Part 1: 7 of 7. Part 2: 9 of 9/)).toBeVisible();
  await editor.screenshot('student-6-hand-in');
  const zip = readFileSync(join(editor.folder, 'lesson-hand-in.zip'), 'latin1');
  expect(zip).toContain('lesson/project.greenfoot');
  expect(zip).not.toMatch(/\.git|old\.zip/);
  await page.keyboard.press('Control+Shift+e');
  await expect(page.locator('.explorer-folders-view')).not.toContainText('Wombat.java');
  await editor.screenshot('student-7-explorer');
});

test('a console method is tried from its lens, and an endless game is named', async ({ editor }) => {
  const { page } = editor;
  writeFiles(
    editor.folder,
    solution('console', ['Game.main', 'RowOfColors secret', 'while (args.length == 0) { } RowOfColors secret']),
  );
  await editor.openFile('RowOfColors.java');
  await page.keyboard.press('Control+f');
  await page.keyboard.type('int numCodeBlack');
  await page.keyboard.press('Escape');
  await page.locator('.codelens-decoration a', { hasText: 'Run My Code' }).filter({ visible: true }).first().click();
  await expect(editor.toast(/On the row .* returned \d/)).toBeVisible();
  await editor.openFile('Game.java');
  await page.locator('.editor-actions').getByRole('button', { name: 'Run My Code' }).click();
  await expect(page.locator('.terminal-wrapper.active textarea')).toBeFocused();
  await expect(page.locator('.terminal-wrapper.active')).toContainText(/still\sbusy\sat\sGame.java:\d+/);
  await editor.execute('workbench.action.terminal.killAll');
});
