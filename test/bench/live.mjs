import { expect } from '@playwright/test';
import { solution, writeFiles } from '../labs/solutions.mjs';
import { median, ms, report } from './measure.mjs';
import { inNewEditor } from './newEditor.mjs';

/** From the first key press of `act` to the end of the frame that shows `wanted` last in the log or as the step. */
async function timeToPaint(editor, wanted, act) {
  const noteKey = (frame) =>
    frame.locator('body').evaluate(() => {
      window.pressed = undefined;
      window.addEventListener('keydown', () => (window.pressed = Date.now()), { capture: true, once: true });
    });
  await Promise.all([editor.page, editor.board].map(noteKey));
  await editor.board.locator('mm-live').evaluate(({ shadowRoot: root }, wanted) => {
    const latest = () => root.querySelector('.step') ?? root.querySelector('article:last-of-type');
    const before = latest();
    window.painted = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (latest() === before || !latest().textContent.includes(wanted)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
      });
      observer.observe(root, { subtree: true, childList: true });
    });
  }, wanted);
  await editor.page.waitForTimeout(500);
  await act();
  const read = (frame, name) => frame.locator('body').evaluate((_, name) => window[name], name);
  const painted = await read(editor.board, 'painted');
  return painted - ((await read(editor.board, 'pressed')) ?? (await read(editor.page, 'pressed')));
}

export const benchLive = () => inNewEditor({}, measureLiveWorld);

async function measureLiveWorld(editor) {
  const { keyboard } = editor.page;
  async function measure(name, limit, count, once) {
    const times = [];
    for (let index = 0; index < count; index++) times.push(await once(index));
    const figure = `median ${ms(median(times))} of ${count}, the first ${ms(times[0])}`;
    report(name, figure, `under ${limit} ms`, median(times) < limit);
  }
  writeFiles(editor.folder, solution('greenfoot'));
  await editor.open();
  await editor.openFile('Judge.java');
  await editor.lab('Run My Code');
  await editor.cell(0, 1).click({ timeout: 60_000 });
  await keyboard.type('pwd');
  await measure('a call to its painted result', 100, 15, () =>
    timeToPaint(editor, 'judgeRow(1)', () => keyboard.press('n')),
  );

  await editor.page.locator('.view-line', { hasText: 'only' }).click();
  await keyboard.press('Control+End');
  await measure('saving to the repeated call’s result', 1000, 7, async () => {
    await keyboard.insertText('//\n');
    return timeToPaint(editor, 'judgeRow(1)', async () => {
      await keyboard.press('Control+s');
      await keyboard.press('F4');
    });
  });

  await measure('Step Through to the first stop', 2000, 5, async () => {
    await editor.cell(0, 2).click();
    const time = await timeToPaint(editor, 'Step 1 ', () => keyboard.press('s'));
    await editor.page.locator('.debug-toolbar').getByRole('button', { name: /^Stop/ }).click();
    await expect(editor.board.getByRole('status')).toHaveCount(0);
    return time;
  });

  await editor.lab('Check My Code');
  await measure('saving to a current side bar', 1500, 7, async (index) => {
    const [from, to] = index % 2 ? ['<= 6', '<= 7'] : ['<= 7', '<= 6'];
    await editor.page.waitForTimeout(1000);
    const start = performance.now();
    editor.write('Judge.java', editor.read('Judge.java').replace(from, to));
    const wanted = index % 2 ? 'Part 1: 7 of 7' : 'Part 1: 6 of 7';
    await editor.sideBar.locator('mm-lab').evaluate(async ({ shadowRoot }, wanted) => {
      while (!shadowRoot.textContent.includes(wanted)) await new Promise((resume) => setTimeout(resume, 10));
    }, wanted);
    return performance.now() - start;
  });
}
