import { Diagnostic, DiagnosticSeverity, Disposable, languages, Range, workspace } from 'vscode';
import type { CompileError, Note } from '../../checker';
import { compileSentence, noteSentence } from '../../checker/render';
import { goTo } from '../files/reveal';
import { Refusal } from '../refusal';
import type { OpenLab } from './folders';

export function refuseUncompiled(lab: OpenLab, error: CompileError): never {
  const { file, line, column } = error;
  throw new Refusal(compileSentence(error), goTo(lab.sourceUri(file), { line, start: column, end: column }));
}

/** Compile errors, and the notes that belong to a line, in the Problems view. */
export class LabDiagnostics implements Disposable {
  private readonly collection = languages.createDiagnosticCollection('mastermind-labs');
  // What was found is stale once its file is edited.
  private readonly edits = workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
    if (contentChanges.length > 0) this.collection.delete(document.uri);
  });

  show(lab: OpenLab, errors: readonly CompileError[], notes: readonly Note[] = []): void {
    for (const [file, text] of lab.project.sources) {
      const own = errors.filter((error) => error.file === file);
      const found = own.map(({ line, column, message }) =>
        Object.assign(new Diagnostic(new Range(line, column, line, column), message), { source: 'javac' }),
      );
      for (const note of notes) {
        if (!('where' in note) || note.where.file !== file) continue;
        const { line } = note.where;
        const written = text.split('\n')[line] ?? '';
        const range = new Range(line, Math.max(0, written.search(/\S/)), line, written.length);
        found.push(
          Object.assign(new Diagnostic(range, noteSentence(note), DiagnosticSeverity.Warning), {
            source: 'Mastermind',
          }),
        );
      }
      this.collection.set(lab.sourceUri(file), found);
    }
  }

  dispose(): void {
    Disposable.from(this.collection, this.edits).dispose();
  }
}
