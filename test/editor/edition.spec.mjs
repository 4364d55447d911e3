import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle } from '../tools/bundle.mjs';
import { writeFiles } from '../labs/solutions.mjs';
import { inRoot } from '../tools/shell.mjs';
import { expect, expectAccessible, test } from './fixtures.mjs';
import { retry } from './workbench.mjs';

const { solvedBut, SPRING } = await import(pathToFileURL(await bundle('labs/editions')).href);

test('a teacher starts an edition, edits it with help, and makes its starter', async ({ editor }) => {
  const { page } = editor;
  const squiggles = page.locator('.monaco-editor .squiggly-warning, .monaco-editor .squiggly-error');
  const suggestions = page.locator('.suggest-widget.visible');
  await editor.lab('New Lab…');
  await editor.pick('An edition of your own…');
  await editor.quickInput.getByPlaceholder('An edition of which lab?').waitFor();
  await editor.pick('Greenfoot lab');
  await editor.pick('lesson');
  await expect(page.locator('.codelens-decoration')).toContainText(/Play This Edition.*Make the Starter…/);

  await page.locator('.view-line').getByText('"rows"').click();
  await retry(async (timeout) => {
    await editor.command('Show or Focus Hover');
    await expect(page.locator('.monaco-hover').getByText('How many rows there are')).toBeVisible({ timeout });
  });
  await editor.screenshot('edition-hover');
  await page.keyboard.press('Escape');
  await page.keyboard.press('End');
  await page.keyboard.type(' // Ours\n');
  await page.keyboard.press('Control+Space');
  await expect(suggestions).toContainText('demoRequired');
  await expect(suggestions).not.toContainText(/dialogue|schema/);
  await editor.screenshot('edition-completion');
  await page.keyboard.press('Escape');

  await page.keyboard.insertText('"demoRequired": 1,');
  await expect(squiggles).toHaveCount(1);
  await editor.screenshot('edition-squiggle');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Backspace');
  await page.keyboard.insertText('true,');
  await expect(squiggles).toHaveCount(0);
  await page.keyboard.press('Control+s');

  await editor.lab('New Lab…');
  await expect(editor.quickInput.locator('.monaco-list-row.focused')).toContainText('The starter of this edition');
  await page.keyboard.press('Enter');
  await editor.pick('solution');
  await expect(editor.toast('Do not hand it out yet')).toBeVisible();
  await expect(editor.board.getByText('once you have given a demo')).toBeAttached();
  const picture = editor.board.getByRole('img', { name: /^The board/ });
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await expect(editor.board.getByText('MastermindWorld.countPegs')).toBeAttached();
  await editor.screenshot('edition-sheet');
  expect(editor.read('solution/mastermind.json')).toBe(editor.read('mastermind.json'));
});

test('a teacher adds a method to a solved edition, and a student is checked against it', async ({ editor }) => {
  const { page, sideBar } = editor;
  const W = 'MastermindWorld';
  const entry = { class: W, declaration: 'public static int countPegs(char peg, int row)', task: 'Counts `peg`.' };
  const handout = { version: 1, lab: 'greenfoot' };
  const fill = (folder, body) =>
    editor.write(
      `${folder}/${W}.java`,
      editor.read(`${folder}/${W}.java`).replace(/(countPegs\(char.*\s+)return 0; .*/, `$1${body}`),
    );
  const counting = (last) =>
    `int n = 0;\n        for (int x = 0; x < ${last}; x++) if (getObjectChar(x, row) == peg) n++;\n        return n;`;
  const makeStarter = async () => {
    await editor.openFile('mastermind.json');
    await page.locator('.codelens-decoration a').getByText('Make the Starter…').click();
  };
  writeFiles(join(editor.folder, 'solution'), solvedBut(handout));
  editor.write(
    'mastermind.json',
    JSON.stringify({ ...handout, newMethods: [{ ...entry, declaration: 'int count(int limit)' }] }, null, 2),
  );
  await editor.openFile('mastermind.json');
  await expect(page.locator('.squiggly-error')).toHaveCount(1);
  await editor.closeTabs();
  editor.write('mastermind.json', JSON.stringify({ ...handout, newMethods: [entry] }, null, 2));

  await makeStarter();
  await editor.toast('now has these to write').getByRole('button', { name: 'Write countPegs' }).click();
  await expect(page.locator('.view-line', { hasText: 'countPegs(char' })).toBeVisible();
  await editor.screenshot('own-method-added');
  await editor.closeTabs();
  fill('solution', `if (row > 9)\n            return -1;\n        ${counting(3)}`);
  await makeStarter();
  await editor.pick('greenfoot-lab');
  await expect(editor.toast('No case reaches these lines')).toBeVisible();
  await editor.board.getByText(/countPegs\('\w', 1\): it returns/).scrollIntoViewIfNeeded();
  await editor.screenshot('own-method-sheet');
  await editor.clearToasts();
  await editor.closeTabs();

  fill('greenfoot-lab', counting(2));
  await expect(sideBar.locator('.failure')).toContainText(/countPegs\('\w', \d\) should return 1 but returned 0/);
  await editor.button('Show on Board', sideBar).click();
  await expect(editor.board.getByRole('heading', { name: 'Expected' })).toBeVisible();
  await editor.screenshot('own-method-failure');
  await editor.button('Step Through', sideBar).click();
  await expect(page.locator('.debug-call-stack')).toContainText('countPegs');
  await expect(editor.board.getByRole('status')).toContainText(/Step 1 of \d+/);
  await editor.screenshot('own-method-step');
  await page.locator('.debug-toolbar').getByRole('button', { name: /^Stop/ }).click();

  const position = 'wde\nw 0 1\ne 1 1\ne 2 1\nj 0 0\nn 1 0\nf 2 0\nc 3 0';
  expect(await editor.execute('mastermind.runMyCode', { position })).toMatchObject({ ok: true });
  const count = (peg) => editor.execute('mastermind.callMyMethod', { name: `${W}.countPegs`, args: [peg, 1] });
  expect(await count('w')).toMatchObject({ returned: '1', agrees: true });
  expect(await count('e')).toMatchObject({ returned: '1', agrees: false });
  await editor.execute('mastermind.callMyMethod', { name: `${W}.countPegs`, args: ['d', 9] });
  await expect(editor.board.getByRole('log')).toContainText('has recorded no answer for this board');
  await editor.screenshot('own-method-live');
  await page.keyboard.press('Control+Shift+e');
});

test('the check, the live world and the debugger follow an edition', async ({ editor }) => {
  const { page } = editor;
  writeFiles(editor.folder, solvedBut(SPRING, ['NiceJudge.judgeRow', 'i < exact', 'i <= exact']));
  editor.write('save.txt', 'rgup\nj 0 0\nk 0 9\n');
  await editor.openFile('save.txt');
  await expect(page.locator('.statusbar')).toContainText('Mastermind');
  await editor.lab('Check My Code');
  await expect(editor.sideBar.locator('main')).toContainText(/Part 1: 6 of 6.*Part 2: 7 of 8/s);
  await editor.button('Show on Board', editor.sideBar).click();
  await expect(editor.board.locator('p.message')).toContainText('rate(1) is wrong');
  await expect(editor.cell(8, 9).first()).toBeVisible();
  await editor.screenshot('edition-failure');
  await editor.closeTabs();

  await editor.lab('Run My Code');
  await editor.button('Start From…').click();
  await editor.pick('save.txt');
  await expect(editor.cell(0, 9)).toHaveAccessibleName('Kiwi');
  await editor.cell(0, 1).click();
  await page.keyboard.type('rspgf');
  await editor.expectRow(
    1,
    'red | Star | pig | green | judged | orange balloon | nothing | yellow balloon | yellow balloon',
  );
  await editor.button('showScore()').click();
  await expect(editor.cell(8, 0)).toHaveAccessibleName('Keep going. That makes 9.');
  await expect(editor.board.getByRole('log').locator('article').last()).toContainText('The engine agrees');
  await editor.button('Umpire.rate(1)').click();
  await editor.button('Step Through').click();
  await expect(editor.board.getByRole('status')).toContainText(/Umpire.java:\d+ runs next/);
  await expectAccessible(editor.board);
  await editor.screenshot('edition-live');
  await page.locator('.debug-toolbar').getByRole('button', { name: /^Stop/ }).click();
  await page.keyboard.press('Control+Shift+e');
});

test('an edition is played with its picture, and its save is edited by hand and loaded on both sides', async ({
  editor,
}) => {
  const { page } = editor;
  const pegs = SPRING.pegs.map((peg) => (peg.name === 'Star' ? { ...peg, picture: 'star.png' } : peg));
  writeFiles(editor.folder, solvedBut(SPRING));
  editor.write('mastermind.json', JSON.stringify({ ...SPRING, pegs }, null, 2));
  editor.write('star.png', readFileSync(inRoot('media/icon.png')));
  await editor.openFile('mastermind.json');
  await page.locator('.codelens-decoration').getByText('Play This Edition').click();
  await editor.cell(0, 1).click();
  await page.keyboard.type('sgkp\n');
  await expect(editor.cell(4, 1)).toHaveAccessibleName('judged by NiceJudge');
  await expect(editor.cell(0, 1).locator('img')).toHaveAttribute('src', /^data:image\/png/);
  await editor.button('Show Score').click();
  await expect(editor.cell(8, 0)).toHaveAccessibleName(/That makes \d+\./);
  await editor.clearToasts();
  await expectAccessible(editor.board);
  await editor.screenshot('edition-game');
  await editor.button('Save').click();
  await expect(editor.board.getByText('Saved to save.txt')).toBeVisible();
  await editor.closeTabs();

  editor.write('save.txt', editor.read('save.txt').replace('x 0 2', 'w 0 2'));
  await editor.mastermind('Edit save.txt');
  await expect(page.locator('.squiggly-error')).toHaveCount(1);
  await page.locator('.view-line', { hasText: /^w.0.2/ }).click();
  await page.keyboard.press('Home');
  await page.keyboard.press('Delete');
  await page.keyboard.type('u');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+s');
  await expect(editor.cell(0, 2)).toHaveAccessibleName('blue');
  await editor.screenshot('edition-save');
  await editor.button('Load').click();
  await expect(editor.button('Show Score')).toBeVisible();
  await expect(editor.cell(0, 2)).toHaveAccessibleName('blue');
  await editor.mastermind('Play in Terminal');
  await expect(page.locator('.xterm-helper-textarea')).toBeFocused();
  await page.keyboard.type('star\npig\nred\n');
  await expect(editor.cell(4, 2)).toHaveAccessibleName('judged by NiceJudge');
  await expect(editor.cell(1, 2)).toHaveAccessibleName('Star');
  await editor.screenshot('edition-terminal');
  await editor.command('Terminal: Kill All Terminals');
  await editor.closeTabs();

  await editor.lab('Run My Code');
  await editor.button('loadGame()').click();
  await expect(editor.cell(0, 2)).toHaveAccessibleName('blue');
  await expect(editor.board.getByRole('log').locator('article').last()).toContainText('The engine agrees');
  await editor.closeTabs();
  await editor.lab('Check My Code');
  await editor.button('Try the Finished Game', editor.sideBar).click();
  await expect(editor.cell(8, 9)).toBeAttached();
  await editor.screenshot('edition-try');
  await page.keyboard.press('Control+Shift+e');
});
