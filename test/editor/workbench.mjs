import { expect as impatient } from '@playwright/test';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { startCodeServer } from '../tools/codeServer.mjs';
import { launchBrowser, obtainCodeServer } from '../tools/obtain.mjs';
import { inCache, inRoot, PATIENCE } from '../tools/shell.mjs';
import { VSIX } from '../tools/vsix.mjs';

const expect = impatient.configure({ timeout: PATIENCE });

const [manifest, titles] = ['package.json', 'package.nls.json'].map((name) => JSON.parse(readFileSync(inRoot(name))));
const english = (key) => titles[key.slice(1, -1)];

export const THEMES = {
  light: { name: 'Light Modern', bodyClass: 'vscode-light' },
  dark: { name: 'Dark Modern', bodyClass: 'vscode-dark' },
  contrastDark: { name: 'Dark High Contrast', bodyClass: 'vscode-high-contrast' },
  contrastLight: { name: 'Light High Contrast', bodyClass: 'vscode-high-contrast-light' },
};

/** Tries until it works. Each try gets more time, so that one is long enough however busy the machine is. */
export function retry(attempt) {
  let timeout = 1000;
  return expect(() => attempt((timeout *= 1.5))).toPass({ timeout: 2 * PATIENCE, intervals: [50] });
}

export const VIEWPORT = { width: 1400, height: 860 };

/** A test runs most of the workbench's code only a few times, so optimising it costs more than it saves. */
export const UNOPTIMISED = '--max-opt=1 --single-threaded-gc';

export const WITH_MOTION = { reducedMotion: 'no-preference' };

/** Each command's line in the palette, by its title. */
export const PALETTE_LINES = new Map(
  manifest.contributes.commands.map(({ category, title }) => [
    english(title),
    `${english(category)}: ${english(title)}`,
  ]),
);
const IN_AN_EDITOR = '[data-parent-flow-to-element-id^=webview-editor]';

const takePicture = (page, name, fullPage = false) =>
  page.screenshot({ path: inCache('screenshots', `${name}.png`), animations: 'disabled', fullPage });

/** A clean editor with the packaged extension, driven as a user would drive it. */
export class Workbench {
  static async start({ code, context, jsFlags, install = [VSIX], ...options } = {}) {
    const workbench = new Workbench();
    workbench.server = await startCodeServer(obtainCodeServer(code), { install, scripts: true, ...options });
    workbench.browser = await launchBrowser(jsFlags);
    const permissions = ['clipboard-read', 'clipboard-write'];
    workbench.context = await workbench.browser.newContext({
      viewport: VIEWPORT,
      hasTouch: true,
      // Each animation is painted in software, and a click waits for its end.
      reducedMotion: 'reduce',
      permissions,
      // Compressing the workbench for each window is a second's work.
      extraHTTPHeaders: { 'Accept-Encoding': 'identity' },
      ...context,
    });
    workbench.context.setDefaultTimeout(PATIENCE);
    workbench.page = await workbench.context.newPage();
    await workbench.page.addInitScript(() => addEventListener('focus', () => (window.focusedAt = performance.now())));
    workbench.folder = join(workbench.server.home, 'lesson');
    mkdirSync(workbench.folder);
    return workbench;
  }

  async open(query = { folder: this.folder }) {
    rmSync(this.server.scriptsSocket, { force: true });
    await this.page.goto(`${this.server.url}/?${new URLSearchParams(query)}`, { waitUntil: 'commit' });
    await this.started();
  }

  async reload() {
    rmSync(this.server.scriptsSocket, { force: true });
    const loaded = this.page.waitForEvent('load');
    await this.command('Developer: Reload Window');
    await loaded;
    await this.started();
  }

  started() {
    return this.page.locator('.monaco-workbench .statusbar').waitFor({ timeout: 3 * PATIENCE });
  }

  async stop() {
    await this.browser.close();
    await this.server.stop();
  }

  write(name, contents) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), contents);
  }

  read(name) {
    return readFileSync(join(this.folder, name), 'utf8');
  }

  get quickInput() {
    return this.page.locator('.quick-input-widget');
  }

  entry(label) {
    const whole = new RegExp(`^\\s*${label.replace(/[.*+?()[\]]/g, '\\$&')}\\s*$`);
    return this.quickInput.locator('.monaco-list-row .label-name').filter({ hasText: whole });
  }

  /**
   * VS Code's own palette can leave the keyboard beside any webview, if it closes within 250 ms of opening. No person
   * types a command that fast. Our prompts need no such wait.
   */
  waitUntilPaletteMayClose() {
    return this.page.evaluate(
      () => new Promise((done) => setTimeout(done, (window.focusedAt ?? 0) + 300 - performance.now())),
    );
  }

  /** Types into Quick Open until the wanted entry shows, since extensions add theirs a moment after start-up. */
  async quickOpen(typed, label) {
    const entry = this.entry(label);
    let tries = 0;
    await retry(async (timeout) => {
      if (!(await this.quickInput.isVisible())) await this.page.keyboard.press('F1');
      if (tries++ > 0) await this.quickInput.locator('input[type=text]').fill('', { timeout });
      await this.quickInput.locator('input[type=text]').fill(typed, { timeout });
      await entry.first().waitFor({ timeout });
      await this.waitUntilPaletteMayClose();
      // A click that runs out of time may still land, and would then be made twice.
      await entry.first().click({ timeout: 5 * timeout });
    });
  }

  /**
   * Has another extension run a command, and gives its result. That costs a fraction of a trip to the palette, so it is
   * the way to set a scene or to tidy up. It needs a trusted workspace.
   */
  async execute(...command) {
    const socketPath = this.server.scriptsSocket;
    await expect.poll(() => existsSync(socketPath), { intervals: [50] }).toBe(true);
    const sent = request({ socketPath, method: 'POST', agent: false }).end(JSON.stringify(command));
    const [response] = await once(sent, 'response');
    const { result, error } = await json(response);
    if (error) throw new Error(error);
    return result;
  }

  closeTabs() {
    return this.execute('workbench.action.closeAllGroups');
  }

  clearToasts() {
    return this.execute('notifications.clearAll');
  }

  command(title) {
    return this.quickOpen(`>${title}`, title);
  }

  mastermind(title) {
    return this.command(PALETTE_LINES.get(title));
  }

  lab(title) {
    return this.mastermind(title);
  }

  async openFile(name) {
    await this.quickOpen(join(this.folder, name), name.split('/').at(-1));
    await this.page.locator(`.monaco-editor.focused[data-uri$="${encodeURI(name)}"]`).waitFor();
  }

  /** With few cores it takes over a minute, and so asks first. */
  async pickLongComparison() {
    await this.pick('5 pegs, 8 colours');
    const start = this.page.getByRole('dialog').getByRole('button', { name: 'Start the Comparison' });
    await retry(async (timeout) => {
      if (await start.isVisible()) await start.click();
      await this.button('Cancel').waitFor({ timeout });
    });
  }

  async pick(label) {
    const entry = this.entry(label).first();
    await entry.click();
  }

  async answer(prompt, text) {
    await this.quickInput.getByText(prompt).waitFor();
    const input = this.quickInput.locator('input[type=text], input[type=password]');
    await input.fill(text);
    await input.press('Enter');
  }

  /** The dialog fills in its own path as it lists each folder, so the name goes in only once the folder shows. */
  async saveDialog(name, neighbour) {
    const input = this.quickInput.locator('input[type=text]');
    await retry(async (timeout) => {
      await input.fill(`${this.folder}/`);
      await expect(this.entry(neighbour)).toBeVisible({ timeout });
    });
    await input.fill(join(this.folder, name));
    await input.press('Enter');
  }

  /** Opens Test Explorer with every test of the folder's one lab in sight. */
  async unfoldTests() {
    await this.execute('workbench.view.testing.focus');
    const folded = this.page.locator('.test-explorer [role=treeitem][aria-expanded=false] .monaco-tl-twistie');
    // The labs of earlier tests would push this one out of sight.
    await this.execute('testing.refreshTests');
    await expect(this.page.locator('.test-explorer [aria-level="1"][aria-setsize="1"]').first()).toBeVisible();
    // Found and clicked in one step, because the tree also unfolds by itself.
    const clickLast = (twisties) => {
      twisties.at(-1)?.click();
      return twisties.length;
    };
    while ((await folded.evaluateAll(clickLast)) > 0);
  }

  async menuItem(name) {
    await this.page.getByRole('menuitem', { name }).hover();
    await this.page.keyboard.press('Enter');
  }

  toast(text) {
    return this.page.locator('.notifications-toasts .notification-list-item').filter({ hasText: text });
  }

  /** Starts a game with a known secret and waits until the board has the keyboard. */
  async newGame(secret, rules = 'animals') {
    expect(await this.execute('mastermind.newGame', { secret, rules })).toEqual({ ok: true });
    await this.freshBoard();
  }

  /** The same, as a user does it. */
  async newGameFromPalette(secret, rules = 'Animals') {
    await this.mastermind('New Game With…');
    await this.pick('A chosen secret…');
    await this.quickInput.getByPlaceholder('Which rules?').waitFor();
    await this.pick(rules);
    await this.answer('The secret:', secret);
    await this.freshBoard();
  }

  async freshBoard() {
    await expect(this.board.getByRole('grid')).toBeFocused();
    await expect(this.board.locator('.hole:not(.vacant)')).toHaveCount(0);
  }

  /** Types each guess on the board, with Enter after it. */
  async play(...guesses) {
    await this.page.keyboard.type(guesses.map((guess) => `${guess}\n`).join(''));
  }

  /** Has another extension make guesses as fast as it can. */
  burst(options) {
    return this.execute('scripts.burst', options);
  }

  /** The webview that is showing, or the nth of several. */
  webview(nth = 0) {
    return this.page
      .locator(`${IN_AN_EDITOR} > iframe.webview`)
      .filter({ visible: true })
      .nth(nth)
      .contentFrame()
      .frameLocator('#active-frame');
  }

  get sideBar() {
    return this.page.locator(`:not(${IN_AN_EDITOR}) > iframe.webview`).contentFrame().frameLocator('#active-frame');
  }

  get board() {
    return this.webview();
  }

  cell(x, y, frame = this.board) {
    return frame.locator(`#cell-${x}-${y}`);
  }

  button(name, frame = this.board) {
    return frame.getByRole('button', { name, exact: true });
  }

  /** Asserts what a screen reader finds in a row's cells. */
  async expectRow(y, labels, frame = this.board) {
    const cells = frame.getByRole('row').nth(y).getByRole('gridcell');
    await expect.poll(() => cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel).join(' | '))).toBe(labels);
  }

  async drag(from, to) {
    const [start, end] = [await from.boundingBox(), await to.boundingBox()];
    await this.page.mouse.move(start.x + start.width / 2, start.y + start.height / 2);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x + end.width / 2, end.y + end.height / 2, { steps: 4 });
    await this.page.mouse.up();
  }

  async theme(key) {
    // A webview that takes the focus late closes the picker.
    await retry(async (timeout) => {
      if (await this.quickInput.isVisible()) await this.page.keyboard.press('Escape');
      await this.page.locator('.tab.active').first().focus();
      await this.command('Preferences: Color Theme');
      await this.quickInput.getByPlaceholder(/Select Color Theme/).fill(THEMES[key].name, { timeout });
      await this.entry(THEMES[key].name).first().click({ timeout });
    });
    await expect(this.board.locator('body')).toHaveAttribute('data-vscode-theme-kind', THEMES[key].bodyClass);
  }

  async screenshotIfFailed({ status, title }) {
    if (status !== 'passed') await takePicture(this.page, `failed ${title.slice(0, 40).replace(/\W/g, '-')}`);
  }

  /** Leaves a picture in .vscode-test/screenshots, to be looked at. */
  async screenshot(name, { page = this.page, fullPage } = {}) {
    await page.mouse.move(0, 0);
    if (!process.env.MASTERMIND_NO_SCREENSHOTS) await takePicture(page, name, fullPage);
  }
}
