import {
  commands,
  TreeItem,
  Uri,
  window,
  workspace,
  type ExtensionContext,
  type TextDocument,
  type WebviewPanel,
} from 'vscode';
import { ASSIGNMENT_FILE, isAssignmentFile, MARKERS } from '../assignment/markers';
import { COMMAND_IDS, fullId, type CommandId } from '../commandIds';
import type { CommandResult } from './commands/run';
import type { LabViews } from './platform';

export const BOARD_VIEW_TYPE = 'mastermind.board';
export const PREVIEW_VIEW_TYPE = 'mastermind.preview';
export const REPORT_VIEW_TYPE = 'mastermind.report';
export const STATISTICS_VIEW_TYPE = 'mastermind.statistics';
export const LIVE_VIEW_TYPE = 'mastermind.live';
export const LAB_VIEW = 'mastermind.lab';
export const SAVE_LANGUAGE = 'mastermind-save';
/** The nameless language with which any save.txt opens. It only activates the extension, which then decides. */
export const UNDECIDED_LANGUAGE = 'mastermind-undecided';

export interface Features extends LabViews {
  run(id: CommandId, argument: unknown): Promise<CommandResult>;
  reviveBoard(panel: WebviewPanel): void;
  revivePreview(panel: WebviewPanel): Promise<void>;
  reviveStatistics(panel: WebviewPanel): void;
}

export const mayBeSave = ({ languageId, uri, isUntitled }: TextDocument): boolean =>
  languageId === SAVE_LANGUAGE ||
  languageId === UNDECIDED_LANGUAGE ||
  (languageId === 'plaintext' && (isUntitled || /\.txt$/i.test(uri.path)));

const LAB_FILES = [...Object.values(MARKERS).map((marker) => `${marker}.java`), ASSIGNMENT_FILE];

/**
 * All that activation does. Any program's save.txt or Java file activates the extension, so the features are loaded
 * only for a command, a restored panel, a text file to look at, a lab, an edition, or a workspace that has been played in.
 */
export function wakeOnDemand(context: ExtensionContext, load: () => Promise<Features>): void {
  let features: Promise<Features> | undefined;
  const wake = (): Promise<Features> => (features ??= load());
  const wakeForLabIn = (folder: Uri): void => {
    for (const file of features ? [] : LAB_FILES)
      workspace.fs.stat(Uri.joinPath(folder, file)).then(wake, () => undefined);
  };
  const wakeFor = (document: TextDocument): void => {
    if (mayBeSave(document) || isAssignmentFile(document.uri)) void wake();
    else if (document.languageId === 'java') wakeForLabIn(Uri.joinPath(document.uri, '..'));
  };

  context.subscriptions.push(
    ...COMMAND_IDS.map((id) =>
      commands.registerCommand(fullId(id), async (argument: unknown) => (await wake()).run(id, argument)),
    ),
    window.registerWebviewPanelSerializer(BOARD_VIEW_TYPE, {
      deserializeWebviewPanel: async (panel) => (await wake()).reviveBoard(panel),
    }),
    window.registerWebviewPanelSerializer(PREVIEW_VIEW_TYPE, {
      deserializeWebviewPanel: async (panel) => (await wake()).revivePreview(panel),
    }),
    window.registerWebviewPanelSerializer(REPORT_VIEW_TYPE, {
      deserializeWebviewPanel: async (panel, state) => (await wake()).reviveReport(panel, state),
    }),
    window.registerWebviewPanelSerializer(STATISTICS_VIEW_TYPE, {
      deserializeWebviewPanel: async (panel) => (await wake()).reviveStatistics(panel),
    }),
    window.registerWebviewPanelSerializer(LIVE_VIEW_TYPE, {
      deserializeWebviewPanel: async (panel) => (await wake()).reviveLiveWorld(panel),
    }),
    window.registerWebviewViewProvider(LAB_VIEW, {
      resolveWebviewView: async (view) => (await wake()).fillSideBar(view),
    }),
    // An empty tree shows the manifest's welcome buttons, which need none of the features.
    window.registerTreeDataProvider('mastermind.home', { getChildren: () => [], getTreeItem: () => new TreeItem('') }),
    workspace.onDidOpenTextDocument(wakeFor),
  );
  workspace.textDocuments.forEach(wakeFor);
  if (context.workspaceState.keys().length > 0) void wake();
  for (const { uri } of workspace.workspaceFolders ?? []) wakeForLabIn(uri);
}
