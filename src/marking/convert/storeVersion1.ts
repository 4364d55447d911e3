/** Reads `.marking` version 1, which held the checker's own objects. */
import * as v from 'valibot';
import { editionsSought, type Report } from '../../checker';
import { noteSentence } from '../../checker/render';
import { isRecord } from '../../core/values';
import { checkedMethod } from '../checkedMethod';
import { FILES, missingFile, readText, type ClassFolder } from '../classFolder';
import { assignmentOf, type ClassList } from '../markedClass';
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

function rowOf({ report, ...row }: OldRow): StudentRecord['rows'][number] {
  // The line above a compile error was advice that no compiler had tried. The note keeps it, and the results do not.
  const doubts =
    report?.compileErrors[0] && 'slip' in report.compileErrors[0] ? row.note.replace(/^.*\n/, '') : row.note;
  const hasOnlyTheseDoubts = report && row.needsReview && doubtsAbout(report).join(' ') === doubts;
  return {
    ...row,
    results: report?.results.map(checkedMethod) ?? [],
    checkerNotes: report?.notes.map(noteSentence) ?? [],
    ...(hasOnlyTheseDoubts && { areOnlyMethodsInDoubt: true }),
  };
}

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
  const listed = new Set(list.students.map(({ student }) => `${student.id} ${student.student}`));
  const hadResults = new Set(results?.map(({ id, student }) => `${id} ${student}`));
  if ([...hadResults].some((who) => !listed.has(who))) throw missingFile(folder, `${store}/class.json`);

  const records: Records = new Map();
  for (const { student } of list.students) {
    const path = `${store}/students/${recordName(student)}`;
    const record = parseStored(oldRecord, await readText(folder, path), (key, value) =>
      ASSIGNMENT_KEYS.includes(key) ? labs.find(({ lab }) => lab === value) : value,
    );
    if (record) records.set(keyOf(student), { markedWith: record.basis, rows: record.rows.map(rowOf) });
    else if (hadResults.has(`${student.id} ${student.student}`)) throw missingFile(folder, path);
  }
  const [first] = records.values();
  return { number, list: { ...list, checker: first?.markedWith.checker ?? '' }, records, results };
}
