import {
  Diagnostic,
  DiagnosticRelatedInformation,
  DiagnosticSeverity,
  Disposable,
  languages,
  Location,
  workspace,
  type Range,
  type TextDocument,
} from 'vscode';
import { fieldsSpan } from '../../formats/lines';
import { severityOf, type SaveProblem, type SaveReading } from '../../formats/save/reading';
import { t } from '../../l10n';
import { describeFault } from '../../wording/saveFile';
import { rangeOf } from '../files/reveal';
import { isSave, readingOf } from './documents';

const MOST_SHOWN = 500;
const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  note: DiagnosticSeverity.Information,
};

/** A problem with the whole file is shown on its first line that says anything. */
export function problemRange({ lines }: SaveReading, { span }: SaveProblem): Range {
  const first = span ? undefined : lines.find((line) => line.tokens.length > 0);
  return rangeOf(span ?? (first ? fieldsSpan(first) : { line: 0, start: 0, end: 0 }));
}

export function diagnosticFor(document: TextDocument, problem: SaveProblem): Diagnostic {
  const diagnostic = new Diagnostic(
    problemRange(readingOf(document), problem),
    describeFault(problem),
    SEVERITIES[severityOf(problem)],
  );
  diagnostic.source = 'Mastermind';
  if ('other' in problem) {
    const other = new Location(document.uri, rangeOf(problem.other));
    diagnostic.relatedInformation = [new DiagnosticRelatedInformation(other, t('The other line'))];
  }
  return diagnostic;
}

export function reportProblems(): Disposable {
  const collection = languages.createDiagnosticCollection('mastermind');
  const check = (document: TextDocument): void => {
    if (!isSave(document)) return;
    const problems = readingOf(document).problems.slice(0, MOST_SHOWN);
    collection.set(
      document.uri,
      problems.map((problem) => diagnosticFor(document, problem)),
    );
  };
  workspace.textDocuments.forEach(check);
  return Disposable.from(
    collection,
    workspace.onDidOpenTextDocument(check),
    workspace.onDidChangeTextDocument(({ document }) => check(document)),
    workspace.onDidCloseTextDocument(({ uri }) => collection.delete(uri)),
  );
}
