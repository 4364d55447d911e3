import { CodeLens, languages, Uri, window, type Disposable, type TextDocument } from 'vscode';
import { className, fullName, markedMethods, type AssignedMethod } from '../../assignment';
import { classNameOf, isSource } from '../../checker';
import { methodAt, type SourceMethod } from '../../checker/live';
import { fullId } from '../../commandIds';
import { t } from '../../l10n';
import { setKey } from '../contextKeys';
import { sameUri } from '../files/disk';
import { labsIn, type LabFolder, type OpenLab } from '../labs/folders';
import { methodRange } from '../labs/methodLines';
import { Refusal } from '../refusal';

async function labsBeside({ uri }: TextDocument): Promise<LabFolder[]> {
  return isSource(uri.path) ? labsIn(Uri.joinPath(uri, '..'), 0) : [];
}

function runnableIn({ assignment }: LabFolder): Pick<AssignedMethod, 'owner' | 'name' | 'aliases'>[] {
  const ownTests = { owner: className(assignment, 'RowOfColors'), name: 'main', aliases: [] };
  return [...markedMethods(assignment), ...(assignment.lab === 'console' ? [ownTests] : [])];
}

/** Undefined if the cursor is not in this lab. Refuses if it is, but outside any method. */
export function methodAtCursor(lab: OpenLab): SourceMethod | undefined {
  const { document, selection } = window.activeTextEditor ?? {};
  if (!document || !selection) return undefined;
  const file = [...lab.project.sources.keys()].find((name) => sameUri(lab.sourceUri(name), document.uri));
  if (!file) return undefined;
  const method = methodAt(file, document.getText(), selection.active.line);
  if (!method) throw new Refusal(t('The cursor is not in a method. Put it in the one to step through, and press F5.'));
  return method;
}

/** Run My Code over each required method, and in the title of each of a lab's files. */
export function runButtons(): Disposable[] {
  const follow = async (): Promise<void> => {
    const document = window.activeTextEditor?.document;
    const [lab] = document ? await labsBeside(document) : [];
    if (!document || document !== window.activeTextEditor?.document) return;
    setKey('isInLab', lab !== undefined);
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
