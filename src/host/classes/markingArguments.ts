/** What to mark, which part, and for how many points. Only the palette asks; a script's omissions are defaults. */
import { Uri, workspace } from 'vscode';
import { ASSIGNMENT_FILE, CannotCheck, type Assignment, type Part } from '../../assignment';
import { editionsSought, pointsTemplate } from '../../checker';
import { t } from '../../l10n';
import {
  classesIn,
  findClass,
  isSameDownload,
  labsHandedIn,
  namesOf,
  POINTS_FILE,
  type Choices,
  type MarkedClass,
} from '../../marking';
import { quote } from '../../wording/problems';
import { uriArgument } from '../commands/arguments';
import { answered, askFolder, openDialog, pick } from '../commands/ask';
import type { CommandLock } from '../commands/commandQueue';
import { runCommand } from '../commands/run';
import { encode, nameOf, statOf, writeBytes } from '../files/disk';
import { fileKey } from '../files/fileKey';
import type { FilePlatform } from '../files/filePlatform';
import { reveal } from '../files/reveal';
import { readAssignment } from '../labs/assignmentFile';
import { optionsArgument, partArgument } from '../labs/labArguments';
import { notify } from '../notify';
import { Cancelled, Refusal } from '../refusal';
import { classFolderAt, sourceAt, toUrl, withDownload, type Source } from './classFiles';

export interface Marking {
  readonly source: Source;
  /** Where the results go. */
  readonly folder: Uri;
  readonly choices: Choices;
  /** The class to update. */
  readonly earlier: MarkedClass | undefined;
}

export const askFile = (lock: CommandLock, title: string, extension: string): Promise<Uri> =>
  answered(lock, openDialog({ title, filters: { [extension]: [extension] } }));

/** On Windows and Linux, one dialog cannot offer both files and folders. */
export async function askSource(lock: CommandLock): Promise<Uri> {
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
    { value: 'handouts', label: t('The standard labs') },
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
  const [lab] = await withDownload(source, source.folder, (download) => labsHandedIn(download, assignment));
  await writeBytes(platform, usual, encode(pointsTemplate(lab ?? editionsSought(assignment))));
  await reveal(usual);
  const resume = {
    title: t('Check Submissions'),
    run: () => runCommand('checkSubmissions', { source: source.uri, part, points: usual, assignment: file }),
  };
  notify('warning', t('Edit the points in {0}, then go on.', POINTS_FILE), resume);
  throw new Cancelled();
}

async function askEarlier(lock: CommandLock, source: Source, platform: FilePlatform): Promise<MarkedClass | undefined> {
  // Some other program's results.json is no reason to refuse a new marking.
  const classes = await classesIn(classFolderAt(source.folder, platform)).catch((error: unknown) => {
    if (error instanceof CannotCheck) return [];
    throw error;
  });
  if (classes.length === 0) return undefined;
  const updates = classes.map((value) => ({
    value,
    label: t('Update {0}', namesOf(value.number).csv),
    description: [value.answers.name, value.answers.part ? t('Part {0}', value.answers.part) : []].flat().join(' · '),
    detail: t('Runs only new and changed work, with the same assignment and points'),
  }));
  const choice = await pick<MarkedClass | 'new'>(
    lock,
    t('A class has been marked here before. Update it?'),
    [...updates, { value: 'new', label: t('Mark as a new class'), detail: t('Replaces nothing') }],
    classes.find((marked) => isSameDownload(marked, nameOf(source.uri))) ?? 'new',
  );
  return choice === 'new' ? undefined : choice;
}

async function askMarking(lock: CommandLock, platform: FilePlatform): Promise<Marking> {
  const source = await sourceAt(await askSource(lock));
  const earlier = await askEarlier(lock, source, platform);
  const marking = { source, folder: source.folder, earlier, choices: { source: toUrl(source.uri) } };
  if (earlier && !earlier.hasResultsOnly) return marking;
  const file = await askAssignment(lock, source);
  const assignment = file && (await readAssignment(file));
  const part = earlier ? undefined : await askPart(lock);
  const points = await askPoints(lock, source, part, { assignment, file }, platform);
  return {
    ...marking,
    choices: { ...marking.choices, part, assignment: file && toUrl(file), points: points && toUrl(points) },
  };
}

export async function markingArguments(given: unknown, lock: CommandLock, platform: FilePlatform): Promise<Marking> {
  if (given === undefined) return askMarking(lock, platform);
  const wanted = optionsArgument(given, 'source', 'part', 'points', 'assignment', 'gradebook', 'column', 'update');
  const { column, update = false } = wanted;
  if (column !== undefined && typeof column !== 'string')
    throw new Refusal(t('{0} is not the title of a column.', quote(column)));
  if (typeof update !== 'boolean')
    throw new Refusal(t('{0} does not say whether to update; use true or false.', quote(update)));
  const source = await sourceAt(wanted.source === undefined ? await askSource(lock) : uriArgument(wanted.source));
  const part = partArgument(wanted.part);
  const [assignment, points, gradebook] = [wanted.assignment, wanted.points, wanted.gradebook].map((file) =>
    file === undefined ? undefined : toUrl(uriArgument(file)),
  );
  return {
    source,
    folder: source.folder,
    choices: { source: toUrl(source.uri), part, assignment, points, gradebook, column },
    earlier: update ? await findClass(classFolderAt(source.folder, platform), nameOf(source.uri), part) : undefined,
  };
}
