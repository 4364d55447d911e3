/** Which lab, or which failure, a command is about. */
import { Uri, window, workspace } from 'vscode';
import { isRecord } from '../../core/values';
import { t } from '../../l10n';
import { uriArgument } from '../commands/arguments';
import { pick } from '../commands/ask';
import { runCommand } from '../commands/run';
import type { Turn } from '../commands/turns';
import { nameOf } from '../files/disk';
import { Refusal } from '../refusal';
import { findLabFolders, readProject } from './folders';
import type { FailedTest } from './testTree';

export function refuseNoLab(): never {
  const create = { title: t('New Lab…'), run: () => runCommand('newLab') };
  throw new Refusal(
    t('No lab was found; open a folder with MastermindWorld.java or RowOfColors.java, or run New Lab…'),
    create,
  );
}

/** The given folder, else that of the file being edited, else the one in the workspace. */
export async function labFolder(given: unknown, turn: Turn): Promise<Uri> {
  if (given !== undefined) return (await findLabFolders(uriArgument(given)))[0] ?? refuseNoLab();
  const editing = window.activeTextEditor?.document.uri;
  const beside = editing?.path.endsWith('.java') ? Uri.joinPath(editing, '..') : undefined;
  if (beside && (await readProject(beside))) return beside;
  const found = (await Promise.all((workspace.workspaceFolders ?? []).map(({ uri }) => findLabFolders(uri)))).flat();
  if (found.length <= 1) return found[0] ?? refuseNoLab();
  return pick(
    turn,
    t('Which folder?'),
    found.map((value) => ({ value, label: nameOf(value), description: workspace.asRelativePath(value) })),
  );
}

/** Test Explorer passes a test, or a message with its test. A script passes `Class.method`. */
export async function failedTest(given: unknown, turn: Turn, failures: FailedTest[]): Promise<FailedTest> {
  const test = isRecord(given) && isRecord(given.test) ? given.test : given;
  const drawable = failures.filter(({ failure }) => failure.boards);
  if (given === undefined && drawable.length > 1) {
    return pick(
      turn,
      t('Which failure?'),
      drawable.map((value) => ({ value, label: value.name, detail: value.failure.likelyCause })),
    );
  }
  const found =
    given === undefined
      ? drawable[0]
      : failures.findLast(({ id, name }) => (isRecord(test) ? test.id === id : test === name));
  if (!found) throw new Refusal(t('There is no failed test to show; run Check My Code first.'));
  return found;
}
