/** What to mark, which part, and for how many points. Only the palette asks; a script's omissions are defaults. */
import { FileType, Uri, workspace } from 'vscode';
import { ASSIGNMENT_FILE, type Assignment, type Part } from '../../assignment';
import { editionsSought, parsePoints, pointsTemplate, type Points } from '../../checker';
import { t } from '../../l10n';
import { openFolderDownload, openZippedDownload, type Download } from '../../marking';
import { uriArgument } from '../commands/arguments';
import { answered, askFolder, openDialog, pick } from '../commands/ask';
import type { CommandLock } from '../commands/commandQueue';
import { runCommand } from '../commands/run';
import { encode, nameOf, readText, statOf, writeBytes } from '../files/disk';
import { fileKey } from '../files/fileKey';
import type { FilePlatform } from '../files/filePlatform';
import { reveal } from '../files/reveal';
import { readAssignment } from '../labs/assignmentFile';
import { treeAt } from '../labs/folders';
import { optionsArgument, partArgument } from '../labs/labArguments';
import { notify } from '../notify';
import { Cancelled, Refusal } from '../refusal';

const POINTS_FILE = 'points.csv';

export interface Source {
  readonly uri: Uri;
  /** Where the results go: the folder itself, or the one that holds the zip. */
  readonly folder: Uri;
  open(): Promise<Download>;
}

function refuseAbsent(uri: Uri): never {
  throw new Refusal(t('There is no {0}.', nameOf(uri)));
}

async function sourceAt(uri: Uri): Promise<Source> {
  const { type } = (await statOf(uri)) ?? refuseAbsent(uri);
  if (type & FileType.Directory) return { uri, folder: uri, open: () => openFolderDownload(treeAt(uri)) };
  const open = async (): Promise<Download> =>
    openZippedDownload(uri.scheme === 'file' ? uri.fsPath : await workspace.fs.readFile(uri), nameOf(uri));
  return { uri, folder: Uri.joinPath(uri, '..'), open };
}

const askFile = (lock: CommandLock, title: string, extension: string): Promise<Uri> =>
  answered(lock, openDialog({ title, filters: { [extension]: [extension] } }));

/** On Windows and Linux, one dialog cannot offer both files and folders. */
async function askSource(lock: CommandLock): Promise<Uri> {
  const [zip, folder] = [t('The zip from Canvas or Moodle'), t('A folder with a folder or a zip for each student')];
  const label = await pick(
    lock,
    t('Where are the submissions?'),
    [zip, folder].map((value) => ({ value, label: value })),
  );
  return label === zip ? askFile(lock, label, 'zip') : askFolder(lock, label);
}

interface ChosenAssignment {
  readonly file?: Uri;
  readonly assignment?: Assignment;
}

/** Only a file beside the download or at the top of the workspace is offered, since one further in may be a student's. */
async function askAssignment(lock: CommandLock, source: Source): Promise<Uri | undefined> {
  const folders = [source.folder, ...(workspace.workspaceFolders ?? []).map(({ uri }) => uri)];
  const files = [
    ...new Map(folders.map((folder) => [fileKey(folder), Uri.joinPath(folder, ASSIGNMENT_FILE)])).values(),
  ];
  const found = await Promise.all(files.map(async (file) => ((await statOf(file)) ? [file] : [])));
  const other = t('Another mastermind.json…');
  const choice = await pick<Uri | 'handouts' | 'other'>(lock, t('Which assignment?'), [
    ...found.flat().map((value) => ({ value, label: workspace.asRelativePath(value) })),
    { value: 'handouts', label: t('The handouts’ own editions') },
    { value: 'other', label: other },
  ]);
  return choice === 'other' ? askFile(lock, other, 'json') : choice === 'handouts' ? undefined : choice;
}

async function askPart(lock: CommandLock): Promise<Part | undefined> {
  const parts = ([1, 2] as const).map((value) => ({ value, label: t('Part {0}', value) }));
  return (await pick<Part | 0>(lock, t('Which part?'), [...parts, { value: 0, label: t('Both parts') }])) || undefined;
}

async function askPoints(
  lock: CommandLock,
  source: Source,
  part: Part | undefined,
  { assignment, file }: ChosenAssignment,
  platform: FilePlatform,
): Promise<Uri | undefined> {
  const usual = Uri.joinPath(source.folder, POINTS_FILE);
  const exists = (await statOf(usual)) !== undefined;
  const choice = await pick(lock, t('How many points is each method worth?'), [
    ...(exists ? [{ value: 'usual', label: t('As {0} says', POINTS_FILE) }] : []),
    {
      value: 'one',
      label: assignment?.methods.some(({ points }) => points !== undefined)
        ? t('As {0} says', ASSIGNMENT_FILE)
        : t('One each'),
    },
    ...(exists ? [] : [{ value: 'write', label: t('Write {0} for me to edit', POINTS_FILE) }]),
    { value: 'other', label: t('Another points file…') },
  ]);
  if (choice === 'other') return askFile(lock, t('Another points file…'), 'csv');
  if (choice !== 'write') return choice === 'usual' ? usual : undefined;
  await writeBytes(platform, usual, encode(pointsTemplate(editionsSought(assignment))));
  await reveal(usual);
  const resume = {
    title: t('Check Submissions'),
    run: () => runCommand('checkSubmissions', { source: source.uri, part, points: usual, assignment: file }),
  };
  notify('warning', t('Edit the points in {0}, then go on.', POINTS_FILE), resume);
  throw new Cancelled();
}

export async function markingArguments(
  given: unknown,
  lock: CommandLock,
  platform: FilePlatform,
): Promise<{ source: Source; part: Part | undefined; points: Points; assignment: Assignment | undefined }> {
  const wanted = optionsArgument(given, 'source', 'part', 'points', 'assignment');
  const asks = given === undefined;
  const source = await sourceAt(wanted.source === undefined ? await askSource(lock) : uriArgument(wanted.source));
  const assignmentFile = asks
    ? await askAssignment(lock, source)
    : wanted.assignment === undefined
      ? undefined
      : uriArgument(wanted.assignment);
  const assignment = assignmentFile && (await readAssignment(assignmentFile));
  const part = asks ? await askPart(lock) : partArgument(wanted.part);
  const file = asks
    ? await askPoints(lock, source, part, { assignment, file: assignmentFile }, platform)
    : wanted.points === undefined
      ? undefined
      : uriArgument(wanted.points);
  return {
    source,
    part,
    assignment,
    points: file
      ? parsePoints((await readText(file)) ?? refuseAbsent(file), nameOf(file), editionsSought(assignment))
      : new Map(),
  };
}
