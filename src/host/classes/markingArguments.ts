/** What to mark, which part, and for how many points. Only the palette asks; a script's omissions are defaults. */
import { Uri, workspace } from 'vscode';
import { ASSIGNMENT_FILE, type Assignment, type Part } from '../../assignment';
import { editionsSought, pointsTemplate } from '../../checker';
import { t } from '../../l10n';
import { addedAssignment, FILES, labsHandedIn, partTitle, type Answers, type Choices } from '../../marking';
import { quote } from '../../wording/problems';
import { uriArgument } from '../commands/arguments';
import { answered, askFolder, openDialog, pick } from '../commands/ask';
import type { CommandLock } from '../commands/commandQueue';
import { runCommand } from '../commands/run';
import { encode, nameOf, sameUri, writeBytes } from '../files/disk';
import { fileKey } from '../files/fileKey';
import { reveal } from '../files/reveal';
import { readAssignment } from '../files/assignmentFile';
import { optionsArgument, partArgument } from '../labs/labArguments';
import { notify } from '../notify';
import { Cancelled, Refusal } from '../refusal';
import { CLASS_WRITER, sourceAt, TEACHER_FILES, toUri, toUrl, withDownload, type Source } from './classFiles';
import { classesBeside, classToUpdate, type EarlierClass } from './earlierClasses';

export interface Marking {
  readonly source: Source;
  readonly choices: Omit<Choices, 'source'>;
  /** The folder of the class to update. Without it, a new class gets a folder beside the download. */
  readonly earlier?: Uri | undefined;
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

/** Those that exist, each once. `used` is the file of a class that was marked here before, and comes first. */
async function filesAmong(used: URL | undefined, folders: readonly Uri[], name: string): Promise<Uri[]> {
  const all = [...(used ? [toUri(used)] : []), ...folders.map((folder) => Uri.joinPath(folder, name))];
  const files = [...new Map(all.map((file) => [fileKey(file), file])).values()];
  return (
    await Promise.all(files.map(async (file) => ((await TEACHER_FILES.exists(toUrl(file))) ? [file] : [])))
  ).flat();
}

/** Only a file beside the download or at the top of the workspace is offered, since one further in may be a student's. */
async function askAssignment(lock: CommandLock, source: Source, last: Answers | undefined): Promise<Uri | undefined> {
  const folders = [...source.nearby, ...(workspace.workspaceFolders ?? []).map(({ uri }) => uri)];
  const found = await filesAmong(last?.places.assignment, folders, ASSIGNMENT_FILE);
  const other = t('Another mastermind.json…');
  const keepsHandouts = last && !last.edition && !(await addedAssignment(last, TEACHER_FILES, toUrl(source.uri)));
  const choice = await pick<Uri | 'handouts' | 'other'>(
    lock,
    t('Which assignment?'),
    [
      ...found.map((value) => ({ value, label: workspace.asRelativePath(value) })),
      { value: 'handouts', label: t('The standard labs') },
      { value: 'other', label: other },
    ],
    keepsHandouts ? 'handouts' : undefined,
  );
  return choice === 'other' ? askFile(lock, other, 'json') : choice === 'handouts' ? undefined : choice;
}

async function askPart(lock: CommandLock, marked: readonly Answers[]): Promise<Part | undefined> {
  const count = (wanted: Part): number => marked.filter(({ part }) => part === wanted).length;
  const choices = ([1, 2, 0] as const).map((value) => ({ value, label: partTitle(value || undefined) }));
  return (await pick<Part | 0>(lock, t('Which part?'), choices, count(1) > count(2) ? 2 : 1)) || undefined;
}

interface ChosenSoFar {
  readonly source: Source;
  readonly part: Part | undefined;
  readonly file: Uri | undefined;
  readonly assignment: Assignment | undefined;
}

async function writePointsToEdit(to: Uri, { source, part, file, assignment }: ChosenSoFar): Promise<never> {
  const [lab] = await withDownload(source, (download) => labsHandedIn(download, assignment));
  await writeBytes(CLASS_WRITER, to, encode(pointsTemplate(lab ?? editionsSought(assignment))));
  await reveal(to);
  const resume = {
    title: t('Check Submissions'),
    run: () => runCommand('checkSubmissions', { source: source.uri, part, points: to, assignment: file }),
  };
  notify('warning', t('Edit the points in {0}, then go on.', FILES.points), resume);
  throw new Cancelled();
}

async function askPoints(lock: CommandLock, chosen: ChosenSoFar, last: Answers | undefined): Promise<Uri | undefined> {
  const { source, assignment } = chosen;
  if (assignment?.methods.some(({ points }) => points !== undefined)) return undefined;
  const usual = Uri.joinPath(source.nearby[0], FILES.points);
  const found = await filesAmong(last?.places.points, source.nearby, FILES.points);
  const choice = await pick<Uri | 'one' | 'write' | 'other'>(lock, t('How many points is each method worth?'), [
    ...found.map((value) => ({
      value,
      label: t('As {0} says', found.length > 1 ? workspace.asRelativePath(value) : nameOf(value)),
    })),
    { value: 'one', label: t('One each') },
    ...(found.some((file) => sameUri(file, usual))
      ? []
      : [{ value: 'write' as const, label: t('Write {0} for me to edit', FILES.points) }]),
    { value: 'other', label: t('Another points file…') },
  ]);
  if (choice === 'other') return askFile(lock, t('Another points file…'), 'csv');
  if (choice === 'write') return writePointsToEdit(usual, chosen);
  return choice === 'one' ? undefined : choice;
}

async function askEarlier(lock: CommandLock, classes: readonly EarlierClass[]): Promise<EarlierClass | undefined> {
  if (classes.length === 0) return undefined;
  const updates = classes.map((value) => ({
    value,
    label: t('Update {0}', nameOf(value.folder)),
    description: value.list && `${value.list.answers.name} · ${partTitle(value.list.answers.part)}`,
    detail:
      value.problem?.message ??
      (value.isSameWork
        ? t('Runs only new and changed work, with the same assignment and points')
        : t('It has other work. Choose it only if this is late work for the same assignment')),
  }));
  const choice = await pick<EarlierClass | 'new'>(
    lock,
    t('A class has been marked here before. Update it?'),
    [...updates, { value: 'new', label: t('Mark as a new class'), detail: t('Replaces nothing') }],
    classes.find(({ isSameWork }) => isSameWork) ?? 'new',
  );
  return choice === 'new' ? undefined : choice;
}

/** An update asks nothing, unless a mastermind.json has appeared. */
export async function askUpdate(lock: CommandLock, source: Source, earlier: Uri, answers: Answers): Promise<Marking> {
  if (!(await addedAssignment(answers, TEACHER_FILES, toUrl(source.uri)))) return { source, earlier, choices: {} };
  const file = await askAssignment(lock, source, answers);
  return { source, earlier, choices: { assignment: file ? toUrl(file) : 'handouts' } };
}

async function askMarking(lock: CommandLock): Promise<Marking> {
  const source = await sourceAt(await askSource(lock));
  const classes = await classesBeside(source);
  const earlier = await askEarlier(lock, classes);
  if (earlier?.problem) throw earlier.problem;
  if (earlier?.list) return askUpdate(lock, source, earlier.folder, earlier.list.answers);
  // The next part is likely to have the assignment and the points of the last.
  const marked = classes.flatMap(({ list }) => list?.answers ?? []);
  const file = await askAssignment(lock, source, marked.at(-1));
  const assignment = file && (await readAssignment(file));
  const part = await askPart(
    lock,
    marked.filter(({ edition }) => edition?.assignment.title === assignment?.title),
  );
  const points = await askPoints(lock, { source, part, file, assignment }, marked.at(-1));
  return { source, choices: { part, assignment: file && toUrl(file), points: points && toUrl(points) } };
}

function yesOrNo(given: unknown, name: string): boolean {
  if (given === undefined || typeof given === 'boolean') return given ?? false;
  throw new Refusal(t('{0} will not do for {1}; use true or false.', quote(given), name));
}

const OPTIONS = ['part', 'points', 'assignment', 'gradebook', 'column', 'columnPart', 'update', 'onTime'];

export async function markingArguments(given: unknown, lock: CommandLock): Promise<Marking> {
  if (given === undefined) return askMarking(lock);
  const wanted = optionsArgument(given, 'source', ...OPTIONS);
  const { column } = wanted;
  if (column !== undefined && typeof column !== 'string')
    throw new Refusal(t('{0} is not the title of a column.', quote(column)));
  const [isUpdate, isOnTime] = [yesOrNo(wanted.update, 'update'), yesOrNo(wanted.onTime, 'onTime')];
  const source = await sourceAt(wanted.source === undefined ? await askSource(lock) : uriArgument(wanted.source));
  const part = partArgument(wanted.part);
  const columnPart = wanted.columnPart === 'both' ? 'both' : partArgument(wanted.columnPart);
  const [assignment, points, gradebook] = [wanted.assignment, wanted.points, wanted.gradebook].map((file) =>
    file === undefined ? undefined : toUrl(uriArgument(file)),
  );
  return {
    source,
    choices: { part, assignment, points, gradebook, column, columnPart, isOnTime },
    earlier: isUpdate ? await classToUpdate(source, part) : undefined,
  };
}
