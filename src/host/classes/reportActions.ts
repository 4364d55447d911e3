/** Where the report's buttons lead. */
import { ViewColumn, type Uri } from 'vscode';
import { t } from '../../l10n';
import { attachGradebook, readGradebook, type FinalRow, type MarkedClass } from '../../marking';
import { pick } from '../commands/ask';
import type { CommandLock } from '../commands/commandQueue';
import { runCommand } from '../commands/run';
import { nameOf } from '../files/disk';
import { reveal } from '../files/reveal';
import { Refusal } from '../refusal';
import { readGradebookFile, sourceAt, sourceOf, toUrl } from './classFiles';
import type { Refresh } from './classOnDisk';
import { askFile, askSource, type Marking } from './markingArguments';
import type { WorkingCopy } from './workingCopies';

export type MarkClass = (marking: Marking, lock: CommandLock) => Promise<unknown>;

export function runDemo(copy: WorkingCopy, { report }: FinalRow): Thenable<unknown> {
  // Where one folder holds both labs, a file tells which is meant.
  const file = report?.results.findLast(({ declared }) => declared)?.declared?.file;
  return runCommand('runMyCode', file ? copy.sourceUri(file) : copy.folder);
}

export function openLine(copy: WorkingCopy, { report }: FinalRow, method: string): Thenable<unknown> {
  const result = report?.results.find(({ name }) => name === method);
  const place = result?.where ?? result?.declared ?? copy.find(method);
  if (!place) throw new Refusal(t('This work has no method {0}.', method));
  return reveal(copy.sourceUri(place.file), { line: place.line, start: 0, end: 0 }, false, ViewColumn.Beside);
}

export async function askGradebook(lock: CommandLock, { answers }: MarkedClass): Promise<Refresh['change']> {
  const file = await askFile(lock, t('The gradebook from Canvas, or the grading worksheet from Moodle'), 'csv');
  const [name, bytes] = [nameOf(file), await readGradebookFile(file)];
  const choices = readGradebook(bytes, name).columns.map(({ title, maximum }) => ({
    value: title,
    label: title,
    description: maximum === undefined ? '' : t('out of {0}', maximum),
  }));
  const [only, second] = choices;
  const column =
    only && !second ? only.value : await pick(lock, t('Which column?'), choices, answers.gradebook?.column);
  return (folder, marked) => attachGradebook(folder, marked, { name, bytes, column });
}

export async function askUpdate(lock: CommandLock, folder: Uri, earlier: MarkedClass): Promise<Marking> {
  const source = (await sourceOf(folder, earlier.answers)) ?? (await sourceAt(await askSource(lock)));
  return { source, folder, earlier, choices: { source: toUrl(source.uri) } };
}
