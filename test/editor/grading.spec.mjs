import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { canvasClass, zipOf } from '../labs/downloads.mjs';
import { inCache } from '../tools/shell.mjs';
import { expect, expectAccessible, test } from './fixtures.mjs';

test('a Canvas download is marked, and its report leads to a line and to a live demo', async ({ editor }) => {
  const { page } = editor;
  editor.write('submissions.zip', await zipOf(await canvasClass()));
  await editor.lab('Check Submissions');
  await editor.pick('The zip from Canvas or Moodle');
  await editor.saveDialog('submissions.zip', 'submissions.zip');
  await editor.pick('Part 1');
  await editor.pick('Write points.csv for me to edit');
  await expect(page.locator('.tab.active')).toContainText('points.csv');
  editor.write('points.csv', editor.read('points.csv').replace('initialize,1', 'initialize,4'));
  await editor.toast('Edit the points').getByRole('button', { name: 'Check Submissions' }).click();
  await expect(editor.toast(/\d+ of 14, about \d+ (s|min) left/)).toBeVisible();
  await expect(editor.toast('Checked 8 of 14 submissions. Needs review: 7.')).toBeVisible({ timeout: 300_000 });
  expect(editor.read('canvas.csv')).toContain('"perfect",101,"",10,""');
  await editor.command('Notifications: Clear All Notifications');
  await editor.screenshot('class-report');

  const grid = editor.board.getByRole('table').first();
  await grid.getByRole('button', { name: 'Points' }).click();
  await grid.getByRole('button', { name: 'Points' }).click();
  await expect(grid.locator('tbody td:first-of-type')).toHaveText(['10', '10', '9', '9', '9', '0', '?']);
  await editor.board.getByLabel('Hide names').check();
  await expect(editor.board.locator('main')).not.toContainText(/windows|damaged|102/, { useInnerText: true });
  await editor.board.getByLabel('Hide names').uncheck();
  const row = grid.getByRole('row', { name: /windows/ });
  await row.getByRole('button', { name: 'failed' }).click();
  await expect(page.locator('.monaco-editor.focused')).toHaveAttribute('data-uri', /windows\/Judge.java$/);
  await row.getByRole('button', { name: 'windows' }).click();
  await expect(editor.webview(1).getByRole('log')).toContainText('The secret is');
  await editor.screenshot('class-demo');

  const feedback = readdirSync(join(editor.folder, 'feedback')).find((name) => name.startsWith('several'));
  const browser = await editor.context.newPage();
  for (const [name, file] of Object.entries({ report: 'report.html', feedback: `feedback/${feedback}` })) {
    await browser.goto(pathToFileURL(join(editor.folder, file)).href);
    for (const [look, media] of Object.entries({ light: 'screen', dark: 'screen', print: 'print' })) {
      await browser.emulateMedia({ media, colorScheme: look === 'light' ? 'light' : 'dark' });
      await browser.setViewportSize({ width: look === 'print' ? 720 : 1200, height: 800 });
      await expectAccessible(browser, 'main');
      await browser.screenshot({ path: inCache('screenshots', `${name}-${look}.png`), fullPage: true });
    }
  }
  await browser.close();
});
