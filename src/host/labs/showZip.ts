import { commands, env, UIKind, type Uri } from 'vscode';

/** In the system's file manager, from which it can be dragged to a course's page, or else in the Explorer. */
export const showZip = (zip: Uri): Thenable<unknown> =>
  commands.executeCommand(
    env.uiKind === UIKind.Desktop && !env.remoteName ? 'revealFileInOS' : 'revealInExplorer',
    zip,
  );
