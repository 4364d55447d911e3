import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { canvasClass, inside, ROW_SEVEN, zipOf } from '../labs/downloads.mjs';
import { solution } from '../labs/solutions.mjs';
import { inRoot } from '../tools/shell.mjs';
import { expect, expectAccessible, test } from './fixtures.mjs';

const [PART_1, PART_2, BOTH] = ['Part 1', 'Part 2', 'Both parts'].map((part) => `Greenfoot lab ${part}`);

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
  expect(editor.read(`${PART_1}/canvas.csv`)).toContain('"perfect",101,"",10');
  await editor.clearToasts();
  await editor.screenshot('class-report');

  const grid = editor.board.locator('table.grid').first();
  await grid.getByRole('button', { name: 'Points' }).click();
  await grid.getByRole('button', { name: 'Points' }).click();
  await expect(grid.locator('tbody td:first-of-type')).toHaveText(['10', '10', '9', '9', '9', '0', '?']);
  await editor.board.getByLabel('Hide names').check();
  await expect(editor.board.locator('main')).not.toContainText(/windows|damaged|102/, { useInnerText: true });
  await grid.getByRole('button', { name: 'failed' }).first().click();
  await expect(page.locator('.monaco-editor.focused')).toHaveAttribute('data-uri', /method-\w+\/\w+.java$/);
  await expect(page.locator('.monaco-editor.focused .view-lines')).toHaveText(/^public\svoid\sjudge(?!.*\/[/*])/);
  await editor.screenshot('class-anonymous');
  await editor.execute('workbench.action.closeActiveEditor');
  await editor.board.getByLabel('Hide names').uncheck();
  const row = grid.getByRole('row', { name: /windows/ });
  await row.getByRole('button', { name: 'failed' }).click();
  await expect(page.locator('.monaco-editor.focused')).toHaveAttribute('data-uri', /windows\/Judge.java$/);
  await row.getByRole('button', { name: 'windows' }).click();
  await expect(editor.webview(1).getByRole('log')).toContainText('The secret is');
  await editor.screenshot('class-demo');
  await expect(page.locator('.tab', { hasText: 'windows' })).toHaveCount(1);
  await editor.board.getByLabel('Hide names').check();
  await expect(page.locator('.monaco-workbench')).not.toContainText('windows', { useInnerText: true });
  await editor.screenshot('class-demo-anonymous');

  const feedback = readdirSync(join(editor.folder, PART_1, 'feedback')).find((name) => name.startsWith('several'));
  const browser = await editor.context.newPage();
  for (const [name, file] of Object.entries({ report: 'report.html', feedback: `feedback/${feedback}` })) {
    await browser.goto(pathToFileURL(join(editor.folder, PART_1, file)).href);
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
  expect(editor.read(`${BOTH}/canvas.csv`)).toContain('"broken",103,"",14\r\n"right",101,"",17\r\n"tardy",102,"",12');
  expect(editor.read(`${BOTH}/feedback/broken_103_9003_feedback.html`)).toContain('One bracket added.');
  editor.write(`${BOTH}/decisions.csv`, `${editor.read(`${BOTH}/decisions.csv`)}999,nobody,3\r\n`);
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
  await rowOf('right').getByRole('button', { name: 'right', exact: true }).click();
  await expect(editor.webview(1).getByRole('log')).toContainText('The secret is');
  await editor.board.getByLabel('Demo: right').check();
  await expect.poll(() => editor.read(`${BOTH}/decisions.csv`)).toMatch(/right.*yes/);
  await editor.screenshot('class-reopened');

  await editor.closeTabs();
  await markAgain();
  await editor.pick(`Update ${BOTH}`);
  await expect(editor.toast(/Checked 4 of 4 submissions.*New or changed: 1/)).toBeVisible({ timeout: 300_000 });
  await editor.closeTabs();
  await editor.lab('Open Report');
  await editor.pick(`${BOTH}/results.json`);
  const students = ['Right', 'Tardy', 'Broken', 'Extra', 'Absent']
    .map((name, at) => `${name},${101 + at},L1,,\n`)
    .join('');
  editor.write('export.csv', `Student,ID,Section,Quiz (1),Lab (2)\nPoints Possible,,,5,32\n${students}`);
  await editor.board.getByRole('button', { name: 'Fill In a Gradebook…' }).click();
  await editor.saveDialog('export.csv', 'export.csv');
  await editor.pick('Lab (2)');
  await expect(editor.quickInput).toContainText('out of 16, scaled to 32');
  await editor.pick('Both parts');
  await expect(editor.board.locator('#actions')).toContainText(/Upload gradebook.csv to Canvas.*scaled to 32/);
  await expect(editor.board.locator('#remarks')).toContainText('Handed in nothing (1)Absent');
  await expect(rowOf('Tardy')).toContainText('12 / 16');
  expect(editor.read(`${BOTH}/gradebook.csv`).match(/(?<=L1,,).*/g)).toEqual(['34', '24', '28', '34', '']);
  await editor.clearToasts();
  await editor.screenshot('class-gradebook');
});

test('a class of the first release opens with its lines, and is updated from the report', async ({ editor }) => {
  cpSync(inRoot('test/fixtures/classes/first-release'), editor.folder, { recursive: true });
  await editor.lab('Open Report');
  await editor.pick('results.json');
  await expect(editor.board.locator('table.marks')).toContainText('9 / 11');
  await editor.board
    .locator('table.grid')
    .getByRole('row', { name: /seven/ })
    .getByRole('button', { name: 'failed' })
    .click();
  await expect(editor.page.locator('.monaco-editor.focused')).toHaveAttribute('data-uri', /seven\/Judge.java$/);
  editor.write('mastermind.json', JSON.stringify({ version: 1, lab: 'greenfoot', demoRequired: true }));
  await expect(editor.board.getByText('There is now a mastermind.json')).toBeVisible();
  await editor.board.getByRole('button', { name: 'Update the Class' }).click();
  await editor.pick('mastermind.json');
  await expect(editor.board.locator('#summary')).toContainText('Waiting for a demo', { timeout: 300_000 });
  await expect(editor.board.getByLabel('Points: seven')).toHaveAttribute('placeholder', '9');
});

test('part 2 is marked beside part 1 by pressing Enter, and what is being typed outlasts its tab', async ({
  editor,
}) => {
  const { page } = editor;
  const moodle = (name, id, files) => inside(`${name}_${id}_assignsubmission_file`, files);
  const [right, wrong] = [solution('greenfoot'), solution('greenfoot', ROW_SEVEN)];
  editor.write('submissions.zip', await zipOf([...moodle('One', 31, right), ...moodle('Two', 32, wrong)]));
  editor.write('submissions (1).zip', await zipOf([...moodle('One', 41, right), ...moodle('Two', 42, right)]));
  const methods = { 'Judge.judgeAllRows': { points: 4 } };
  editor.write(
    'mastermind.json',
    JSON.stringify({ version: 1, lab: 'greenfoot', methods, late: { percentPerMinute: 1 } }),
  );
  async function markByEnter(zip, ...questions) {
    await editor.lab('Check Submissions');
    await editor.pick('The zip from Canvas or Moodle');
    await editor.saveDialog(zip, zip);
    for (const question of questions) {
      await editor.quickInput.getByPlaceholder(question).waitFor();
      await page.keyboard.press('Enter');
    }
    await expect(editor.toast('Not known to be on time: 2.')).toBeVisible({ timeout: 300_000 });
    await editor.clearToasts();
  }
  const marksIn = (folder) => JSON.parse(editor.read(`${folder}/results.json`)).students.map(({ mark }) => mark);

  await markByEnter('submissions.zip', 'Which assignment?', 'Which part?');
  await editor.screenshot('class-not-on-time');
  await editor.board.getByLabel('Minutes late: One').fill('10');
  await editor.board.getByLabel('Methods and history: Two').click();
  await editor.board.getByLabel('Judge.judgeAllRows: Two').fill('3');
  await page.keyboard.press('Enter');
  await expect(editor.board.locator('#student-history')).toContainText(/In the report.*Judge.judgeAllRows3/);
  await expectAccessible(editor.board, 'dialog');
  await editor.screenshot('class-student');
  await page.keyboard.press('Escape');
  await editor.button('The Rest Were on Time').click();
  await expect.poll(() => marksIn(PART_1)).toEqual([9, 9]);
  await editor.board.getByLabel('Comment: Two').pressSequentially('The last row is left out.', { delay: 5 });
  await editor.closeTabs();
  await expect.poll(() => editor.read(`${PART_1}/decisions.csv`)).toContain('The last row is left out.');

  await markByEnter('submissions (1).zip', 'A class has been marked here before', 'Which assignment?', 'Which part?');
  await expect(page.locator('.tab.active')).toContainText('Part 2');
  await editor.button('The Rest Were on Time').click();
  await expect
    .poll(() => [marksIn(PART_1), marksIn(PART_2)])
    .toEqual([
      [9, 9],
      [10, 10],
    ]);
});

test('items are marked by hand with the keyboard, in the table and in the dialog', async ({ editor }) => {
  const { page, board } = editor;
  const lab = await zipOf(solution('console'));
  editor.write(
    'submissions.zip',
    await zipOf([
      ['ann_101_9001_lab.zip', lab],
      ['bo_102_9002_lab.zip', lab],
    ]),
  );
  const assign = (second) => {
    const byHand = [
      { name: 'Tests in main', part: 1, points: 10 },
      { name: second, points: 5 },
    ];
    editor.write('mastermind.json', JSON.stringify({ version: 1, lab: 'console', byHand }));
  };
  assign('A <static> helper, "well named"');
  await editor.lab('Check Submissions');
  await editor.pick('The zip from Canvas or Moodle');
  await editor.saveDialog('submissions.zip', 'submissions.zip');
  for (const answer of ['mastermind.json', 'Both parts', 'One each']) await editor.pick(answer);
  await expect(editor.toast('Students still to be marked by hand: 2.')).toBeVisible({ timeout: 300_000 });
  await editor.clearToasts();
  const [table, dialog] = [board.locator('table.marks'), board.getByRole('dialog')];
  await table.getByLabel('Tests in main: ann').focus();
  await page.keyboard.type('8');
  await page.keyboard.press('Tab');
  await page.keyboard.type('0');
  await page.keyboard.press('Enter');
  await expect(table.getByRole('row', { name: /ann/ })).toContainText('12 / 19');
  await expect(table.getByRole('row', { name: /bo/ })).toContainText('Still to be marked by hand');
  await expectAccessible(board, 'main');
  await editor.screenshot('by-hand-table');

  await table.getByLabel('Methods and history: bo').press('Enter');
  await expect(dialog).toBeVisible();
  await dialog.getByLabel('Tests in main: bo').focus();
  await page.keyboard.type('6.5');
  await page.keyboard.press('Enter');
  await expect(table.getByLabel('Tests in main: bo')).toHaveValue('6.5');
  await editor.screenshot('by-hand-dialog');
  await page.keyboard.press('Escape');

  assign('A helper');
  await board.getByRole('button', { name: 'Update the Class' }).click();
  await expect(table.getByLabel('A helper: ann')).toHaveValue('', { timeout: 300_000 });
  await expect(table.getByLabel('Tests in main: ann')).toHaveValue('8');
  await editor.clearToasts();
  await editor.theme('dark');
  await page.setViewportSize({ width: 760, height: 800 });
  await table.scrollIntoViewIfNeeded();
  await editor.screenshot('by-hand-narrow');
});
