import { test as base, expect } from '@playwright/test';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { inRoot } from '../tools/shell.mjs';
import { retry, UNOPTIMISED, VIEWPORT, Workbench } from './workbench.mjs';

export { expect };

export const APPENDIX = readFileSync(inRoot('test/fixtures/appendix-save.txt'), 'utf8');
const AXE = readFileSync(inRoot('node_modules/axe-core/axe.min.js'), 'utf8');

export const test = base.extend({
  shared: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the dependencies off this pattern
    async ({}, use) => {
      const workbench = await Workbench.start({ jsFlags: UNOPTIMISED });
      await workbench.open();
      // Whichever test comes first, it finds the extension and the webviews started.
      await workbench.newGame('wde');
      await workbench.closeTabs();
      await use(workbench);
      await workbench.stop();
    },
    { scope: 'worker', timeout: 600_000 },
  ],

  /** The project's shared editor, with an empty folder and no tab open. */
  async editor({ shared }, use, info) {
    await use(shared);
    if (info.status !== 'passed') return shared.screenshotIfFailed(info);
    await shared.page.setViewportSize(VIEWPORT);
    await shared.clearToasts();
    await shared.closeTabs();
    await expect(shared.page.locator('.tabs-container .tab')).toHaveCount(0);
    for (const name of readdirSync(shared.folder)) rmSync(join(shared.folder, name), { recursive: true });
  },
});

export async function expectAccessible(frame, root = 'mm-app') {
  const body = frame.locator('body');
  if (!(await body.evaluate(() => 'axe' in window))) await body.evaluate(`${AXE}; undefined`);
  const violations = await body.evaluate(async (_, root) => {
    // The frame is an embedded part of the workbench, and VS Code gives its body a role of its own.
    const { violations } = await window.axe.run(document.querySelector(root));
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  }, root);
  expect(violations.slice(0, 5)).toEqual([]);
}

/** Asserts that nothing, in any shadow root, reaches past the sides of the webview. */
export async function expectNoSidewaysScroll(frame) {
  const overflowing = (body) => {
    const all = (root) =>
      [...root.querySelectorAll('*')].flatMap((node) => [node, ...(node.shadowRoot ? all(node.shadowRoot) : [])]);
    const width = document.documentElement.clientWidth;
    const outside = all(body).filter((node) => {
      const box = node.getBoundingClientRect();
      return box.width > 1 && !node.closest('.celebration') && (box.right > width + 1 || box.left < -1);
    });
    return outside.map((node) => node.className || node.tagName);
  };
  await expect.poll(() => frame.locator('body').evaluate(overflowing)).toEqual([]);
}

/** Resizes the window until the webview has this width. */
export async function resizeWebview(editor, width, height = 800) {
  const current = () => editor.board.locator('body').evaluate(() => window.innerWidth);
  await retry(async (timeout) => {
    const viewport = editor.page.viewportSize();
    await editor.page.setViewportSize({ width: viewport.width + width - (await current()), height });
    await expect.poll(current, { timeout }).toBe(width);
  });
}
