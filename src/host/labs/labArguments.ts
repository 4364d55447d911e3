/** Which lab, part or test a command is about. */
import { TabInputCustom, TabInputText, Uri, window, workspace } from 'vscode';
import { labTitle, type Part } from '../../assignment';
import { causeSentence } from '../../checker/render';
import { isRecord } from '../../core/values';
import { t } from '../../l10n';
import { quote } from '../../wording/problems';
import { uriArgument } from '../commands/arguments';
import { pick } from '../commands/ask';
import type { CommandLock } from '../commands/commandQueue';
import { runCommand } from '../commands/run';
import { nameOf } from '../files/disk';
import { Refusal } from '../refusal';
import { labKey, labOfFile, labsIn, openLab, type LabFolder, type OpenLab } from './folders';
import { mismatchOf } from './sceneViews';
import type { CheckedTest } from './testTree';

export function refuseNoLab(): never {
  const create = { title: t('New Lab…'), run: () => runCommand('newLab') };
  throw new Refusal(
    t('No lab was found; open a folder with MastermindWorld.java or RowOfColors.java, or run New Lab…'),
    create,
  );
}

/** A Uri alone stands for an object with it as its main option. */
export function optionsArgument(given: unknown, main: string, ...others: string[]): Record<string, unknown> {
  if (given === undefined || given instanceof Uri || !isRecord(given))
    return { [main]: given === undefined ? given : uriArgument(given) };
  const unknown = Object.keys(given).find((key) => key !== main && !others.includes(key));
  if (unknown)
    throw new Refusal(
      t('{0} is not an option of this command; use {1}.', quote(unknown), [main, ...others].join(', ')),
    );
  return given;
}

export function partArgument(given: unknown): Part | undefined {
  if (given === undefined) return given;
  if (given === 1 || given === '1') return 1;
  if (given === 2 || given === '2') return 2;
  throw new Refusal(t('{0} is not a part; use 1 or 2.', quote(given)));
}

export async function workspaceLabs(): Promise<LabFolder[]> {
  return (await Promise.all((workspace.workspaceFolders ?? []).map(({ uri }) => labsIn(uri)))).flat();
}

export async function labOfActiveTab(): Promise<LabFolder | undefined> {
  const input = window.tabGroups.activeTabGroup.activeTab?.input;
  return input instanceof TabInputText || input instanceof TabInputCustom ? labOfFile(input.uri) : undefined;
}

async function givenLab(uri: Uri, followed: LabFolder | undefined): Promise<LabFolder | undefined> {
  if (/\.java$/i.test(uri.path)) return labOfFile(uri);
  const labs = await labsIn(uri);
  const own = labs.filter((found) => found.uri === uri);
  const candidates = own.length > 0 ? own : labs;
  const likely = [(await labOfActiveTab()) ?? [], followed ?? []].flat().map(labKey);
  return likely.flatMap((key) => candidates.filter((found) => labKey(found) === key))[0] ?? candidates[0];
}

async function anyLab(lock: CommandLock): Promise<LabFolder | undefined> {
  const labs = await workspaceLabs();
  const choices = labs.map((value) => ({ value, label: labTitle(value.lab), description: folderName(value.uri) }));
  return labs.length <= 1 ? labs[0] : pick(lock, t('Which lab?'), choices);
}

export function folderName(uri: Uri): string {
  const relative = workspace.asRelativePath(uri);
  return relative === uri.fsPath || relative === uri.path ? nameOf(uri) : relative;
}

/** The given one, else that of the active tab, else the one that the side bar follows, else the user's choice. */
export async function labArgument(
  given: unknown,
  lock: CommandLock,
  followed: LabFolder | undefined,
): Promise<OpenLab> {
  const open = async (folder: LabFolder | undefined): Promise<OpenLab | undefined> => folder && openLab(folder);
  const lab =
    given === undefined
      ? ((await open(await labOfActiveTab())) ?? (await open(followed)) ?? (await open(await anyLab(lock))))
      : await open(await givenLab(uriArgument(given), followed));
  return lab ?? refuseNoLab();
}

/** Test Explorer passes a test, or a message with its test. A script passes `Class.method`. */
export async function failedTest(
  given: unknown,
  lock: CommandLock,
  all: readonly CheckedTest[],
  followed: LabFolder | undefined,
): Promise<CheckedTest> {
  const test = isRecord(given) && isRecord(given.test) ? given.test : given;
  // Two labs may fail in a method of the same name.
  const failures = isRecord(test) || !followed ? all : all.filter(({ folder }) => labKey(folder) === labKey(followed));
  const drawable = failures.filter(({ result }) => mismatchOf(result));
  if (given === undefined && drawable.length > 1) {
    return pick(
      lock,
      t('Which failure?'),
      drawable.map((value) => ({
        value,
        label: value.result.name,
        detail: value.result.cause && causeSentence(value.result.cause, value.result.input),
      })),
    );
  }
  const found =
    given === undefined
      ? drawable[0]
      : failures.findLast(({ id, result }) => (isRecord(test) ? test.id === id : test === result.name));
  if (!found) throw new Refusal(t('There is no failed test to show; run Check My Code first.'));
  return found;
}
