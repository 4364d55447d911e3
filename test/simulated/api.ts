// The part of the `vscode` module that the game's commands use. Whatever is missing here fails the test that needs it.
import { relative, sep } from 'node:path';
import manifest from '../../package.json';
import { fileSystem } from './fileSystem';
import { SimulatedPanel } from './panel';
import * as values from './values';

const { Disposable, EventEmitter } = values;

const ignored = () => new Disposable(() => undefined);
const allIgnored = (...names) => Object.fromEntries(names.map((name) => [name, ignored]));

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
      handlers.set(id, handler);
      return ignored();
    },
    async executeCommand(id, ...args) {
      if (!handlers.has(id)) throw new Error(`The simulated window has no command ${id}.`);
      return handlers.get(id)(...args);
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
    ...allIgnored('registerTreeDataProvider', 'registerWebviewViewProvider', 'onDidChangeActiveTextEditor'),
    onDidChangeWindowState: shown.windowState.event,
    showInformationMessage: showMessage,
    showWarningMessage: showMessage,
    showErrorMessage: showMessage,
    tabGroups: { all: [], activeTabGroup: {} },
    visibleTextEditors: [],
    createOutputChannel: () => ({ appendLine() {}, error: (fault) => shown.faults.push(fault), dispose() {} }),
    withProgress: (_, work) => work({ report() {} }, { onCancellationRequested: ignored }),
    registerWebviewPanelSerializer(viewType, serializer) {
      shown.serializers.set(viewType, serializer);
      return ignored();
    },
    createWebviewPanel(viewType) {
      const panel = new SimulatedPanel(viewType);
      shown.panels.add(panel);
      panel.onDidDispose(() => shown.panels.delete(panel));
      return panel;
    },
    createQuickPick() {
      const accepted = new EventEmitter();
      const picker = {
        ...allIgnored('onDidHide', 'dispose'),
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

function workspaceOf(folders) {
  const getWorkspaceFolder = ({ fsPath }) => folders.find(({ uri }) => (fsPath + sep).startsWith(uri.fsPath + sep));
  const defaults = manifest.contributes.configuration.properties;
  return {
    ...allIgnored('onDidChangeConfiguration', 'onDidChangeWorkspaceFolders', 'onDidGrantWorkspaceTrust'),
    ...allIgnored('onDidOpenTextDocument', 'onDidChangeTextDocument', 'onDidCloseTextDocument', 'onDidRenameFiles'),
    onDidSaveTextDocument: ignored,
    fs: fileSystem,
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
    createFileSystemWatcher: () => allIgnored('onDidCreate', 'onDidChange', 'onDidDelete', 'dispose'),
  };
}

/** `shown` collects what a user would see. No text editor is ever open, and no file is watched. */
export const apiFor = (shown, folders) => ({
  ...values,
  commands: commandsOf(shown),
  window: windowOf(shown),
  workspace: workspaceOf(folders),
  l10n: {},
  env: { clipboard: { writeText: async (text) => void (shown.clipboard = text) } },
  languages: {
    ...allIgnored('registerCodeActionsProvider', 'registerCodeLensProvider', 'registerCompletionItemProvider'),
    ...allIgnored('registerDocumentFormattingEditProvider', 'registerHoverProvider', 'registerInlayHintsProvider'),
    createDiagnosticCollection: ignored,
  },
  debug: allIgnored('registerDebugAdapterDescriptorFactory'),
});
