/** A teacher's choices, made into the answers of a marking. What an update leaves out stays as it was. */
import { ASSIGNMENT_FILE, CannotCheck, type Assignment, type Edition, type Part } from '../assignment';
import type { Points } from '../checker';
import { t } from '../l10n';
import { listOf } from '../wording/names';
import { nameIn, urlIn } from './classFolder';
import type { Download } from './download';
import { exportedGradebook, type ColumnPart } from './gradebookColumn';
import { hashOf } from './hash';
import { partTitle, type Answers, type ExportedGradebook } from './markedClass';
import { labsHandedIn } from './preview';
import { hashesOf, hashesOfOtherFiles } from './store/studentRecord';

export interface Choices {
  readonly source: URL;
  readonly part?: Part | undefined;
  /** `handouts` turns down a mastermind.json that has appeared since the class was marked. */
  readonly assignment?: URL | 'handouts' | undefined;
  readonly points?: URL | undefined;
  readonly gradebook?: URL | undefined;
  readonly column?: string | undefined;
  readonly columnPart?: ColumnPart | undefined;
  /** All the work in the class was on time, unless the download, the worksheet or a decision says otherwise. */
  readonly isOnTime?: boolean | undefined;
}

/** Each reader throws a sentence that names the file. */
export interface TeacherFiles {
  exists(file: URL): Promise<boolean>;
  edition(file: URL): Promise<Edition>;
  points(file: URL, assignment: Assignment | undefined): Promise<Points>;
  bytes(file: URL): Promise<Uint8Array>;
}

/** Beside the download, and at its top if it is a folder. One further in may be a student's. */
export const assignmentFilesNear = (source: URL): URL[] =>
  [`../${ASSIGNMENT_FILE}`, ASSIGNMENT_FILE].map((path) => urlIn(source, path));

async function hashesOfFilesNear(source: URL, files: TeacherFiles): Promise<Map<string, URL>> {
  const found = new Map<string, URL>();
  for (const file of assignmentFilesNear(source)) {
    const bytes = await files.bytes(file).catch(() => undefined);
    if (bytes) found.set(hashOf(bytes), file);
  }
  return found;
}

/** For a class that is marked by the handouts: a mastermind.json that was not there when the teacher chose them. */
export async function addedAssignment(
  answers: Answers,
  files: TeacherFiles,
  source = answers.places.source,
): Promise<URL | undefined> {
  if (answers.edition !== undefined || !source) return undefined;
  return [...(await hashesOfFilesNear(source, files))].find(([hash]) => !answers.passedOver.includes(hash))?.[1];
}

/** A file of the earlier marking is read again, since it may have been corrected. If it has gone, its copy serves. */
async function rulesFor(
  choices: Pick<Choices, 'assignment' | 'points'>,
  files: TeacherFiles,
  before: Answers | undefined,
): Promise<Pick<Answers, 'edition' | 'points' | 'places'>> {
  async function fileFor(kind: 'assignment' | 'points'): Promise<URL | undefined> {
    const [chosen, earlier] = [choices[kind], before?.places[kind]];
    if (chosen instanceof URL) return chosen;
    return earlier && (await files.exists(earlier)) ? earlier : undefined;
  }
  const [assignment, points] = [await fileFor('assignment'), await fileFor('points')];
  const edition = assignment ? await files.edition(assignment) : before?.edition;
  return {
    edition,
    points: points ? await files.points(points, edition?.assignment) : (before?.points ?? new Map()),
    places: { assignment: assignment ?? before?.places.assignment, points: points ?? before?.places.points },
  };
}

/** The paths of those that are new, changed or gone. */
function changedFiles(old: Edition | undefined, now: Edition | undefined): string[] {
  const [before, after] = [hashesOfOtherFiles(old), hashesOfOtherFiles(now)];
  return [...new Set([...before.keys(), ...after.keys()])].filter((path) => before.get(path) !== after.get(path));
}

export async function changesInTeacherFiles(answers: Answers, files: TeacherFiles): Promise<string[]> {
  try {
    const rules = await rulesFor({}, files, answers);
    const [old, now] = [hashesOf(answers), hashesOf({ ...answers, ...rules })];
    const { assignment, points } = answers.places;
    const own = [old.rules !== now.rules && assignment, old.points !== now.points && points].flatMap((file) =>
      file ? t('{0} has changed since this class was marked.', nameIn(file)) : [],
    );
    const others = changedFiles(answers.edition, rules.edition);
    return others.length > 0
      ? [...own, t('These files of the assignment have changed since this class was marked: {0}.', listOf(others))]
      : own;
  } catch (error) {
    // It could be read when the class was marked, so it has changed too.
    return [(error as Error).message];
  }
}

/** What the teacher's files now say that this class has not been marked by. */
export async function newsOfTeacherFiles(answers: Answers, files: TeacherFiles): Promise<string[]> {
  const added = await addedAssignment(answers, files);
  if (added) return [t('There is now a {0} beside the download, and this class is not marked by it.', nameIn(added))];
  return changesInTeacherFiles(answers, files);
}

async function gradebookFor(
  { gradebook, column, columnPart }: Choices,
  files: TeacherFiles,
  download: Download,
  answers: Answers,
): Promise<ExportedGradebook | undefined> {
  const before = answers.gradebook;
  if (!gradebook && column === undefined && columnPart === undefined) return before;
  const given = gradebook ? { name: nameIn(gradebook), bytes: await files.bytes(gradebook) } : before;
  if (!given) throw new CannotCheck(t('A column needs a gradebook; give the exported file too.'));
  const [lab] = await labsHandedIn(download, answers.edition?.assignment);
  const sameColumn =
    before && (column ?? before.column) === before.column ? (before.part ?? answers.part ?? 'both') : undefined;
  return exportedGradebook(
    { ...given, column: column ?? before?.column, columnPart: columnPart ?? sameColumn },
    lab,
    answers,
  );
}

export async function answersFor(
  download: Download,
  choices: Choices,
  files: TeacherFiles,
  before?: Answers,
): Promise<Answers> {
  const { source, part = before?.part } = choices;
  if (before && part !== before.part)
    throw new CannotCheck(
      t(
        'This class is marked on: {0}. To mark part {1}, make a new class in a folder of its own.',
        partTitle(before.part),
        part ?? '',
      ),
    );
  const rules = await rulesFor(choices, files, before);
  const hasChosenHandouts = !rules.edition && (!before || choices.assignment === 'handouts');
  const answers = {
    ...rules,
    name: nameIn(source),
    part,
    gradebook: before?.gradebook,
    places: { ...rules.places, source },
    passedOver: hasChosenHandouts ? [...(await hashesOfFilesNear(source, files)).keys()] : (before?.passedOver ?? []),
  };
  return { ...answers, gradebook: await gradebookFor(choices, files, download, answers) };
}
