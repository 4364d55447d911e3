import { expect } from '@playwright/test';
import { join } from 'node:path';
import { VIEWPORT } from '../editor/workbench.mjs';
import { VSIX } from '../tools/vsix.mjs';
import { median, ms, report } from './measure.mjs';
import { inNewEditor } from './newEditor.mjs';

const WINDOWS = 5;
/** A window that has just opened keeps both the browser and the extension host busy. */
const SETTLE_MILLISECONDS = 4000;

async function usualKeyToPaint(editor) {
  await editor.open();
  return keyToPaint(editor, 'key press to painted peg', 'wde\n', 'wd');
}

export async function benchEditor() {
  // Chat is on, as it is for a new user: its input box must not wake the extension.
  const settings = { 'chat.disableAIFeatures': false, 'workbench.secondarySideBar.defaultVisibility': 'visible' };
  await inNewEditor({ settings }, activation);
  await inNewEditor({ settings }, async (editor) => {
    const usual = await usualKeyToPaint(editor);
    const ratio = (await keyToPaintWhileComparing(editor)) / usual;
    report('  its median, against the usual one', ratio.toFixed(2), 'at most 1.5', ratio <= 1.5);
  });
  await inNewEditor({ settings }, async (editor) => {
    await editor.open();
    const rows = Array.from({ length: 998 }, (_, index) => `row ${index + 1} 1122 bw.. nice`);
    await keyToPaint(editor, '  on row 999', ['mastermind format 1', 'secret 1234', ...rows].join('\n'), '12');
    await heldArrow(editor);
  });
}

/** `release` is the path of an earlier VSIX. */
export async function benchAgainstRelease({ release }) {
  if (!release) return report('NOT RUN', 'give --release and an earlier VSIX');
  const figures = [];
  for (const vsix of [release, VSIX]) {
    const options = { install: [vsix] };
    figures.push([await inNewEditor(options, activation), await inNewEditor(options, usualKeyToPaint)]);
  }
  for (const [at, name] of ['activation', 'key to peg'].entries()) {
    const ratio = figures[1][at] / figures[0][at];
    report(`${name}, against the release`, ratio.toFixed(2), 'at most 1', ratio <= 1);
  }
}

/** As VS Code itself reports it: loading the bundle and running activate(). Each window has a folder of its own. */
async function activation(editor) {
  const [times, first, later] = [[], [], []];
  let woken = 0;
  // The list of running extensions draws only the rows that fit.
  await editor.page.setViewportSize({ ...VIEWPORT, height: 1600 });
  for (let window = 0; window < WINDOWS; window++) {
    editor.write(`${window}/notes.md`, '');
    await editor.open({ folder: join(editor.folder, String(window)) });
    await editor.command('Developer: Show Running Extensions');
    const running = editor.page.locator('.runtime-extensions-editor .extension');
    const ours = running.filter({ hasText: 'Mastermind' });
    await running.filter({ hasText: 'Merge Conflict' }).waitFor();
    await editor.page.waitForTimeout(SETTLE_MILLISECONDS);
    woken += await ours.count();
    first.push(await timeShowScore(editor));
    await editor.command('Notifications: Clear All Notifications');
    later.push(await timeShowScore(editor));
    await expect(ours).toContainText(/Activation: \d+/, { timeout: 20_000 });
    times.push(Number(/Activation: (\d+)/.exec(await ours.textContent())[1]));
  }
  report('activated at start-up in an unrelated folder', `${woken} of ${WINDOWS} times`, 'never', woken === 0);
  report('activation', `median ${median(times)} ms of ${times.join(', ')}`, 'under 20 ms', median(times) < 20);
  report('first command, which loads the features', `median ${ms(median(first))}, then ${ms(median(later))}`);
  return median(times);
}

/** From the click in the palette to the notification. */
async function timeShowScore(editor) {
  await editor.page.evaluate(() => {
    window.answered = new Promise((resolve) => {
      let clicked;
      window.addEventListener('click', (event) => (clicked = event.timeStamp), { capture: true, once: true });
      const observer = new MutationObserver(() => {
        if (!clicked || !document.querySelector('.notification-toast')) return;
        observer.disconnect();
        resolve(performance.now() - clicked);
      });
      observer.observe(document.body, { subtree: true, childList: true });
    });
  });
  await editor.mastermind('Show Score');
  return editor.page.evaluate(() => window.answered);
}

/** From the keydown event to the end of the frame that shows the new peg. */
async function keyToPaint(editor, name, save, keys) {
  editor.write('save.txt', save);
  await editor.mastermind('Load');
  const grid = editor.board.getByRole('grid');
  await expect(grid).toBeFocused({ timeout: 20_000 });
  await editor.page.waitForTimeout(2000);
  await grid.evaluate((element) => {
    let pressed;
    window.latencies = [];
    window.addEventListener('keydown', (event) => (pressed = event.timeStamp), true);
    const afterPaint = (start) =>
      requestAnimationFrame(() => setTimeout(() => window.latencies.push(performance.now() - start)));
    window.observer?.disconnect();
    window.observer = new MutationObserver(() => afterPaint(pressed));
    window.observer.observe(element, {
      subtree: true,
      attributeFilter: ['aria-label'],
    });
  });
  for (let press = 0; press < 40; press++) {
    await editor.page.keyboard.press(keys[press % 2]);
    await editor.page.waitForTimeout(200);
  }
  const times = await grid.evaluate(() => window.latencies);
  const worst = Math.max(...times);
  const ratio = worst / median(times);
  const figure = `median ${ms(median(times))}, worst ${ratio.toFixed(1)} times that, at key ${times.indexOf(worst) + 1} of ${times.length}`;
  report(name, figure, 'at most 4 times', ratio <= 4);
  return median(times);
}

/** Up from row 999, at a keyboard's 30 repeats a second. The lag is from the last of them to the cursor's arrival. */
async function heldArrow(editor) {
  const presses = 150;
  const lag = await editor.board.getByRole('grid').evaluate(async (grid, presses) => {
    const arrived = new Promise((resolve) => {
      const hasArrived = () => grid.getAttribute('aria-activedescendant').endsWith(`-${999 - presses}`);
      const afterPaint = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      new MutationObserver(() => hasArrived() && afterPaint()).observe(grid, { attributes: true });
    });
    const began = performance.now();
    const press = () =>
      grid.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowUp', bubbles: true, composed: true }));
    for (let count = 0; count < presses; count++) setTimeout(press, count * 33);
    return (await arrived) - began - (presses - 1) * 33;
  }, presses);
  report('  an arrow key held for 5 s on that board', `${ms(lag)} behind at its release`);
}

async function keyToPaintWhileComparing(editor) {
  await editor.mastermind('New Game');
  await editor.mastermind('Compare Strategies');
  await editor.pickLongComparison();
  const time = await keyToPaint(editor, '  while 5×8 strategies are compared', 'wde\n', 'wd');
  await editor.button('Cancel').click();
  return time;
}
