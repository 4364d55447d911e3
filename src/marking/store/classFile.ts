/** class.json: the teacher's answers, and who is in the class. */
import * as v from 'valibot';
import { ASSIGNMENT_FILE, CannotCheck, filesOfEdition, loadEdition } from '../../assignment';
import { t } from '../../l10n';
import { namesOf, readText, writeIfChanged, type ClassFolder } from '../classFolder';
import type { ClassList } from '../markedClass';
import { LEARNING_SYSTEMS } from '../student';
import { parseStored } from './storedJson';

const VERSION = 1;

const text = v.string();
const maybeText = v.optional(text);
const bytes = v.pipe(
  text,
  v.transform((base64): Uint8Array => Buffer.from(base64, 'base64')),
);

const student = v.object({
  system: v.optional(v.picklist(LEARNING_SYSTEMS)),
  student: text,
  id: v.nullable(text),
  late: v.boolean(),
  fileId: maybeText,
  fileName: maybeText,
});

const stored = v.object({
  version: v.literal(VERSION),
  name: text,
  part: v.optional(v.picklist([1, 2])),
  /** The assignment is kept as its own files, whose form is public and so will stay readable. */
  editionFiles: v.optional(v.array(v.tuple([text, bytes]))),
  points: v.array(v.tuple([text, v.number()])),
  gradebook: v.optional(v.object({ name: text, bytes, column: text })),
  places: v.object({ source: maybeText, assignment: maybeText, points: maybeText }),
  students: v.array(v.object({ student, work: text, isGone: v.optional(v.boolean()) })),
  skipped: v.array(v.object({ name: text, reason: text })),
});

const pathOf = (number: number): string => `${namesOf(number).store}/class.json`;
const base64 = (contents: Uint8Array): string => Buffer.from(contents).toString('base64');

export function writeClassList(folder: ClassFolder, number: number, list: ClassList): Promise<void> {
  const { name, part, edition, points, gradebook, places } = list.answers;
  const json = JSON.stringify({
    version: VERSION,
    name,
    part,
    editionFiles: edition && [...filesOfEdition(edition)].map(([path, contents]) => [path, base64(contents)]),
    points: [...points],
    gradebook: gradebook && { ...gradebook, bytes: base64(gradebook.bytes) },
    places,
    students: list.students,
    skipped: list.skipped,
  });
  return writeIfChanged(folder, pathOf(number), json);
}

/** Undefined if this marking has no store. */
export async function readClassList(folder: ClassFolder, number: number): Promise<ClassList | undefined> {
  const json = await readText(folder, pathOf(number));
  if (json === undefined) return undefined;
  const found = parseStored(stored, json);
  if (!found)
    throw new CannotCheck(t('{0} is damaged or from a later Mastermind; mark the class anew.', pathOf(number)));
  const { name, part, editionFiles, points, gradebook, places, students, skipped } = found;
  const files = new Map(editionFiles);
  const edition = editionFiles && (await loadEdition(ASSIGNMENT_FILE, (path) => Promise.resolve(files.get(path))));
  return {
    answers: { name, part, edition, points: new Map(points), gradebook, places },
    students: students.map((listed) => ({ ...listed, student: { system: undefined, ...listed.student } })),
    skipped,
  };
}
