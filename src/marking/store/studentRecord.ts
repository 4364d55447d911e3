/** One student's results, in a file of their own, so that each is safe as soon as it is finished. */
import * as v from 'valibot';
import { ASSIGNMENT_FILE, filesOfEdition, LAB_IDS, type Edition } from '../../assignment';
import { decodeText } from '../../formats/decode';
import { checkedMethodSchema } from '../checkedMethod';
import { FILES, readText, type ClassFolder } from '../classFolder';
import { hashOf } from '../hash';
import type { Answers } from '../markedClass';
import type { StudentRow } from '../markStudent';
import { keyOf, type Student } from '../student';
import { parseStored } from './storedJson';

const VERSION = 2;

export const RECORDS_FOLDER = `${FILES.store}/results`;

/** All that a student's results depend on, each as a hash. `rules` is the assignment and the part. */
export const markedWithSchema = v.object({
  work: v.string(),
  rules: v.string(),
  /** The edition's other files, such as its solution. Earlier releases did not store it, since no mark depended on them. */
  files: v.optional(v.string()),
  points: v.string(),
  checker: v.string(),
});

const flag = v.optional(v.literal(true));

/** A row's points are not stored, since they follow from its results and the class's answers. */
const stored = v.object({
  version: v.literal(VERSION),
  markedWith: markedWithSchema,
  rows: v.pipe(
    v.array(
      v.object({
        lab: v.optional(v.picklist(LAB_IDS)),
        project: v.optional(v.string()),
        results: v.array(checkedMethodSchema),
        checkerNotes: v.array(v.string()),
        note: v.string(),
        needsReview: v.boolean(),
        areOnlyMethodsInDoubt: flag,
        isUnfinished: flag,
        isBestOfSeveral: flag,
        codeHash: v.optional(v.string()),
        page: v.optional(v.string()),
      }),
    ),
    v.nonEmpty(),
  ),
});

export type MarkedWith = Readonly<v.InferOutput<typeof markedWithSchema>>;

export interface StudentRecord {
  readonly markedWith: MarkedWith;
  readonly rows: readonly Omit<StudentRow, 'submission' | 'marks'>[];
}

/** By `keyOf` the student. */
export type Records = Map<string, StudentRecord>;

export type AnswerHashes = Pick<MarkedWith, 'rules' | 'files' | 'points'>;

/** By path. Another system's line ends are no change. */
export const hashesOfOtherFiles = (edition: Edition | undefined): Map<string, string> =>
  new Map(
    [...(edition ? filesOfEdition(edition) : [])]
      .filter(([path]) => path !== ASSIGNMENT_FILE)
      .map(([path, bytes]) => [path, hashOf(Buffer.from(bytes).toString('latin1').replaceAll('\r\n', '\n'))]),
  );

export const hasSameEdition = ({ rules, files }: MarkedWith, now: AnswerHashes): boolean =>
  rules === now.rules && (files ?? now.files) === now.files;

export const hashesOf = ({ edition, part, points }: Answers): AnswerHashes => ({
  rules: hashOf(JSON.stringify([edition?.file && decodeText(edition.file).replaceAll('\r\n', '\n'), part])),
  files: hashOf(JSON.stringify([...hashesOfOtherFiles(edition)].sort())),
  points: hashOf(JSON.stringify([...points].sort())),
});

export const recordName = (student: Student): string => `${hashOf(JSON.stringify(keyOf(student)))}.json`;

/** The schema drops whatever else a row holds. */
export const writeRecord = (folder: ClassFolder, student: Student, record: StudentRecord): Promise<void> =>
  folder.write(
    `${RECORDS_FOLDER}/${recordName(student)}`,
    Buffer.from(JSON.stringify(v.parse(stored, { version: VERSION, ...record }))),
  );

/** Undefined if there is none or it is damaged. */
export const readRecord = async (folder: ClassFolder, student: Student): Promise<StudentRecord | undefined> =>
  parseStored(stored, await readText(folder, `${RECORDS_FOLDER}/${recordName(student)}`));
