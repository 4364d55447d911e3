/** Shares out the one decisions.csv that a folder's markings had, and starts each class's history from it. */
import * as v from 'valibot';
import { FILES, missingFile, readText, type ClassFolder } from '../classFolder';
import { versionOf, withDecisions, type DecidedClass, type DecidedRow } from '../decisions/decidedRows';
import { decisionIn } from '../decisions/decision';
import { decisionsText } from '../decisions/decisionsFile';
import { MAYBE_ANOTHER_MARKING } from '../decisions/finalMarks';
import { noteDecisions, noteWork } from '../decisions/settle';
import { History } from '../history/history';
import { WHAT, type HistoryLine } from '../history/historyLine';
import { groupBy, UNKNOWN_WORK } from '../markedClass';
import { classFrom } from '../store/classFrom';
import { parseStored } from '../store/storedJson';
import { keyOf } from '../student';
import type { OldMarking, OldResult } from './oldFiles';

export const STAMPS_FILE = `${FILES.store}/decided-on.json`;

/** By student and lab: a decision when it was first seen, and the work, the part and the full marks at that time. */
const stampsFile = v.object({
  stamps: v.array(v.tuple([v.string(), v.object({ decision: v.string(), work: v.string() })])),
});

type Stamps = ReadonlyMap<string, { readonly decision: string; readonly work: string }>;

/** How a stamp names a decision. */
function stampedAs({ cells }: DecidedRow): string {
  const { points, minutesLate, hasDemo, comment } = decisionIn(cells);
  return JSON.stringify([points ?? (minutesLate === undefined ? hasDemo : `${minutesLate} min`), comment]);
}

/** For a decision that no other marking can have a claim to. */
function madeFor(row: DecidedRow, stamps: Stamps | undefined, old: OldResult | undefined): string {
  if (row.listed.work === UNKNOWN_WORK) return row.version;
  // Without the stamps, only results.json can say that nothing was wrong with it.
  if (!stamps) return old && (!old.needsReview || old.note === row.note) ? row.version : 'other work';
  const keys = [row.lab ?? row.assignment.lab, ''].map((lab) => `${keyOf(row.submission)} ${lab}`);
  const stamp = keys.map((key) => stamps.get(key)).find((found) => found?.decision === stampedAs(row));
  const [work = '', , outOf] = stamp?.work.split(' ') ?? [];
  return stamp ? versionOf(work, Number(outOf)) : row.version;
}

export interface OwnDecisions {
  /** Its decisions.csv, without the rows that are about the students of other markings alone. */
  readonly file: Uint8Array | undefined;
  readonly history: readonly HistoryLine[];
}

/** `isShared` says that the folder has a converted class as well, which the file belongs to by now. */
export async function shareOutDecisions(
  folder: ClassFolder,
  markings: readonly OldMarking[],
  isShared: boolean,
): Promise<(marking: OldMarking) => OwnDecisions> {
  const bytes = await folder.read(FILES.decisions);
  const found = parseStored(stampsFile, await readText(folder, STAMPS_FILE));
  const stamps = found && new Map(found.stamps);
  const hadDecisions = markings.some(({ results }) => results?.some(({ mark, points }) => (mark ?? points) !== points));
  if (!bytes?.length && (hadDecisions || (stamps?.size ?? 0) > 0)) throw missingFile(folder, FILES.decisions);
  const decidedIn = (marking: OldMarking): DecidedClass =>
    withDecisions(classFrom(marking.list, marking.records, []), bytes);
  const claims = markings.map((marking) => ({ marking, strangers: new Set(decidedIn(marking).strangers) }));

  return (marking) => {
    const { rows, file, strangers } = decidedIn(marking);
    const isClaimedByAnother = (fileRow: number): boolean =>
      isShared || claims.some((claim) => claim.marking !== marking && !claim.strangers.has(fileRow));
    const results = groupBy(marking.results ?? [], ({ id, student, lab }) => JSON.stringify([id, student, lab]));
    const history = new History([]);
    for (const row of rows) {
      const [old] = results.get(JSON.stringify([row.submission.id, row.submission.student, row.lab])) ?? [];
      noteWork(history, row, 'conversion');
      // Even a stamp proves nothing here: each marking stamped whatever it found in the file.
      const version = row.fileRows.some(isClaimedByAnother) ? MAYBE_ANOTHER_MARKING : madeFor(row, stamps, old);
      noteDecisions(history, row, 'conversion', version);
      const mark = old?.mark === undefined && !old?.needsReview ? old?.points : old.mark;
      history.note(row, WHAT.mark, String(mark ?? ''), 'conversion');
    }
    const foreign = new Set(strangers.filter(isClaimedByAnother));
    const table = file.table.filter((_, fileRow) => !foreign.has(fileRow));
    return { file: foreign.size > 0 ? Buffer.from(decisionsText({ ...file, table })) : bytes, history: history.lines };
  };
}
