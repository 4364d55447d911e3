import { Disposable, RelativePattern, workspace, type Uri } from 'vscode';
import { ASSIGNMENT_FILE, CHECKS_FILE } from '../../assignment';

/** Tells when a lab's code or its edition may have changed. */
export function watchLab(folder: Uri, changed: () => void): Disposable {
  const watcher = workspace.createFileSystemWatcher(
    new RelativePattern(folder, `**/{*.java,${ASSIGNMENT_FILE},${CHECKS_FILE}}`),
  );
  return Disposable.from(
    watcher,
    ...[watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete].map((event) => event(changed)),
    // The watcher hears of a save a moment later.
    workspace.onDidSaveTextDocument((document) => /\.(java|json)$/i.test(document.uri.path) && changed()),
  );
}
