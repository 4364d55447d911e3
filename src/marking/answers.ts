/** A teacher's choices, made into the answers of a marking. What an update leaves out stays as it was. */
import { CannotCheck, type Assignment, type Edition, type Part } from '../assignment';
import type { Points } from '../checker';
import { t } from '../l10n';
import { namesOf, placeOf, urlOf, type ClassFolder } from './classFolder';
import { exportedGradebook } from './exportedGradebook';
import type { Answers, ExportedGradebook, MarkedClass } from './markedClass';
import { writeClassList } from './store/classFile';

export interface Choices {
  readonly source: URL;
  readonly part?: Part | undefined;
  readonly assignment?: URL | undefined;
  readonly points?: URL | undefined;
  readonly gradebook?: URL | undefined;
  readonly column?: string | undefined;
}

/** Each reader throws a sentence that names the file. */
export interface TeacherFiles {
  exists(file: URL): Promise<boolean>;
  edition(file: URL): Promise<Edition>;
  points(file: URL, assignment: Assignment | undefined): Promise<Points>;
  gradebook(file: URL): Promise<Uint8Array>;
}

export const nameIn = ({ pathname }: URL): string => decodeURIComponent(pathname.split('/').findLast(Boolean) ?? '');

async function gradebookFor(
  { gradebook, column }: Choices,
  files: TeacherFiles,
  before?: ExportedGradebook,
): Promise<ExportedGradebook | undefined> {
  const given = gradebook ? { name: nameIn(gradebook), bytes: await files.gradebook(gradebook) } : before;
  if (!given && column !== undefined)
    throw new CannotCheck(t('A column needs a gradebook; give the exported file too.'));
  return given && exportedGradebook(given.name, given.bytes, column ?? before?.column);
}

/** A file of the earlier marking is read again, since it may have been corrected. If it has gone, its copy serves. */
export async function answersFor(
  classFolder: URL,
  choices: Choices,
  files: TeacherFiles,
  before?: Answers,
): Promise<Answers> {
  async function fileFor(kind: 'assignment' | 'points'): Promise<URL | undefined> {
    const place = before?.places[kind];
    if (choices[kind] || place === undefined) return choices[kind];
    return (await files.exists(urlOf(classFolder, place))) ? urlOf(classFolder, place) : undefined;
  }
  const [assignment, points] = [await fileFor('assignment'), await fileFor('points')];
  const edition = assignment ? await files.edition(assignment) : before?.edition;
  return {
    name: nameIn(choices.source),
    part: choices.part ?? before?.part,
    edition,
    points: points ? await files.points(points, edition?.assignment) : (before?.points ?? new Map()),
    gradebook: await gradebookFor(choices, files, before?.gradebook),
    places: {
      source: placeOf(classFolder, choices.source),
      assignment: assignment ? placeOf(classFolder, assignment) : before?.places.assignment,
      points: points ? placeOf(classFolder, points) : before?.places.points,
    },
  };
}

/** A class's first gradebook must not replace some other file of that name. */
export async function requireRoomForGradebook(
  folder: ClassFolder,
  marked: MarkedClass,
  gradebook: ExportedGradebook | undefined,
): Promise<void> {
  if (!gradebook || marked.answers.gradebook) return;
  const name = namesOf(marked.number).gradebook;
  const there = await folder.read(name);
  if (there && Buffer.compare(there, gradebook.bytes) !== 0)
    throw new CannotCheck(t('The marks would replace {0}, which is another file; rename it first.', name));
}

/** Gives a marked class a gradebook, without running anything. */
export async function attachGradebook(
  folder: ClassFolder,
  marked: MarkedClass,
  gradebook: ExportedGradebook,
): Promise<void> {
  await requireRoomForGradebook(folder, marked, gradebook);
  await writeClassList(folder, marked.number, { ...marked, answers: { ...marked.answers, gradebook } });
}
