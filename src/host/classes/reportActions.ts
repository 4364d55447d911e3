/** Where the report's buttons lead. */
import { ViewColumn } from 'vscode';
import { totalOf } from '../../checker';
import { t } from '../../l10n';
import {
  likelyPartFor,
  mainLabOf,
  partNamedIn,
  partTitle,
  readGradebook,
  type ColumnPart,
  type FinalClass,
  type FinalRow,
  type GradebookColumn,
  type TeacherAction,
} from '../../marking';
import { pick } from '../commands/ask';
import type { CommandLock } from '../commands/commandQueue';
import { runCommand } from '../commands/run';
import { nameOf } from '../files/disk';
import { reveal } from '../files/reveal';
import { Refusal } from '../refusal';
import { readGradebookFile } from './classFiles';
import { askFile, type Marking } from './markingArguments';
import type { PlaceInFile, WorkingCopy } from './workingCopies';

export type MarkClass = (marking: Marking, lock: CommandLock) => Promise<unknown>;

export function runDemo(copy: WorkingCopy, { results }: FinalRow): Thenable<unknown> {
  // Where one folder holds both labs, a file tells which is meant.
  const file = results.findLast(({ declared }) => declared)?.declared?.file;
  return runCommand('runMyCode', file ? copy.sourceUri(file) : copy.folder);
}

export const openLine = ({ uri, line }: PlaceInFile): Thenable<unknown> =>
  reveal(uri, { line, start: 0, end: 0 }, false, ViewColumn.Beside);

/** It asks whenever marks would be scaled, or one part of them may be meant. */
async function askColumnPart(lock: CommandLock, column: GradebookColumn, final: FinalClass): Promise<ColumnPart> {
  const [lab, { part, points }, { maximum }] = [mainLabOf(final), final.answers, column];
  const outOf = (choice: ColumnPart): number => totalOf(lab, points, choice === 'both' ? undefined : choice).outOf;
  const isScaled = (choice: ColumnPart): boolean => !!maximum && maximum !== outOf(choice);
  const likely = likelyPartFor(column, lab, final.answers) ?? part ?? 'both';
  const isOtherPart = (partNamedIn(column.title) ?? likely) !== likely;
  if (likely === (part ?? 'both') && !isScaled(likely) && !isOtherPart) return likely;
  const choices = (part ? [part] : (['both', 1, 2] as const).filter(outOf)).map((value) => ({
    value,
    label: partTitle(value === 'both' ? undefined : value),
    description: isScaled(value)
      ? t('out of {0}, scaled to {1}', outOf(value), maximum ?? '')
      : t('out of {0}', outOf(value)),
  }));
  return pick<ColumnPart>(lock, t('What goes in “{0}”?', column.title), choices, likely);
}

/** The one that was filled in before, or else the first with this class's part in its title. */
const likelyColumn = (columns: readonly GradebookColumn[], { answers }: FinalClass): GradebookColumn | undefined =>
  columns.find(({ title }) => title === answers.gradebook?.column) ??
  columns.find(({ title }) => answers.part && partNamedIn(title) === answers.part);

export async function askGradebook(lock: CommandLock, final: FinalClass): Promise<TeacherAction> {
  const file = await askFile(lock, t('The gradebook from Canvas, or the grading worksheet from Moodle'), 'csv');
  const [name, bytes] = [nameOf(file), await readGradebookFile(file)];
  const { columns } = readGradebook(bytes, name);
  const choices = columns.map((value) => ({
    value,
    label: value.title,
    description: value.maximum === undefined ? '' : t('out of {0}', value.maximum),
  }));
  const [only, second] = columns;
  const column = only && !second ? only : await pick(lock, t('Which column?'), choices, likelyColumn(columns, final));
  if (column.refusal) throw new Refusal(column.refusal);
  return { kind: 'gradebook', name, bytes, column: column.title, columnPart: await askColumnPart(lock, column, final) };
}
