import { Uri, type Memento } from 'vscode';
import { afterRename, type Rename } from './files/renames';

/** A file or folder that is remembered across a reload. */
export class StoredUri {
  constructor(
    private readonly state: Memento,
    private readonly key: string,
  ) {}

  get(): Uri | undefined {
    const stored = this.state.get<string>(this.key);
    return stored === undefined ? undefined : Uri.parse(stored);
  }

  readonly follow = (rename: Rename): void => {
    const stored = this.get();
    const renamed = stored && afterRename(stored, rename);
    if (renamed) void this.set(renamed);
  };

  set(uri: Uri): Thenable<void> {
    return this.state.update(this.key, uri.toString());
  }
}
