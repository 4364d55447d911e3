import { commands, Uri, ViewColumn, window, workspace } from 'vscode';
import {
  markedMethods,
  newMethodsOf,
  type Assignment,
  ASSIGNMENT_FILE,
  HANDOUTS,
  LAB_IDS,
  labTitle,
  type Edition,
  type LabId,
} from '../../assignment';
import {
  holdsNothing,
  keptSettingsRemark,
  SETTINGS_FILE,
  starterFiles,
  TASK_SHEET,
  withoutSolutionRemark,
} from '../../assignment/starter';
import { isOneOf } from '../../core/values';
import { t } from '../../l10n';
import { fileErrorCause } from '../../wording/fileErrors';
import { quote } from '../../wording/problems';
import { objectArgument, uriArgument } from '../commands/arguments';
import { askFolder, pick, type Choice } from '../commands/ask';
import type { CommandLock } from '../commands/commandQueue';
import type { Command } from '../commands/run';
import { nameOf, statOf } from '../files/disk';
import { notify } from '../notify';
import { logFault } from '../log';
import type { LabFeatures } from '../platform';
import { bodyOf } from './methodLines';
import { Refusal } from '../refusal';
import { isAssignmentFile } from '../../assignment/markers';
import { readEdition } from '../files/assignmentFile';
import { newEdition } from './newEdition';
import { placeForLab } from './placeForLab';

const isEmpty = async (folder: Uri): Promise<boolean> =>
  !(await statOf(folder)) || holdsNothing((await workspace.fs.readDirectory(folder)).map(([name]) => name));

/** A teacher makes several starters while trying an edition out. */
async function unusedFolder(parent: Uri, name: string, copy = 1): Promise<Uri> {
  const folder = Uri.joinPath(parent, copy === 1 ? name : `${name}-${copy}`);
  const isFree = await isEmpty(folder).catch(() => false);
  return isFree || copy === 99 ? folder : unusedFolder(parent, name, copy + 1);
}

interface Solution {
  readonly folder: Uri;
  readonly isWritten: boolean;
  readonly remark: string;
}

/** Undefined for an edition that has no methods of its own, and so needs none. */
function solutionOf(assignment: Assignment, file: Uri): Solution | undefined {
  if (assignment.lab !== 'greenfoot' || newMethodsOf(assignment).length === 0) return undefined;
  const isWritten = assignment.solution !== undefined;
  const remark = isWritten ? '' : withoutSolutionRemark(assignment);
  return { folder: Uri.joinPath(file, '..', assignment.solutionFolder), isWritten, remark };
}

async function newFolderHere(lab: LabId): Promise<Uri | undefined> {
  const open = workspace.workspaceFolders?.[0]?.uri;
  if (open && (await isEmpty(open))) return open;
  const place = await placeForLab();
  return place && unusedFolder(place, `${lab}-lab`);
}

/** That of a solution which is still needed, else the open folder if it is empty, else a new folder in it or beside it. */
async function likelyFolder(lock: CommandLock, lab: LabId, solution: Solution | undefined): Promise<Uri> {
  const likely = solution && !solution.isWritten ? solution.folder : await newFolderHere(lab);
  const here =
    likely &&
    (await isEmpty(likely)) &&
    (await pick(lock, t('Where shall the lab go?'), [
      { value: true, label: nameOf(likely), description: likely.fsPath },
      { value: false, label: t('Another empty folder…') },
    ]));
  return here ? likely : askFolder(lock, t('Choose an empty folder for the lab'));
}

/** The mastermind.json that is being edited, else that of the open folder. */
async function editionAtHand(): Promise<Uri | undefined> {
  const shown = [window.activeTextEditor, ...window.visibleTextEditors].flatMap((editor) => editor?.document.uri ?? []);
  const open = workspace.workspaceFolders?.[0]?.uri;
  const inFolder = open && Uri.joinPath(open, ASSIGNMENT_FILE);
  return shown.find(isAssignmentFile) ?? (inFolder && (await statOf(inFolder)) && inFolder);
}

function handoutChoices(): Choice<LabId>[] {
  const details = {
    greenfoot: t('The animal game: 17 methods'),
    console: t('The classic game: RowOfColors and Game'),
  };
  return LAB_IDS.map((value) => ({ value, label: labTitle(value), detail: details[value] }));
}

/** A handout, the file of an edition, or a new edition. */
async function askWhat(lock: CommandLock): Promise<LabId | Uri | 'own'> {
  const choices: Choice<LabId | Uri | 'own'>[] = [
    ...handoutChoices(),
    {
      value: 'own',
      label: t('An edition of your own…'),
      detail: t('For teachers: other sizes, pegs, names and points'),
    },
  ];
  const file = await editionAtHand();
  if (file)
    choices.unshift({ value: file, label: t('The starter of this edition'), detail: workspace.asRelativePath(file) });
  return pick(lock, t('Which lab?'), choices);
}

/** Gives a remark if the folder has settings of its own. */
async function writeStarter(folder: Uri, files: ReadonlyMap<string, Uint8Array>): Promise<string> {
  let remark = '';
  try {
    if (!(await isEmpty(folder)))
      throw new Refusal(t('{0} is not empty, and New Lab never overwrites; choose an empty folder.', nameOf(folder)));
    for (const [path, bytes] of files) {
      const uri = Uri.joinPath(folder, path);
      // An empty folder may have hidden files of its own.
      const isThere = path.startsWith('.') && (await statOf(uri));
      if (!isThere) await workspace.fs.writeFile(uri, bytes);
      else if (path === SETTINGS_FILE) remark = keptSettingsRemark(files);
    }
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal(t('Cannot write {0}: {1}.', nameOf(folder), fileErrorCause(error)));
  }
  return remark;
}

async function showFirstMethod(folder: Uri, assignment: Assignment): Promise<void> {
  const [method] = markedMethods(assignment);
  if (method) {
    const document = await workspace.openTextDocument(Uri.joinPath(folder, `${method.owner}.java`));
    const selection = bodyOf(document.getText(), method);
    await window.showTextDocument(document, { viewColumn: ViewColumn.One, preview: false, selection });
  }
  // A numbered column would become the active one, and Ctrl+S would then miss the code.
  const beside = { viewColumn: ViewColumn.Beside, preserveFocus: true };
  await commands.executeCommand(
    'vscode.openWith',
    Uri.joinPath(folder, TASK_SHEET),
    'vscode.markdown.preview.editor',
    beside,
  );
}

async function showStarter(folder: Uri, assignment: Assignment, remark: string): Promise<void> {
  await showFirstMethod(folder, assignment).catch(logFault);
  const open = { title: t('Open Folder'), run: () => commands.executeCommand('vscode.openFolder', folder) };
  notify(
    'info',
    `${t('The lab is ready in {0}.', nameOf(folder))} ${remark}`.trim(),
    ...(workspace.getWorkspaceFolder(folder) ? [] : [open]),
  );
}

async function editionOf(source: LabId | Uri, wantedLab: LabId | undefined): Promise<Edition> {
  if (typeof source === 'string') return { assignment: HANDOUTS[source] };
  const edition = await readEdition(source);
  const { lab } = edition.assignment;
  if (wantedLab && wantedLab !== lab)
    throw new Refusal(t('{0} is an edition of the {1} lab, not of {2}.', nameOf(source), lab, wantedLab));
  return edition;
}

function labArgument(given: unknown): LabId | undefined {
  if (given === undefined || given === null) return undefined;
  if (isOneOf(LAB_IDS, given)) return given;
  throw new Refusal(t('{0} is not a lab; use greenfoot or console.', quote(given)));
}

export const newLab =
  (extensionUri: Uri, labs: Pick<LabFeatures, 'showLab' | 'starterChecks'>): Command =>
  async (given, lock) => {
    const wanted = objectArgument(given, '{ "lab": "greenfoot", "folder": Uri }');
    const lab = labArgument(wanted.lab);
    const givenFolder = wanted.folder === undefined ? undefined : uriArgument(wanted.folder);
    const source = wanted.assignment === undefined ? (lab ?? (await askWhat(lock))) : uriArgument(wanted.assignment);
    if (source === 'own')
      return newEdition(lock, await pick(lock, t('An edition of which lab?'), handoutChoices()), givenFolder);
    const edition = await editionOf(source, lab);
    const { assignment } = edition;
    const solution = typeof source === 'string' ? undefined : solutionOf(assignment, source);
    const checks = solution?.isWritten ? await labs.starterChecks(edition, solution.folder, lock) : undefined;
    const read = async (path: string): Promise<Uint8Array> => workspace.fs.readFile(Uri.joinPath(extensionUri, path));
    const files = await starterFiles(edition, read, checks);
    const folder = givenFolder ?? (await likelyFolder(lock, assignment.lab, solution));
    const remarks = [await writeStarter(folder, files), ...(checks?.remarks ?? []), solution?.remark ?? ''];
    await labs.showLab(folder);
    await showStarter(folder, assignment, remarks.filter(Boolean).join(' '));
    if (checks?.warnings.length) notify('warning', checks.warnings.join(' '));
  };
