import { execFileSync } from 'node:child_process';
import { BODIES, solution, writeFiles } from '../labs/solutions.mjs';
import { inRoot } from '../tools/shell.mjs';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures.mjs';

/** A runner has none of the editor's variables, so it is known by its parent's. */
function runnersOf({ server }) {
  const lines = execFileSync('ps', ['-eww', 'e', '-o', 'pid,ppid,args'], { encoding: 'utf8', maxBuffer: 1e8 }).split(
    '\n',
  );
  const idsIn = (line) => line.trim().split(/\s+/, 2);
  const editors = lines.filter((line) => line.includes(server.home)).map((line) => idsIn(line)[0]);
  return lines
    .filter((line) => /labchecker\.(Runner|Launcher)/.test(line) && editors.includes(idsIn(line)[1]))
    .map((line) => idsIn(line)[0]);
}

test('a student writes Part 1, steps back to a bug, wins their own game and gives the demo', async ({ editor }) => {
  const { page } = editor;
  // This is also the Java half of the lesson, which is given on a projector.
  await page.setViewportSize({ width: 1920, height: 1080 });
  const log = () => editor.board.getByRole('log').locator('article').last();
  const status = () => editor.board.getByRole('status');
  const lens = () => page.locator('.codelens-decoration a', { hasText: 'Run My Code' }).first();
  const fill = (method, body = BODIES.greenfoot[method]) => {
    const [owner, name] = method.split('.');
    const todo = new RegExp(`( ${name}\\(.*\\s+)// TODO`);
    editor.write(`${owner}.java`, editor.read(`${owner}.java`).replace(todo, `$1${body}`));
  };
  const call = async (x, y, label, argument) => {
    await editor.cell(x, y).click({ button: 'right' });
    await editor.quickInput.getByPlaceholder('Which method?').fill(label);
    await editor.pick(label);
    if (argument) await editor.answer('int row for', argument);
  };

  execFileSync(process.execPath, [inRoot('dist/cli.js'), 'starter', editor.folder, '--lab', 'greenfoot']);
  await editor.openFile('Judge.java');
  await lens().click();
  await expect(log()).toContainText('The engine disagrees');
  await expect(editor.cell(3, 1)).toHaveAccessibleName('nothing');

  for (const name of ['initialize', 'generateSecret', 'clearBalloons', 'clearAllBalloons'])
    fill(`MastermindWorld.${name}`);
  await expect(log()).toContainText(/The secret is.*The engine agrees/s);
  fill(
    'Judge.judgeRow',
    BODIES.greenfoot['Judge.judgeRow']
      .replace('i < oranges', 'i <= oranges')
      .replace('oranges; i++) ', 'oranges; i++)\n        '),
  );
  fill('Judge.judgeCurrentRow');
  fill('Judge.judgeAllRows');
  await editor.board.getByRole('button', { name: /^Secret/ }).click();
  await editor.answer('MastermindWorld.secret', 'pwd');
  await editor.cell(0, 1).click();
  await page.keyboard.type('wdd');
  await call(0, 0, 'Judge.judgeRow(int row)', '1');
  await editor.expectRow(1, 'wombat | dolphin | dolphin | judged | orange balloon | orange balloon | nothing');
  await editor.button('Show Its Board').last().click();
  await expect(editor.cell(5, 1).first()).toHaveAccessibleName('nothing');
  await expectAccessible(editor.board);
  await expectNoSidewaysScroll(editor.board);
  await editor.screenshot('live-disagrees');

  await editor.button('Step Through').click();
  await expect(status()).toContainText(/Step 1 of \d+. Judge.java:8 runs next/);
  await expect(editor.cell(4, 1)).toHaveAccessibleName('not judged');
  const toolbar = (name) => page.locator('.debug-toolbar').getByRole('button', { name });
  await toolbar(/^Continue/).click();
  await expect(status()).toContainText('The call ends here');
  while ((await editor.cell(5, 1).getAttribute('aria-label')) !== 'nothing') {
    const before = await status().textContent();
    await toolbar(/^Step Back/).click();
    await expect(status()).not.toHaveText(before);
  }
  await expect(status()).toContainText('Judge.java:12 runs next');
  await expect(page.locator('.debug-variables')).toContainText(/oranges\s*=\s*1.*i\s*=\s*1/s);
  await editor.screenshot('live-step-back');
  await toolbar(/^Stop/).click();

  await page.locator('.view-line', { hasText: 'only' }).click();
  await page.keyboard.press('Control+g');
  await page.keyboard.type(`11:${editor.read('Judge.java').split('\n')[10].indexOf('<=') + 2}\n`);
  for (const key of ['Delete', '?', 'Control+s']) await page.keyboard.press(key);
  await expect(editor.board.getByRole('alert')).toContainText(/older code.*Judge.java:11/s);
  await editor.screenshot('live-stale');
  for (const key of ['Backspace', 'Control+s', 'F4']) await page.keyboard.press(key);
  await expect(log()).toContainText(/Judge.judgeRow\(1\).*The engine agrees/s);
  await editor.expectRow(1, 'wombat | dolphin | dolphin | judged | orange balloon | nothing | nothing');
  await editor.lab('Check My Code');
  await expect(editor.sideBar.locator('main')).toContainText('Part 1: 7 of 7');
  await editor.clearToasts();

  writeFiles(editor.folder, solution('greenfoot'));
  await editor.cell(0, 2).click();
  await page.keyboard.type('pdwnpwdf');
  await editor.expectRow(2, 'pig | dolphin | wombat | judged | orange balloon | yellow balloon | yellow balloon');
  await editor.button('showScore()').click();
  await expect(editor.cell(6, 0)).toHaveAccessibleName('You scored 9! Excellent!');

  await editor.drag(editor.cell(3, 0), editor.cell(1, 4));
  await call(1, 4, 'NaughtyGuy.superCheat()');
  await editor.cell(0, 0).click();
  for (const key of ['Space', 'ArrowRight', 'ArrowRight', 'ArrowRight', ...Array(4).fill('ArrowDown'), 'Space'])
    await page.keyboard.press(key);
  await call(3, 4, 'Judge.judgeCurrentRow()');
  await editor.expectRow(4, 'pig | wombat | dolphin | Judge | orange balloon | orange balloon | orange balloon');
  await editor.drag(editor.button('elephant'), editor.cell(0, 5));
  await editor.button('saveGame()').click();
  await expect(log()).toContainText(/It wrote save.txt.*The engine agrees/s);
  expect(editor.read('save.txt')).toMatch(/^pwd\n[^]*e 0 5/);
  await editor.button('Reset').click();
  await expect(editor.cell(0, 1)).toHaveAccessibleName('empty');
  await editor.button('Start From…').click();
  await editor.pick('save.txt');
  await expect(editor.cell(0, 5)).toHaveAccessibleName('elephant');
  await editor.screenshot('live-demo');

  // The side bar's checks may keep others warm.
  const runners = runnersOf(editor);
  await editor.closeTabs();
  await expect.poll(() => runners.filter((id) => !runnersOf(editor).includes(id))).not.toEqual([]);
  await page.keyboard.press('Control+Shift+e');
});

test('the console lab is debugged from Test Explorer, and played in a terminal to a script', async ({ editor }) => {
  const { page } = editor;
  const fixedSecret = ['Game.main', 'new RowOfColors()', 'new RowOfColors("red red blue blue".split(" "))'];
  writeFiles(editor.folder, solution('console', fixedSecret, ['RowOfColors.numCodeBlack', 'i = 0', 'i = 1']));
  await editor.openFile('RowOfColors.java');
  const returning =
    editor
      .read('RowOfColors.java')
      .split('\n')
      .findIndex((line) => line.includes('return count')) + 1;
  await page.keyboard.press('Control+g');
  await page.keyboard.type(`${returning}\n`);
  await page.keyboard.press('F9');
  await editor.lab('Check My Code');
  await expect(editor.sideBar.locator('.failure')).toBeVisible();
  await editor.unfoldTests();
  const failed = page.locator('.test-explorer').getByRole('treeitem', { name: /^RowOfColors.numCodeBlack \(Failed/ });
  await failed.hover();
  await failed.getByRole('button', { name: 'Debug Test' }).click();
  await expect(page.locator('.debug-call-stack')).toContainText(
    new RegExp(`numCodeBlack.*RowOfColors.java${returning}`),
  );
  await expect(page.locator('.debug-variables')).toContainText(/other\s*=\s*RowOfColors.*count\s*=\s*\d/s);
  await page.locator('.debug-variables').getByText('other').click();
  await expect(page.locator('.debug-variables')).toContainText('String[4] {"red"');
  await editor.screenshot('debug-test');
  await page.locator('.debug-toolbar').getByRole('button', { name: /^Stop/ }).click();
  await editor.execute('workbench.debug.viewlet.action.removeAllBreakpoints');

  writeFiles(editor.folder, solution('console', fixedSecret));
  await editor.openFile('Game.java');
  await page.locator('.editor-actions').getByRole('button', { name: 'Run My Code' }).click();
  await expect(page.locator('.terminal-wrapper.active textarea')).toBeFocused();
  await page.keyboard.type('red\nred\nblue\nblue\n', { delay: 40 });
  await editor.toast('Game.main has ended').getByRole('button', { name: 'Save as Script…' }).click();
  await editor.saveDialog('run.txt', 'Game.java');
  await expect(page.locator('.tab.active')).toContainText('run.txt');
  expect(editor.read('run.txt')).toMatch(/position 4: blue\n[^]*Black: 4[^]*in 1 tries/);
  await editor.screenshot('console-run');

  const popup = 'new java.io.File("../best.txt").delete(); javax.swing.JOptionPane.showMessageDialog(null, "Hello");';
  writeFiles(editor.folder, solution('console', ['Game.main', 'int tries', `${popup} int tries`]));
  await editor.openFile('Game.java');
  await page.locator('.editor-actions').getByRole('button', { name: 'Run My Code' }).click();
  await expect(page.locator('.terminal-wrapper.active')).toContainText(
    /best.txt.*is outside.*It was stopped: it opens a window/,
  );
  await editor.screenshot('console-refused');
  await editor.execute('workbench.action.terminal.killAll');
  await page.keyboard.press('Control+Shift+e');
});

test('a console game that starts in another class is checked and played from there', async ({ editor }) => {
  const { page } = editor;
  const files = solution('console', ['Game.main', 'main(String[] args)', 'play()']);
  files.set('Main.java', 'public class Main { public static void main(String[] args) { Game.play(); } }');
  writeFiles(editor.folder, files);
  await editor.openFile('Game.java');
  await editor.lab('Check My Code');
  await expect(editor.sideBar.getByText('The game was started from Main.main.')).toBeAttached();
  await page.locator('.editor-actions').getByRole('button', { name: 'Run My Code' }).click();
  await expect(page.locator('.terminal-wrapper.active')).toContainText('Enter color for position 1');
  await editor.screenshot('console-other-main');
  await editor.execute('workbench.action.terminal.killAll');
});

test('a failed test is debugged on the board and started from, and trouble leads to its line', async ({ editor }) => {
  const { page } = editor;
  const log = () => editor.board.getByRole('log').locator('article').last();
  writeFiles(
    editor.folder,
    solution(
      'greenfoot',
      ['NiceJudge.judgeRow', '- oranges', ''],
      ['MastermindWorld.showScore', 'int score', '"".charAt(0); int score'],
      [
        'MastermindWorld.saveGame',
        'out.close();',
        'out.close(); new File("../old.txt").delete(); System.getenv("HOME");',
      ],
    ),
  );
  await editor.lab('Check My Code');
  await expect(editor.sideBar.locator('.failure')).toBeVisible();
  await editor.unfoldTests();
  const failed = page.locator('.test-explorer').getByRole('treeitem', { name: /^NiceJudge.judgeRow \(Failed/ });
  await failed.hover();
  await failed.getByRole('button', { name: 'Debug Test' }).click();
  await expect(editor.board.getByRole('status')).toContainText('NiceJudge.java:4 runs next');
  await editor.clearToasts();
  await page
    .locator('.debug-toolbar')
    .getByRole('button', { name: /^Continue/ })
    .click();
  await expect(editor.cell(6, 1)).toHaveAccessibleName(/orange balloon, yellow balloon/);
  await editor.screenshot('debug-test-board');

  await editor.button('Reset').click();
  await expect(editor.cell(0, 1)).toHaveAccessibleName('empty');
  await editor.button('Start From…').click();
  await editor.pick('NiceJudge.judgeRow');
  await expect(editor.cell(0, 1)).toHaveAccessibleName('wombat');
  await editor.button('saveGame()').click();
  await expect(log()).toContainText(/It was stopped: it reads this computer’s settings[^]*old.txt. is outside/);
  await editor.screenshot('live-refused');
  await editor.button('showScore()').click();
  await log()
    .getByRole('button', { name: /^MastermindWorld.java:\d+$/ })
    .click();
  await expect(page.locator('.monaco-editor.focused')).toHaveAttribute('data-uri', /MastermindWorld.java$/);
  await page.keyboard.press('Control+Shift+e');
});
