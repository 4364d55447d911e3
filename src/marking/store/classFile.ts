/**
 * class.json: the teacher's answers, who is in the class, its history, and which files are ours. They share one file,
 * so that no kill and no half-finished sync can leave one of them behind the others.
 */
import { posix } from 'node:path';
import * as v from 'valibot';
import { CannotCheck, filesOfEdition, editionFrom } from '../../assignment';
import { t } from '../../l10n';
import { FILES, missingFile, urlIn, type ClassFolder } from '../classFolder';
import { historyLineSchema, type HistoryLine } from '../history/historyLine';
import type { ClassList } from '../markedClass';
import { LEARNING_SYSTEMS } from '../student';
import { parseStored } from './storedJson';

export const CLASS_VERSION = 2;
export const CLASS_FILE = `${FILES.store}/class.json`;

export interface StoredClass extends ClassList {
  readonly history: readonly HistoryLine[];
  /** By path, the hash of what we last wrote there. While a write is under way, also the hash before it. */
  readonly written: ReadonlyMap<string, readonly string[]>;
}

const text = v.string();
const maybeText = v.optional(text);
const flag = v.optional(v.boolean());
const part = v.optional(v.picklist([1, 2]));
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

/** Version 1 had these fields alone. */
export const classListSchema = v.object({
  name: text,
  part,
  /** The assignment is kept as its own files, whose form is public and so will stay readable. */
  editionFiles: v.optional(v.array(v.tuple([text, bytes]))),
  points: v.array(v.tuple([text, v.number()])),
  gradebook: v.optional(v.object({ name: text, bytes, column: text, part })),
  places: v.object({ source: maybeText, assignment: maybeText, points: maybeText }),
  students: v.array(v.object({ student, work: text, isGone: flag, isOnTime: flag, isNewerThanGradebook: flag })),
  skipped: v.array(v.object({ name: text, reason: text })),
});

const stored = v.object({
  ...classListSchema.entries,
  version: v.literal(CLASS_VERSION),
  checker: text,
  passedOver: v.array(text),
  history: v.array(historyLineSchema),
  /** These files get replaced and removed, so no path may lead out of the folder. */
  written: v.array(v.tuple([v.pipe(text, v.regex(/^(feedback\/)?(?!\.)[^/\\:]+$/)), v.array(text)])),
});

const base64 = (contents: Uint8Array): string => Buffer.from(contents).toString('base64');

/** On Windows, the first folder of a path is its drive. */
const rootOf = ({ protocol, host, pathname }: URL): string => `${protocol}//${host}/${pathname.split('/')[1] ?? ''}`;

/** A file's place as seen from the class's folder, which still holds when both are moved together. */
const placeOf = (folder: URL, file: URL | undefined): string | undefined =>
  file && (rootOf(folder) === rootOf(file) ? `./${posix.relative(folder.pathname, file.pathname)}` : file.href);

export function classFileText({ url }: ClassFolder, { answers, ...rest }: StoredClass): string {
  const { name, part, edition, points, gradebook, places, passedOver } = answers;
  return JSON.stringify({
    version: CLASS_VERSION,
    name,
    part,
    editionFiles: edition && [...filesOfEdition(edition)].map(([path, contents]) => [path, base64(contents)]),
    points: [...points],
    gradebook: gradebook && { ...gradebook, bytes: base64(gradebook.bytes) },
    places: {
      source: placeOf(url, places.source),
      assignment: placeOf(url, places.assignment),
      points: placeOf(url, places.points),
    },
    passedOver,
    checker: rest.checker,
    students: rest.students,
    skipped: rest.skipped,
    history: rest.history,
    written: [...rest.written],
  });
}

export async function classListFrom(
  { url }: ClassFolder,
  found: v.InferOutput<typeof classListSchema> & { checker: string; passedOver: string[] },
): Promise<ClassList> {
  const { name, part, editionFiles, points, gradebook, places, passedOver, students, skipped, checker } = found;
  const edition = editionFiles && (await editionFrom(new Map(editionFiles)));
  const urls = Object.fromEntries(
    Object.entries(places).map(([kind, place]) => [kind, place ? urlIn(url, place) : undefined]),
  );
  return {
    answers: { name, part, edition, points: new Map(points), gradebook, places: urls, passedOver },
    students: students.map((listed) => ({ ...listed, student: { system: undefined, ...listed.student } })),
    skipped,
    checker,
  };
}

export const versionIn = (json: string | undefined): number | undefined =>
  parseStored(v.object({ version: v.number() }), json)?.version;

export async function parseClassFile(folder: ClassFolder, json: string): Promise<StoredClass> {
  const found = parseStored(stored, json);
  if (found)
    return { ...(await classListFrom(folder, found)), history: found.history, written: new Map(found.written) };
  throw (versionIn(json) ?? 0) > CLASS_VERSION
    ? new CannotCheck(t('This class was marked with a later Mastermind; install that one to open it.'))
    : missingFile(folder, CLASS_FILE);
}
