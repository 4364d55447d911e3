import { Diagnostic, DiagnosticSeverity, Disposable, languages, Range, workspace, type Uri } from 'vscode';
import type { CompileError, Note } from '../../checker';
import { noteSentence, withSlipAbove } from '../../checker/render';
import { fileKey } from '../files/fileKey';
import type { OpenLab } from './folders';
import { followLines } from './followEdits';

interface Remark {
  readonly line: number;
  readonly start: number;
  readonly end: number;
  readonly message: string;
  readonly isError: boolean;
}

function diagnosticOf({ start, end, message, isError }: Remark, line: number): Diagnostic {
  const severity = isError ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning;
  const diagnostic = new Diagnostic(new Range(line, start, line, end), message, severity);
  return Object.assign(diagnostic, { source: isError ? 'javac' : 'Mastermind' });
}

/** Compile errors, and the notes that belong to a line, in the Problems view. Each stays while its line is unchanged. */
export class LabDiagnostics implements Disposable {
  private readonly collection = languages.createDiagnosticCollection('mastermind-labs');
  private readonly checked = new Map<string, { readonly text: string; readonly remarks: readonly Remark[] }>();
  private readonly edits = workspace.onDidChangeTextDocument(({ document }) => {
    if (this.checked.get(fileKey(document.uri))?.remarks.length) this.draw(document.uri);
  });

  hasErrorsIn(lab: OpenLab): boolean {
    return [...lab.project.sources.keys()].some((file) =>
      this.checked.get(fileKey(lab.sourceUri(file)))?.remarks.some(({ isError }) => isError),
    );
  }

  show(lab: OpenLab, errors: readonly CompileError[], notes: readonly Note[] = []): void {
    for (const [file, text] of lab.project.sources) {
      const remarks = errors
        .filter((error) => error.file === file)
        .map((error): Remark => {
          const { line, column, message } = error;
          return { line, start: column, end: column, message: withSlipAbove(error, message), isError: true };
        });
      for (const note of notes) {
        if (!('where' in note) || note.where?.file !== file) continue;
        const { line } = note.where;
        const written = text.split('\n')[line] ?? '';
        const start = Math.max(0, written.search(/\S/));
        remarks.push({ line, start, end: written.length, message: noteSentence(note), isError: false });
      }
      this.checked.set(fileKey(lab.sourceUri(file)), { text, remarks });
      this.draw(lab.sourceUri(file));
    }
  }

  dispose(): void {
    Disposable.from(this.collection, this.edits).dispose();
  }

  private draw(uri: Uri): void {
    const { text = '', remarks = [] } = this.checked.get(fileKey(uri)) ?? {};
    const open = workspace.textDocuments.find((document) => fileKey(document.uri) === fileKey(uri));
    const lineNow = followLines(text, open?.getText() ?? text);
    const shown = remarks.flatMap((remark) => {
      const line = lineNow(remark.line);
      return line === undefined ? [] : diagnosticOf(remark, line);
    });
    this.collection.set(uri, shown);
  }
}
