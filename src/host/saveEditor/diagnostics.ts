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
import { fieldsSpan, type Span } from '../../formats/lines';
import { severityOf, type SaveProblem, type SaveReading } from '../../formats/save/parseResult';
import { t } from '../../l10n';
import { describeSaveProblem } from '../../wording/saveFile';
import { rangeOf } from '../files/reveal';
import { isSave, MOST_PROBLEMS_SHOWN, onDidReread, readingOf, settledReading } from './documents';
import { staleRows } from './staleRows';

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
    describeSaveProblem(problem),
    SEVERITIES[severityOf(problem)],
  );
  diagnostic.source = 'Mastermind';
  if ('other' in problem) {
    const other = new Location(document.uri, rangeOf(problem.other));
    diagnostic.relatedInformation = [new DiagnosticRelatedInformation(other, t('The other line'))];
  }
  return diagnostic;
}

export const hintFor = ({ span, message }: { span: Span; message: string }): Diagnostic =>
  Object.assign(new Diagnostic(rangeOf(span), message, DiagnosticSeverity.Information), { source: 'Mastermind' });

export function reportProblems(): Disposable {
  const collection = languages.createDiagnosticCollection('mastermind');
  const check = async (document: TextDocument): Promise<void> => {
    const reading = isSave(document) && (await settledReading(document));
    if (!reading) return;
    const shown = reading.problems.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => diagnosticFor(document, problem));
    const stale = staleRows(reading);
    if (stale) shown.push(hintFor(stale));
    const next = reading.problems[MOST_PROBLEMS_SHOWN];
    const more = t('More problems follow from here; only the first {0} are shown.', MOST_PROBLEMS_SHOWN);
    if (next) shown.push(new Diagnostic(problemRange(reading, next), more, DiagnosticSeverity.Information));
    collection.set(document.uri, shown);
  };
  workspace.textDocuments.forEach((document) => void check(document));
  return Disposable.from(
    collection,
    onDidReread((document) => void check(document)),
    workspace.onDidOpenTextDocument((document) => void check(document)),
    workspace.onDidChangeTextDocument(({ document }) => void check(document)),
    workspace.onDidCloseTextDocument(({ uri }) => collection.delete(uri)),
  );
}
