import { Disposable, EventEmitter, Uri, workspace } from 'vscode';
import { ASSIGNMENT_FILE, CannotCheck, rulesOf } from '../../assignment';
import type { Rules } from '../../core/rules';
import { readAssignment } from './assignmentFile';
import { isAssignmentFile } from '../../assignment/markers';
import { readText, statOf, unsavedDocument } from './disk';
import { fileKey } from './fileKey';
import type { GameFolder } from './folder';

/** Finds the teacher's edition that a folder holds, as rules to play by. */
export class Editions implements Disposable {
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  /** As it was when it last had no mistake. */
  lastRead: Rules | undefined;
  /** The file of the side bar's lab, or the one whose link was clicked. */
  private followed: Uri | undefined;
  private readonly lastGood = new Map<string, Rules>();
  private readonly watching: Disposable;

  constructor(private readonly folder: GameFolder) {
    const refresh = (): void => void this.refresh();
    const watcher = workspace.createFileSystemWatcher(`**/${ASSIGNMENT_FILE}`);
    this.watching = Disposable.from(
      watcher,
      ...[watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete].map((event) => event(refresh)),
      workspace.onDidChangeTextDocument(({ document }) => isAssignmentFile(document.uri) && refresh()),
      folder.onDidChoose(refresh),
    );
  }

  follow(file: Uri | undefined): void {
    this.followed = file;
    void this.refresh();
  }

  /** The one that New Game plays. This and the next two throw CannotCheck if its file has a mistake. */
  async current(): Promise<Rules | undefined> {
    const followed = this.followed && (await this.read(this.followed));
    return (this.lastRead = followed ?? (await this.inFolder(this.folder.known)));
  }

  async inFolder(folder: Uri | undefined): Promise<Rules | undefined> {
    return folder && this.read(Uri.joinPath(folder, ASSIGNMENT_FILE));
  }

  /** The one by which this save is read. */
  async ofSave(save: Uri): Promise<Rules | undefined> {
    return (await this.inFolder(Uri.joinPath(save, '..'))) ?? this.current();
  }

  /** For the editor, which goes on with the last good rules while their file is being typed in. */
  ofSaveOrLastGood(save: Uri): Promise<Rules | undefined> {
    const beside = fileKey(Uri.joinPath(save, '..', ASSIGNMENT_FILE));
    return this.ofSave(save).catch(() => this.lastGood.get(beside) ?? this.lastRead);
  }

  async refresh(): Promise<void> {
    await this.current().catch(() => undefined);
    this.changed.fire();
  }

  dispose(): void {
    this.watching.dispose();
  }

  private async read(file: Uri): Promise<Rules | undefined> {
    if (!(await statOf(file).catch(() => undefined))) return undefined;
    try {
      const rules = rulesOf(await readAssignment(file));
      this.lastGood.set(fileKey(file), rules);
      return rules;
    } catch (error) {
      // Other programs have files of this name too.
      const text = unsavedDocument(file)?.getText() ?? (await readText(file).catch(() => ''));
      if (error instanceof CannotCheck && !text?.includes('"lab"')) return undefined;
      throw error;
    }
  }
}
