import { CodeLens, languages, Uri, window, type Disposable, type TextDocument } from 'vscode';
import { className, fullName, markedMethods, type AssignedMethod, type Assignment } from '../../assignment';
import { classNameOf, isSource } from '../../checker';
import { fullId } from '../../commandIds';
import { t } from '../../l10n';
import { setKey } from '../contextKeys';
import { labsIn } from '../labs/folders';
import { methodRange } from '../labs/methodLines';

async function labsBeside({ uri }: TextDocument): Promise<Assignment[]> {
  return isSource(uri.path) ? (await labsIn(Uri.joinPath(uri, '..'), 0)).map(({ assignment }) => assignment) : [];
}

function runnableIn(assignment: Assignment): Pick<AssignedMethod, 'owner' | 'name' | 'aliases'>[] {
  const ownTests = { owner: className(assignment, 'RowOfColors'), name: 'main', aliases: [] };
  return [...markedMethods(assignment), ...(assignment.lab === 'console' ? [ownTests] : [])];
}

/** Run My Code over each required method, and in the title of each of a lab's files. */
export function runButtons(): Disposable[] {
  const follow = async (): Promise<void> => {
    const document = window.activeTextEditor?.document;
    const isInLab = document !== undefined && (await labsBeside(document)).length > 0;
    if (document && document === window.activeTextEditor?.document) setKey('isInLab', isInLab);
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
