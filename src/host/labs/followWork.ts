import { Disposable, window, workspace, type TextDocument } from 'vscode';
import { isInScratchFolder } from '../../disk/scratchFolder';
import { guarded } from '../faults';
import { labOfFile, type LabFolder } from './folders';

/**
 * Tells which lab is being worked in, whenever a file of one is shown, changed or saved. The file in the active editor
 * decides, since Save All and Auto Save also save the files of other labs.
 */
export function followWork(onWork: (lab: LabFolder) => void): Disposable {
  let latest = 0;
  const labOf = async (document: TextDocument | undefined): Promise<LabFolder | undefined> =>
    // A teacher who reads a submission from the report has not asked for it to be run, or for its name to be shown.
    document && !isInScratchFolder(document.uri.path) ? labOfFile(document.uri) : undefined;
  const follow = (saved?: TextDocument): void =>
    guarded(async () => {
      const turn = ++latest;
      const lab = (await labOf(window.activeTextEditor?.document)) ?? (await labOf(saved));
      if (lab && turn === latest) onWork(lab);
    });
  /** The disk is read for the first key after a save, and not for each. */
  let typedIn: TextDocument | undefined;
  follow();
  return Disposable.from(
    window.onDidChangeActiveTextEditor((editor) => editor && follow()),
    workspace.onDidSaveTextDocument((document) => {
      typedIn = undefined;
      follow(document);
    }),
    workspace.onDidChangeTextDocument(({ document }) => {
      if (document === typedIn || document !== window.activeTextEditor?.document) return;
      typedIn = document;
      follow();
    }),
  );
}
