// The classes and constants of the VS Code API that the simulated window needs.
import { URI, Utils } from 'vscode-uri';

export const Uri = Object.assign(URI, { joinPath: Utils.joinPath });

export class Disposable {
  constructor(readonly dispose: () => void) {}

  static from(...all) {
    return new Disposable(() => all.forEach((one) => one.dispose()));
  }
}

export class EventEmitter {
  private readonly listeners = new Set<(value) => void>();

  readonly event = (listener) => {
    this.listeners.add(listener);
    return new Disposable(() => this.listeners.delete(listener));
  };

  fire(value?) {
    for (const listener of [...this.listeners]) listener(value);
  }
}

export class FileSystemError extends Error {
  code = 'Unknown';
}

export class RelativePattern {
  constructor(
    readonly baseUri,
    readonly pattern,
  ) {}
}

export class TabInputWebview {}
export class TabInputCustom {}
export class TabInputText {}
export class TabInputTerminal {}
export class ThemeIcon {}

export const CodeActionKind = { QuickFix: 'quickfix' };
export const DiagnosticSeverity = { Error: 0, Warning: 1, Information: 2, Hint: 3 };
export const FilePermission = { Readonly: 1 };
export const FileType = { Unknown: 0, File: 1, Directory: 2, SymbolicLink: 64 };
export const ProgressLocation = { Window: 10, Notification: 15 };
export const QuickPickItemKind = { Separator: -1 };
export const ViewColumn = { Active: -1, Beside: -2, One: 1, Two: 2 };
