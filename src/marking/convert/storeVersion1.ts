/** Reads `.marking` version 1, which held the checker's own objects. */
import * as v from 'valibot';
import { editionsSought, type Report } from '../../checker';
import { noteSentence } from '../../checker/render';
import { isRecord } from '../../core/values';
import { checkedMethod, type CheckedMethod } from '../checkedMethod';
import { FILES, missingFile, readText, type ClassFolder } from '../classFolder';
import { assignmentOf, groupBy, type ClassList } from '../markedClass';
import { doubtsAbout, type StudentRow } from '../markStudent';
import { classListFrom, classListSchema } from '../store/classFile';
import { parseStored } from '../store/storedJson';
import { markedWithSchema, recordName, type Records, type StudentRecord } from '../store/studentRecord';
import { keyOf } from '../student';
import { numbered, type OldMarking, type OldResult } from './oldFiles';

type OldRow = Omit<StudentRow, 'results' | 'checkerNotes'> & { readonly report?: Report };

const oldClass = v.object({ ...classListSchema.entries, version: v.literal(1) });

const oldRecord = v.object({
  version: v.literal(1),
  basis: markedWithSchema,
  rows: v.array(v.custom<OldRow>((row) => isRecord(row) && typeof row.note === 'string')),
});

/** Where a board referred to its assignment, only the lab's id was stored. */
const ASSIGNMENT_KEYS = ['assignment', 'edition'];

/** `written` are the student's rows of results.json. Its messages stand, because the teacher may have sent them out. */
function rowOf({ report, ...row }: OldRow, written: readonly OldResult[]): StudentRecord['rows'][number] {
  const told = written.find(({ project }) => project === (row.project ?? null))?.results;
  const withOldMessage = (method: CheckedMethod): CheckedMethod => ({
    ...method,
    message:
      told?.find(({ name, status }) => name === method.name && status === method.status)?.message ?? method.message,
  });
  // A compile error with a `slip` had a line of advice above it.
  const doubts =
    report?.compileErrors[0] && 'slip' in report.compileErrors[0] ? row.note.replace(/^.*\n/, '') : row.note;
  const hasOnlyTheseDoubts = report && row.needsReview && doubtsAbout(report).join(' ') === doubts;
  return {
    ...row,
    results: report?.results.map(checkedMethod).map(withOldMessage) ?? [],
    checkerNotes: report?.notes.map(noteSentence) ?? [],
    ...(hasOnlyTheseDoubts && { areOnlyMethodsInDoubt: true }),
  };
}

const whoIs = ({ id, student }: Pick<OldResult, 'id' | 'student'>): string => `${id} ${student}`;

export async function readVersion1(
  folder: ClassFolder,
  number: number,
  results: readonly OldResult[] | undefined,
): Promise<OldMarking> {
  const store = numbered(FILES.store, number);
  const found = parseStored(oldClass, await readText(folder, `${store}/class.json`));
  if (!found) throw missingFile(folder, `${store}/class.json`);
  const list: ClassList = await classListFrom(folder, { ...found, checker: '', passedOver: [] });
  const labs = editionsSought(assignmentOf(list));
  const listed = new Set(list.students.map(({ student }) => whoIs(student)));
  const writtenFor = groupBy(results ?? [], whoIs);
  if ([...writtenFor.keys()].some((who) => !listed.has(who))) throw missingFile(folder, `${store}/class.json`);

  const records: Records = new Map();
  for (const { student } of list.students) {
    const path = `${store}/students/${recordName(student)}`;
    const record = parseStored(oldRecord, await readText(folder, path), (key, value) =>
      ASSIGNMENT_KEYS.includes(key) ? labs.find(({ lab }) => lab === value) : value,
    );
    const written = writtenFor.get(whoIs(student)) ?? [];
    const rows = record?.rows.map((row) => rowOf(row, written));
    if (record && rows) records.set(keyOf(student), { markedWith: record.basis, rows });
    else if (written.length > 0) throw missingFile(folder, path);
  }
  const [first] = records.values();
  return { number, list: { ...list, checker: first?.markedWith.checker ?? '' }, records, results };
}
