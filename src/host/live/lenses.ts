import { CodeLens, languages, Uri, window, type Disposable, type TextDocument } from 'vscode';
import { className, fullName, markedMethods, type AssignedMethod } from '../../assignment';
import { classNameOf, isSource } from '../../checker';
import { fullId } from '../../commandIds';
import { t } from '../../l10n';
import { setKey } from '../contextKeys';
import { labsIn, type LabFolder } from '../labs/folders';
import { methodRange } from '../labs/methodLines';

async function labsBeside({ uri }: TextDocument): Promise<LabFolder[]> {
  return isSource(uri.path) ? labsIn(Uri.joinPath(uri, '..'), 0) : [];
}

function runnableIn({ assignment }: LabFolder): Pick<AssignedMethod, 'owner' | 'name' | 'aliases'>[] {
  const ownTests = { owner: className(assignment, 'RowOfColors'), name: 'main', aliases: [] };
  return [...markedMethods(assignment), ...(assignment.lab === 'console' ? [ownTests] : [])];
}

/** The lab's method that begins nearest above the cursor, as `Class.method`. */
export function methodAtCursor({ assignment }: LabFolder): string | undefined {
  const { document, selection } = window.activeTextEditor ?? {};
  if (!document || !selection) return undefined;
  const begun = markedMethods(assignment)
    .filter(({ owner }) => owner === classNameOf(document.uri.path))
    .map((method) => ({ method, line: methodRange(document.getText(), method)?.start.line ?? Infinity }))
    .filter(({ line }) => line <= selection.active.line);
  const [nearest] = begun.sort((a, b) => b.line - a.line);
  return nearest && fullName(nearest.method);
}

/** Run My Code over each required method, and in the title of each of a lab's files. */
export function runButtons(onLabFile: (lab: LabFolder) => void): Disposable[] {
  const follow = async (): Promise<void> => {
    const document = window.activeTextEditor?.document;
    const [lab] = document ? await labsBeside(document) : [];
    if (!document || document !== window.activeTextEditor?.document) return;
    setKey('isInLab', lab !== undefined);
    if (lab) onLabFile(lab);
  };
  void follow();
  const provideCodeLenses = async (document: TextDocument): Promise<CodeLens[]> => {
    const methods = (await labsBeside(document)).flatMap(runnableIn);
    return methods.flatMap((method) => {
      const range = method.owner === classNameOf(document.uri.path) && methodRange(document.getText(), method);
      const argument = { folder: document.uri, method: fullName(method) };
      return range
        ? new CodeLens(range, {
            title: `$(play) ${t('Run My Code')}`,
            command: fullId('runMyCode'),
            arguments: [argument],
          })
        : [];
    });
  };
  return [
    languages.registerCodeLensProvider({ pattern: '**/*.java' }, { provideCodeLenses }),
    window.onDidChangeActiveTextEditor(follow),
  ];
}
