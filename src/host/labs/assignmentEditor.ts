/** What an open mastermind.json gets besides its JSON schema. */
import { CodeLens, Diagnostic, Disposable, languages, Range, workspace, type TextDocument } from 'vscode';
import { ASSIGNMENT_FILE, parseAssignment } from '../../assignment';
import { fullId } from '../../commandIds';
import { t } from '../../l10n';
import { isAssignmentFile } from '../../assignment/markers';

/** The schema marks every other problem. */
function conflictsIn(document: TextDocument): Diagnostic[] {
  const parsed = parseAssignment(document.getText());
  return (parsed.ok ? [] : parsed.problem)
    .filter(({ isConflict }) => isConflict)
    .map(({ offset, length, message }) => {
      const range = new Range(document.positionAt(offset), document.positionAt(offset + length));
      return Object.assign(new Diagnostic(range, message), { source: 'Mastermind' });
    });
}

const starterButton = ({ uri }: TextDocument): CodeLens =>
  new CodeLens(new Range(0, 0, 0, 0), {
    title: t('Make the Starter…'),
    command: fullId('newLab'),
    arguments: [{ assignment: uri }],
  });

const playButton = ({ uri }: TextDocument): CodeLens =>
  new CodeLens(new Range(0, 0, 0, 0), {
    title: t('Play This Edition'),
    command: fullId('newGame'),
    arguments: [{ assignment: uri }],
  });

export function assignmentEditor(): Disposable {
  const collection = languages.createDiagnosticCollection('mastermind-assignment');
  const check = (document: TextDocument): void => {
    if (isAssignmentFile(document.uri)) collection.set(document.uri, conflictsIn(document));
  };
  workspace.textDocuments.forEach(check);
  return Disposable.from(
    collection,
    workspace.onDidOpenTextDocument(check),
    workspace.onDidChangeTextDocument(({ document }) => check(document)),
    workspace.onDidCloseTextDocument(({ uri }) => collection.delete(uri)),
    languages.registerCodeLensProvider(
      { pattern: `**/${ASSIGNMENT_FILE}` },
      { provideCodeLenses: (document) => [playButton(document), starterButton(document)] },
    ),
  );
}
