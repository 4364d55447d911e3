/** Which lab, part or test a command is about. */
import { TabInputCustom, TabInputText, Uri, window, workspace, type Tab } from 'vscode';
import { className, HANDOUT_CLASSES, labTitle, type Part } from '../../assignment';
import { classNameOf } from '../../checker';
import { causeSentence } from '../../checker/render';
import { isRecord } from '../../core/values';
import { t } from '../../l10n';
import { quote } from '../../wording/problems';
import { uriArgument } from '../commands/arguments';
import { pick } from '../commands/ask';
import type { CommandLock } from '../commands/commandQueue';
import { runCommand } from '../commands/run';
import { nameOf } from '../files/disk';
import { fileKey } from '../files/fileKey';
import { Refusal } from '../refusal';
import { labKey, labsIn, openLab, type LabFolder, type OpenLab } from './folders';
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

const fileIn = (tab: Tab | undefined): Uri[] =>
  tab?.input instanceof TabInputText || tab?.input instanceof TabInputCustom ? [tab.input.uri] : [];

/** The innermost lab around a file. Where one folder holds both, the file's class tells. */
function labAround(file: Uri, labs: readonly LabFolder[]): LabFolder | undefined {
  const around = labs.filter(({ uri }) => `${fileKey(file)}/`.startsWith(fileKey(uri).replace(/\/?$/, '/')));
  const depth = Math.max(...around.map(({ uri }) => uri.path.length));
  const innermost = around.filter(({ uri }) => uri.path.length === depth);
  return innermost.length === 1
    ? innermost[0]
    : innermost.find(({ lab, assignment }) =>
        HANDOUT_CLASSES[lab].some((name) => className(assignment, name) === classNameOf(file.path)),
      );
}

/** That of the active tab, else the only one that other tabs in sight belong to. */
function workedIn(labs: readonly LabFolder[]): LabFolder | undefined {
  const { activeTabGroup, all } = window.tabGroups;
  const [active] = fileIn(activeTabGroup.activeTab).flatMap((file) => labAround(file, labs) ?? []);
  const visible = new Set(
    all.flatMap(({ activeTab }) => fileIn(activeTab)).flatMap((file) => labAround(file, labs) ?? []),
  );
  return active ?? (visible.size === 1 ? [...visible][0] : undefined);
}

async function givenLab(uri: Uri): Promise<LabFolder | undefined> {
  if (/\.java$/i.test(uri.path)) return labAround(uri, await labsIn(Uri.joinPath(uri, '..'), 0));
  const labs = await labsIn(uri);
  const own = labs.filter((found) => found.uri === uri);
  const candidates = own.length > 0 ? own : labs;
  return workedIn(candidates) ?? candidates[0];
}

async function likelyLab(lock: CommandLock, last: Uri | undefined): Promise<LabFolder | undefined> {
  // The file being edited may lie outside the workspace.
  const beside = fileIn(window.tabGroups.activeTabGroup.activeTab).map((file) => labsIn(Uri.joinPath(file, '..'), 0));
  const all = (await Promise.all([workspaceLabs(), ...beside])).flat();
  const labs = [...new Map(all.map((found) => [labKey(found), found])).values()];
  if (labs.length <= 1) return labs[0];
  const choices = labs.map((value) => ({ value, label: labTitle(value.lab), description: folderName(value.uri) }));
  const likely = labs.find(({ uri }) => last && fileKey(uri) === fileKey(last));
  return workedIn(labs) ?? pick(lock, t('Which lab?'), choices, likely);
}

export function folderName(uri: Uri): string {
  const relative = workspace.asRelativePath(uri);
  return relative === uri.fsPath || relative === uri.path ? nameOf(uri) : relative;
}

/** The given one, else the one that the user is working in, else the user's choice. */
export async function labArgument(given: unknown, lock: CommandLock, last?: Uri): Promise<OpenLab> {
  const found = given === undefined ? await likelyLab(lock, last) : await givenLab(uriArgument(given));
  return (found && (await openLab(found))) ?? refuseNoLab();
}

/** Test Explorer passes a test, or a message with its test. A script passes `Class.method`. */
export async function failedTest(given: unknown, lock: CommandLock, failures: CheckedTest[]): Promise<CheckedTest> {
  const test = isRecord(given) && isRecord(given.test) ? given.test : given;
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
