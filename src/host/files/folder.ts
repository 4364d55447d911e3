import { EventEmitter, workspace, type Memento, type Uri } from 'vscode';
import { t } from '../../l10n';
import { pick } from '../commands/ask';
import type { CommandLock } from '../commands/commandQueue';

const KEY = 'folder';

/** The workspace folder that holds save.txt and highscore.txt. */
export class GameFolder {
  private readonly chosen = new EventEmitter<void>();
  readonly onDidChoose = this.chosen.event;

  constructor(private readonly state: Memento) {}

  /** Undefined with no folder open, or with several until one is chosen. */
  get known(): Uri | undefined {
    const folders = workspace.workspaceFolders ?? [];
    return (folders.length === 1 ? folders[0] : folders.find(({ uri }) => uri.toString() === this.state.get(KEY)))?.uri;
  }

  /** Undefined only with no folder open. */
  async resolve(lock: CommandLock): Promise<Uri | undefined> {
    return this.known ?? (workspace.workspaceFolders?.length ? this.choose(lock) : undefined);
  }

  async choose(lock: CommandLock): Promise<Uri> {
    const choices = (workspace.workspaceFolders ?? []).map(({ name, uri }) => ({
      value: uri,
      label: name,
      description: uri.fsPath,
    }));
    const uri = await pick(lock, t('Which folder keeps save.txt and highscore.txt?'), choices, this.known);
    await this.state.update(KEY, uri.toString());
    this.chosen.fire();
    return uri;
  }
}
