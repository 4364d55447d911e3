/** Starts a teacher's own edition. */
import { Uri, window, workspace } from 'vscode';
import { ASSIGNMENT_FILE, type LabId } from '../../assignment';
import { firstEdition } from '../../assignment/starter';
import { t } from '../../l10n';
import { fileErrorCause } from '../../wording/fileErrors';
import { askFolder, pick } from '../commands/ask';
import type { CommandLock } from '../commands/commandQueue';
import { runCommand } from '../commands/run';
import { encode, nameOf, statOf, unsavedDocument } from '../files/disk';
import { notify } from '../notify';
import { Refusal } from '../refusal';
import { placeForLab } from './placeForLab';

/** A mastermind.json beside Java files would change how those are checked. */
async function isFree(folder: Uri): Promise<boolean> {
  const entries = (await statOf(folder)) ? await workspace.fs.readDirectory(folder) : [];
  return !entries.some(([name]) => name.toLowerCase() === ASSIGNMENT_FILE || name.endsWith('.java'));
}

/** The open folder if it is free, else a new folder in it or beside it. */
async function editionFolder(lock: CommandLock, lab: LabId): Promise<Uri> {
  const open = workspace.workspaceFolders?.[0]?.uri;
  const place = await placeForLab();
  const likely = open && (await isFree(open)) ? open : place && Uri.joinPath(place, `${lab}-edition`);
  const here =
    likely &&
    (await isFree(likely)) &&
    (await pick(lock, t('Where shall its mastermind.json go?'), [
      { value: true, label: nameOf(likely), description: likely.fsPath },
      { value: false, label: t('Another folder…') },
    ]));
  return here ? likely : askFolder(lock, t('Choose a folder for mastermind.json'));
}

export async function newEdition(lock: CommandLock, lab: LabId, given?: Uri): Promise<void> {
  const folder = given ?? (await editionFolder(lock, lab));
  const uri = Uri.joinPath(folder, ASSIGNMENT_FILE);
  if ((await statOf(uri)) ?? unsavedDocument(uri)) {
    const open = { title: t('Open'), run: () => window.showTextDocument(uri) };
    throw new Refusal(t('{0} already has a mastermind.json, and New Lab never overwrites.', nameOf(folder)), open);
  }
  try {
    await workspace.fs.writeFile(uri, encode(firstEdition(lab)));
  } catch (error) {
    throw new Refusal(t('Cannot write {0}: {1}.', ASSIGNMENT_FILE, fileErrorCause(error)));
  }
  await window.showTextDocument(uri, { preview: false });
  notify('info', t('Change this edition as you like; Ctrl+Space lists its keys. Then click Make the Starter…'), {
    title: t('Make the Starter…'),
    run: () => runCommand('newLab', { assignment: uri }),
  });
}
