import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { canvasClass, ROW_SEVEN, zipOf } from '../labs/downloads.mjs';
import { solution } from '../labs/solutions.mjs';
import { inRoot } from '../tools/shell.mjs';
import { expect, expectAccessible, test } from './fixtures.mjs';

test('a Canvas download is marked, and its report leads to a line and to a live demo', async ({ editor }) => {
  const { page } = editor;
  editor.write('submissions.zip', await zipOf(await canvasClass()));
  await editor.lab('Check Submissions');
  await editor.pick('The zip from Canvas or Moodle');
  await editor.saveDialog('submissions.zip', 'submissions.zip');
  await editor.pick('The standard labs');
  await editor.pick('Part 1');
  await editor.pick('Write points.csv for me to edit');
  await expect(page.locator('.tab.active')).toContainText('points.csv');
  editor.write('points.csv', editor.read('points.csv').replace('initialize,1', 'initialize,4'));
  await editor.toast('Edit the points').getByRole('button', { name: 'Check Submissions' }).click();
  await expect(editor.toast(/\d+ of 14, about \d+ (s|min) left/)).toBeVisible();
  await expect(editor.toast('Checked 8 of 14 submissions. Needs review: 7.')).toBeVisible({ timeout: 300_000 });
  expect(editor.read('canvas.csv')).toContain('"perfect",101,"",10');
  await editor.clearToasts();
  await editor.screenshot('class-report');

  const grid = editor.board.locator('table.grid').first();
  await grid.getByRole('button', { name: 'Points' }).click();
  await grid.getByRole('button', { name: 'Points' }).click();
  await expect(grid.locator('tbody td:first-of-type')).toHaveText(['10', '10', '9', '9', '9', '0', '?']);
  await editor.board.getByLabel('Hide names').check();
  await expect(editor.board.locator('main')).not.toContainText(/windows|damaged|102/, { useInnerText: true });
  await grid.getByRole('button', { name: 'failed' }).first().click();
  await expect(page.locator('.monaco-editor.focused')).toHaveAttribute('data-uri', /mastermind-demo-\w+\/\w+.java$/);
  await editor.screenshot('class-anonymous');
  await editor.execute('workbench.action.closeActiveEditor');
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
      await editor.screenshot(`${name}-${look}`, { page: browser, fullPage: true });
    }
  }
  await browser.close();
});

test('a class goes from its download to the gradebook, over a restart', async ({ editor }) => {
  const uploads = [
    ['right_101_9001_lab.zip', await zipOf(solution('greenfoot'))],
    ['tardy_LATE_102_9002_lab.zip', await zipOf(solution('greenfoot', ROW_SEVEN))],
    ['broken_103_9003_lab.zip', await zipOf(solution('greenfoot', ['MastermindWorld.showScore', '() {', '( {']))],
    ['notes.pdf', ''],
  ];
  editor.write('submissions.zip', await zipOf(uploads));
  editor.write('mastermind.json', JSON.stringify({ version: 1, lab: 'greenfoot', late: { percentPerMinute: 1 } }));
  const markAgain = async () => {
    await editor.lab('Check Submissions');
    await editor.pick('The zip from Canvas or Moodle');
    await editor.saveDialog('submissions.zip', 'submissions.zip');
  };
  const rowOf = (name) => editor.board.locator('table.marks').getByRole('row', { name: new RegExp(name) });
  const type = async (label, text) => {
    await editor.board.getByLabel(label).fill(text);
    await editor.board.getByLabel(label).press('Tab');
  };
  await markAgain();
  for (const answer of ['mastermind.json', 'Both parts', 'One each']) await editor.pick(answer);
  await expect(editor.toast('Checked 3 of 3 submissions. Needs review: 1.')).toBeVisible({ timeout: 300_000 });
  await expect(editor.board.locator('#remarks')).toContainText('notes.pdf');

  await type('Points: broken', 'ten');
  await expect(editor.toast('is not a number of points')).toBeVisible();
  await type('Points: broken', '14');
  await type('Comment: broken', 'One bracket added.');
  await type('Minutes late: tardy', '25');
  await expect(rowOf('tardy')).toContainText('12 / 16');
  expect(editor.read('canvas.csv')).toContain('"broken",103,"",14\r\n"right",101,"",17\r\n"tardy",102,"",12');
  expect(editor.read('feedback/broken_103_9003_feedback.html')).toContain('One bracket added.');
  editor.write('decisions.csv', `${editor.read('decisions.csv')}999,nobody,3\r\n`);
  await expect(editor.board.locator('#remarks')).toContainText('999');
  await editor.clearToasts();
  await rowOf('tardy').scrollIntoViewIfNeeded();
  await editor.screenshot('class-decisions');

  editor.write(
    'submissions.zip',
    await zipOf([...uploads, ['extra_104_9004_lab.zip', await zipOf(solution('greenfoot'))]]),
  );
  await editor.reload();
  await expect(editor.board.getByText('The download has changed')).toBeVisible();
  await expect(editor.board.getByLabel('Points: broken')).toHaveValue('14');
  await editor.board.getByLabel('Filter by name').fill('RIG');
  await expect(editor.board.locator('table.marks tbody tr:visible')).toHaveCount(1);
  await rowOf('right').getByRole('button', { name: 'right' }).click();
  await expect(editor.webview(1).getByRole('log')).toContainText('The secret is');
  await editor.board.getByLabel('Demo: right').check();
  await expect.poll(() => editor.read('decisions.csv')).toMatch(/right.*yes/);
  await editor.screenshot('class-reopened');

  await editor.closeTabs();
  await markAgain();
  await editor.pick('Update results.csv');
  await expect(editor.toast(/Checked 4 of 4 submissions.*New or changed: 1/)).toBeVisible({ timeout: 300_000 });
  await editor.closeTabs();
  await editor.lab('Open Report');
  await editor.pick('results.json');
  const students = ['101', '102', '103', '104', '105'].map((id) => `Name ${id},${id},L1,,\n`).join('');
  editor.write('export.csv', `Student,ID,Section,Quiz (1),Lab (2)\nPoints Possible,,,5,32\n${students}`);
  await editor.board.getByRole('button', { name: 'Fill In a Gradebook…' }).click();
  await editor.saveDialog('export.csv', 'export.csv');
  await editor.pick('Lab (2)');
  await expect(editor.board.locator('#remarks')).toContainText(/scaled to 32.*Handed in nothing \(1\)Name 105/);
  await expect(rowOf('Name 102')).toContainText('12 / 16');
  expect(editor.read('gradebook.csv').match(/(?<=L1,,).*/g)).toEqual(['34', '24', '28', '34', '']);
  await editor.clearToasts();
  await editor.screenshot('class-gradebook');
});

test('a class that has only its results.json opens with its lines, and is updated from the report', async ({
  editor,
}) => {
  cpSync(inRoot('test/fixtures/classes/results-only'), editor.folder, { recursive: true });
  editor.write('report.html', '');
  await editor.lab('Open Report');
  await editor.pick('results.json');
  await expect(editor.board.locator('table.marks')).toContainText('9 / 10');
  await editor.board.getByRole('button', { name: 'failed' }).click();
  await expect(editor.page.locator('.monaco-editor.focused')).toHaveAttribute('data-uri', /seven\/Judge.java$/);
  await editor.board.getByRole('button', { name: 'Update the Class' }).click();
  await expect(editor.board.getByLabel('Points: seven')).toHaveAttribute('placeholder', '9', { timeout: 300_000 });
});
