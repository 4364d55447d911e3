import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { compileFunction } from 'node:vm';
import { expect, vi } from 'vitest';
import manifest from '../../package.json';
import titles from '../../package.nls.json';
import { PATIENCE } from '../tools/shell.mjs';
import { apiFor } from './api';
import { Uri } from './values';
import { noticeChangedFiles } from './watchers';

// Each window's copy of the lock library listens for the same signals.
process.setMaxListeners(0);

const nodeRequire = createRequire(import.meta.url);

/** Timers fire in order, so on any machine the game has been stored by then. */
const LONGER_THAN_A_THROTTLE = 250;

/** Waits for what a command goes on to do after it has answered, such as drawing the board. */
export const soon = (assertion) => vi.waitFor(assertion, { timeout: PATIENCE, interval: 5 });

/** A copy of a built file with variables of its own, as each window's extension host has. */
function load(file, vscode) {
  const module = { exports: {} };
  const require = (id) => (id === 'vscode' ? vscode : id.startsWith('.') ? load(id, vscode) : nodeRequire(id));
  const filename = resolve('dist', file);
  compileFunction(readFileSync(filename, 'utf8'), ['module', 'require'], { filename })(module, require);
  return module.exports;
}

/** It keeps JSON, as the real one does. */
const mementoOn = (stored: Map<string, string>) => ({
  keys: () => [...stored.keys()],
  get: (key, otherwise) => (stored.has(key) ? JSON.parse(stored.get(key)) : otherwise),
  update: async (key, value) =>
    void (value === undefined ? stored.delete(key) : stored.set(key, JSON.stringify(value))),
});

const packageJSON = JSON.parse(JSON.stringify(manifest), (_, value) =>
  typeof value === 'string' ? (titles[value.replace(/^%(.*)%$/, '$1')] ?? value) : value,
);

const openWindows = new Set<SimulatedWindow>();

/** Fails if any of them has logged a fault. */
export const closeWindows = () => openWindows.forEach((window) => window.close());

/** The built extension in a window that has real files, but no editor and no browser. */
export class SimulatedWindow {
  readonly vscode;
  readonly shown = {
    panels: new Set(),
    toasts: [],
    faults: [],
    picker: undefined,
    terminal: undefined,
    clipboard: '',
    contextKeys: new Map(),
    serializers: new Map(),
    registered: new Set(),
    events: new Map(),
    output: [],
    progress: undefined,
  };
  private readonly subscriptions = [];

  /** Windows with one `home` share their files and the extension's storage. */
  constructor(
    private readonly folders = ['lesson'],
    readonly home = mkdtempSync(join(tmpdir(), 'mastermind-')),
    private readonly workspaceState = new Map(),
  ) {
    openWindows.add(this);
    for (const name of folders) mkdirSync(join(home, name), { recursive: true });
    this.vscode = apiFor(
      this.shown,
      folders.map((name) => ({ name, uri: Uri.file(join(home, name)) })),
    );
    load('extension.js', this.vscode).activate({
      subscriptions: this.subscriptions,
      extension: { packageJSON },
      extensionUri: Uri.file(resolve()),
      asAbsolutePath: (path) => resolve(path),
      globalStorageUri: Uri.file(join(home, 'storage')),
      workspaceState: mementoOn(workspaceState),
    });
  }

  secondWindow() {
    return new SimulatedWindow(this.folders, this.home);
  }

  /** Closes this window, and gives one with the same stored state and tabs. */
  async reloaded() {
    await pause(LONGER_THAN_A_THROTTLE);
    const viewTypes = [...this.shown.panels].map(({ viewType }) => viewType);
    const next = new SimulatedWindow(this.folders, this.home, new Map(this.workspaceState));
    this.close();
    for (const viewType of viewTypes)
      await next.shown.serializers
        .get(viewType)
        .deserializeWebviewPanel(next.vscode.window.createWebviewPanel(viewType));
    return next;
  }

  focus() {
    this.shown.events.get('onDidChangeWindowState').fire({ focused: true });
  }

  close() {
    openWindows.delete(this);
    for (const subscription of this.subscriptions.splice(0)) subscription.dispose();
    // A real window cancels whatever the extension is still waiting for.
    for (const { cancel } of this.shown.toasts.splice(0)) cancel(new Error('Canceled'));
    expect(this.shown.faults).toEqual([]);
    expect(
      [...this.shown.registered].map(({ name }) => name),
      'left registered',
    ).toEqual([]);
  }

  write(path, contents) {
    mkdirSync(dirname(join(this.home, path)), { recursive: true });
    writeFileSync(join(this.home, path), contents);
    noticeChangedFiles();
  }

  read(path) {
    return readFileSync(join(this.home, path), 'utf8');
  }

  /** Runs a command that has to succeed, and answers each of its lists in turn with one of these labels. */
  async run(id, argument?, ...labels) {
    const running = this.vscode.commands.executeCommand(`mastermind.${id}`, argument);
    for (const label of labels) {
      const picker = await soon(() => this.shown.picker ?? expect.fail(`Nothing offers ${label}.`));
      expect(picker.items.map((item) => item.label)).toContain(label);
      picker.accept(picker.items.find((item) => item.label === label));
    }
    const result = await running;
    expect(result).toMatchObject({ ok: true });
    return result;
  }

  toast(text) {
    return soon(() => this.shown.toasts.find(({ message }) => message.includes(text)) ?? expect.fail(text));
  }

  async pressInToast(text, button) {
    const { buttons, press } = await this.toast(text);
    expect(buttons).toContain(button);
    press(button);
  }

  get board() {
    return [...this.shown.panels].find(({ viewType }) => viewType === 'mastermind.board');
  }
}
