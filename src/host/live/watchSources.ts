import { Disposable, workspace } from 'vscode';
import { guarded } from '../faults';
import { fileKey } from '../files/fileKey';
import { openLab, type OpenLab } from '../labs/folders';
import { watchLab } from '../labs/watchLab';
import type { Sources } from './recordedCode';

/** Gives a lab's sources after each key that is typed in them, and after each change on disk. */
export function watchSources(lab: OpenLab, changed: (sources: Sources) => void): Disposable {
  let { sources } = lab.project;
  let latest = 0;
  const reread = async (): Promise<void> => {
    const turn = ++latest;
    const now = await openLab(lab).catch(() => undefined);
    if (now && turn === latest) changed((sources = now.project.sources));
  };
  // The student may have typed on while the call was recorded.
  guarded(reread);
  return Disposable.from(
    watchLab(lab.sourceUri(''), () => guarded(reread)),
    workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      const file = [...sources.keys()].find((name) => fileKey(lab.sourceUri(name)) === fileKey(document.uri));
      if (!file || contentChanges.length === 0) return;
      latest++;
      changed((sources = new Map(sources).set(file, document.getText().replaceAll('\r\n', '\n'))));
    }),
    new Disposable(() => latest++),
  );
}
