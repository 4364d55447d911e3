/** Which marked class Open Report is about. */
import { FileType, Uri, workspace } from 'vscode';
import { t } from '../../l10n';
import { folderOfMarking, holdsAClass, isResultsFile } from '../../marking';
import { uriArgument } from '../commands/arguments';
import { pick } from '../commands/ask';
import type { CommandLock } from '../commands/commandQueue';
import { nameOf, statOf } from '../files/disk';
import { fileKey } from '../files/fileKey';
import { Refusal } from '../refusal';
import { classFolderAt, refuseAbsent, TEACHER_FILES, toUri, toUrl } from './classFiles';
import { askFile } from './markingArguments';

const MOST_FOUND = 50;

/** Many programs write a results.json. */
const isOurs = async (file: Uri): Promise<boolean> =>
  isResultsFile(nameOf(file)) &&
  (await TEACHER_FILES.exists(toUrl(file))) &&
  holdsAClass(classFolderAt(Uri.joinPath(file, '..'))).catch(() => false);

const notAClass = (uri: Uri): Refusal =>
  new Refusal(t('{0} is not a marked class; choose its results.json.', nameOf(uri)));

export async function folderOfResults(uri: Uri): Promise<Uri> {
  const { type } = (await statOf(uri)) ?? refuseAbsent(uri);
  if (type & FileType.Directory) {
    if (await holdsAClass(classFolderAt(uri))) return uri;
  } else if (await isOurs(uri))
    return toUri((await folderOfMarking(classFolderAt(Uri.joinPath(uri, '..')), nameOf(uri), TEACHER_FILES)).url);
  throw notAClass(uri);
}

async function askResults(lock: CommandLock, recent: readonly Uri[]): Promise<Uri> {
  const inWorkspace = await workspace.findFiles('**/results*.json', '**/kept/**', MOST_FOUND);
  const files = [...new Map([...recent, ...inWorkspace].map((file) => [fileKey(file), file])).values()];
  const found = (await Promise.all(files.map(async (file) => ((await isOurs(file)) ? [file] : [])))).flat();
  const other = t('Another results.json…');
  const choices = found.map((value) => ({ value, label: workspace.asRelativePath(value) }));
  const choice =
    found.length > 0
      ? await pick<Uri | 'other'>(lock, t('Which class?'), [...choices, { value: 'other', label: other }])
      : 'other';
  return choice === 'other' ? askFile(lock, t('The results.json of a marked class'), 'json') : choice;
}

export const resultsArgument = async (given: unknown, lock: CommandLock, recent: readonly Uri[]): Promise<Uri> =>
  folderOfResults(given === undefined ? await askResults(lock, recent) : uriArgument(given));
