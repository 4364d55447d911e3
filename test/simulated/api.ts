// The part of the `vscode` module that the game's commands use. Whatever is missing here fails the test that needs it.
import { relative, sep } from 'node:path';
import manifest from '../../package.json';
import { fileSystem } from './fileSystem';
import { SimulatedPanel } from './panel';
import { strict } from './strict';
import * as values from './values';
import { noticeChangedFiles, watchFiles } from './watchers';

const { Disposable, EventEmitter } = values;

/** What only a text editor, the side bar or the debugger would call. Each is kept, under the name that registered it. */
function registrations(shown, ...names) {
  const register =
    (name) =>
    (...args) => {
      const entry = { name, args };
      shown.registered.add(entry);
      return new Disposable(() => shown.registered.delete(entry));
    };
  return Object.fromEntries(names.map((name) => [name, register(name)]));
}

/** Events whose cause is not in this window, such as an edit in a text editor. A test can fire them by their names. */
function events(shown, ...names) {
  for (const name of names) shown.events.set(name, new EventEmitter());
  return Object.fromEntries(names.map((name) => [name, shown.events.get(name).event]));
}

/** These only change what is in sight, or where the keyboard is. */
const UNSEEN_COMMANDS = ['markdown.showPreview', 'mastermind.lab.focus', 'welcome.markStepIncomplete'];

function commandsOf(shown) {
  const handlers = new Map<string, (...args) => unknown>([
    ...UNSEEN_COMMANDS.map((id) => [id, () => undefined] as const),
    ['setContext', (key, value) => void shown.contextKeys.set(key, value)],
    ['notifications.clearAll', () => void shown.toasts.splice(0)],
    ['workbench.action.closeAllEditors', () => [...shown.panels].forEach((panel) => panel.dispose())],
    ['workbench.action.revertAndCloseActiveEditor', () => [...shown.panels].at(-1)?.dispose()],
  ]);
  return {
    registerCommand(id, handler) {
      if (handlers.has(id)) throw new Error(`${id} is registered twice.`);
      handlers.set(id, handler);
      return new Disposable(() => handlers.delete(id));
    },
    async executeCommand(id, ...args) {
      const handler = strict('command', Object.fromEntries(handlers), shown.faults)[id];
      try {
        return await handler(...args);
      } finally {
        noticeChangedFiles();
      }
    },
  };
}

function windowOf(shown) {
  const showMessage = (message, ...buttons) => {
    // As in a real editor that runs a test suite.
    if (buttons[0]?.modal) return Promise.reject(new Error('A dialog cannot be shown.'));
    return new Promise((press, cancel) => shown.toasts.push({ message, buttons, press, cancel }));
  };
  return {
    ...registrations(shown, 'registerTreeDataProvider', 'registerWebviewViewProvider'),
    ...events(shown, 'onDidChangeActiveTextEditor', 'onDidChangeWindowState', 'onDidCloseTerminal'),
    activeTextEditor: undefined,
    state: { focused: true },
    showInformationMessage: showMessage,
    showWarningMessage: showMessage,
    showErrorMessage: showMessage,
    tabGroups: { all: [], activeTabGroup: {} },
    visibleTextEditors: [],
    createOutputChannel: () => ({
      appendLine: (line) => shown.output.push(line),
      error: (fault) => shown.faults.push(fault),
      dispose: () => shown.output.splice(0),
    }),
    withProgress: (_, work) =>
      work({ report: (step) => (shown.progress = step) }, events(shown, 'onCancellationRequested')),
    registerWebviewPanelSerializer(viewType, serializer) {
      shown.serializers.set(viewType, serializer);
      return new Disposable(() => shown.serializers.delete(viewType));
    },
    createWebviewPanel(viewType) {
      const panel = new SimulatedPanel(viewType);
      shown.panels.add(panel);
      panel.onDidDispose(() => shown.panels.delete(panel));
      return panel;
    },
    createTerminal({ pty }) {
      let printed = '';
      pty.onDidWrite((text) => (printed += text));
      shown.terminal = {
        type: pty.handleInput,
        /** What has been printed since the last time. */
        read() {
          const fresh = printed;
          printed = '';
          return fresh;
        },
      };
      queueMicrotask(() => pty.open());
      return { show() {} };
    },
    createQuickPick() {
      const [accepted, hidden] = [new EventEmitter(), new EventEmitter()];
      const picker = {
        onDidHide: hidden.event,
        dispose() {
          if (shown.picker === picker) shown.picker = undefined;
          hidden.fire();
        },
        onDidAccept: accepted.event,
        show: () => (shown.picker = picker),
        accept(item) {
          Object.assign(picker, { selectedItems: [item] });
          shown.picker = undefined;
          accepted.fire();
        },
      };
      return picker;
    },
  };
}

function workspaceOf(shown, folders) {
  const getWorkspaceFolder = ({ fsPath }) => folders.find(({ uri }) => (fsPath + sep).startsWith(uri.fsPath + sep));
  const defaults = manifest.contributes.configuration.properties;
  return {
    ...events(shown, 'onDidChangeConfiguration', 'onDidChangeWorkspaceFolders', 'onDidGrantWorkspaceTrust'),
    ...events(shown, 'onDidOpenTextDocument', 'onDidChangeTextDocument', 'onDidCloseTextDocument', 'onDidRenameFiles'),
    ...events(shown, 'onDidSaveTextDocument'),
    fs: strict('workspace.fs', fileSystem, shown.faults),
    workspaceFolders: folders,
    textDocuments: [],
    getWorkspaceFolder,
    asRelativePath(uri, withFolder = folders.length > 1) {
      const folder = getWorkspaceFolder(uri);
      if (!folder) return uri.fsPath;
      const path = relative(folder.uri.fsPath, uri.fsPath).replaceAll('\\', '/');
      return withFolder ? `${folder.name}/${path}` : path;
    },
    getConfiguration: (section) => ({ get: (name) => defaults[`${section}.${name}`]?.default }),
    createFileSystemWatcher: (pattern) => watchFiles(pattern, folders),
  };
}

const languagesOf = (shown) => ({
  ...registrations(shown, 'registerCodeActionsProvider', 'registerCodeLensProvider', 'registerCompletionItemProvider'),
  ...registrations(
    shown,
    'registerDocumentFormattingEditProvider',
    'registerHoverProvider',
    'registerInlayHintsProvider',
  ),
  createDiagnosticCollection(name) {
    const members = registrations(shown, 'createDiagnosticCollection').createDiagnosticCollection(name);
    return strict(name, members, shown.faults);
  },
});

/** `shown` collects what a user would see. No text editor is ever open. */
export function apiFor(shown, folders) {
  const namespaces = {
    commands: commandsOf(shown),
    window: windowOf(shown),
    workspace: workspaceOf(shown, folders),
    l10n: { bundle: undefined },
    env: { clipboard: { writeText: async (text) => void (shown.clipboard = text) } },
    languages: languagesOf(shown),
    debug: registrations(shown, 'registerDebugAdapterDescriptorFactory'),
  };
  const checked = Object.entries(namespaces).map(([name, members]) => [name, strict(name, members, shown.faults)]);
  return strict('vscode', { ...values, ...Object.fromEntries(checked) }, shown.faults);
}
