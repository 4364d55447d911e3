/** Which marked class Open Report is about. */
import { FileType, Uri, workspace } from 'vscode';
import { t } from '../../l10n';
import { namesOf, numberIn } from '../../marking';
import { uriArgument } from '../commands/arguments';
import { pick } from '../commands/ask';
import type { CommandLock } from '../commands/commandQueue';
import { nameOf, statOf } from '../files/disk';
import { fileKey } from '../files/fileKey';
import { Refusal } from '../refusal';
import { refuseAbsent } from './classFiles';
import { askFile } from './markingArguments';

export interface ClassPlace {
  readonly folder: Uri;
  readonly number: number;
}

const MOST_FOUND = 50;

export function placeOfResults(file: Uri): ClassPlace {
  const number = numberIn(nameOf(file));
  if (number === undefined) throw new Refusal(t('{0} is not a marked class; choose its results.json.', nameOf(file)));
  return { folder: Uri.joinPath(file, '..'), number };
}

/** Many programs write a results.json. */
async function isOurs(file: Uri): Promise<boolean> {
  const number = numberIn(nameOf(file));
  if (number === undefined) return false;
  const { store, report } = namesOf(number);
  const [own, ...beside] = await Promise.all(
    [nameOf(file), store, report].map((name) => statOf(Uri.joinPath(file, '..', name)).catch(() => undefined)),
  );
  return !!own && beside.some(Boolean);
}

async function askResults(lock: CommandLock, recent: readonly Uri[]): Promise<Uri> {
  const inWorkspace = await workspace.findFiles('**/results*.json', undefined, MOST_FOUND);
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

export async function resultsArgument(given: unknown, lock: CommandLock, recent: readonly Uri[]): Promise<ClassPlace> {
  const uri = given === undefined ? await askResults(lock, recent) : uriArgument(given);
  const { type } = (await statOf(uri)) ?? refuseAbsent(uri);
  return type & FileType.Directory ? { folder: uri, number: 1 } : placeOfResults(uri);
}
