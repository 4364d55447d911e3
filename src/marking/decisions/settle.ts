/** The one way from a class's files to its marks. It stores the history's new lines before it gives any mark out. */
import { History } from '../history/history';
import { WHAT, type Origin } from '../history/historyLine';
import type { ClassStore } from '../store/classStore';
import { readDecisions, withDecisions, type DecidedRow } from './decidedRows';
import { plainValue } from './decision';
import { finalMarks, type FinalClass } from './finalMarks';

export interface Occasion {
  /** What has just been done. Without it, we are only looking, and a change can only be a spreadsheet's. */
  readonly where?: Extract<Origin, 'report' | 'marking'>;
  /** The key of a row whose old decisions the teacher keeps. */
  readonly kept?: string | undefined;
  /** By key, the versions that the teacher last saw. A decision typed during an update is about those. */
  readonly seen?: ReadonlyMap<string, string> | undefined;
}

/** Gives whether any has changed. */
export function noteDecisions(history: History, row: DecidedRow, where: Origin, madeFor: string): boolean {
  // While it is unclear what the file says, an old decision must not seem to go away and come back as a new one.
  const standing = row.problems.length > 0 ? [] : history.decisionsOf(row.key);
  const fields = new Set([...standing.map(({ what }) => what), ...row.cells.keys()]);
  const changes = [...fields].map((field) =>
    history.note(row, field, plainValue(field, row.cells.get(field)), where, madeFor),
  );
  return changes.includes(true);
}

export function noteWork(history: History, row: DecidedRow, where: Origin): void {
  history.note(row, WHAT.work, row.listed.work.slice(0, 8), where);
  history.note(row, WHAT.outOf, String(row.outOf), where);
  history.note(row, WHAT.onTime, row.listed.isOnTime && row.assignment.late ? 'yes' : '', where);
}

export async function settle(store: ClassStore, { where, kept, seen }: Occasion = {}): Promise<FinalClass> {
  const history = new History(store.stored.history);
  const decided = withDecisions(store.marked(), await readDecisions(store.folder, history));
  const causes = new Map<string, Origin>();
  for (const row of decided.rows) {
    noteWork(history, row, where ?? 'marking');
    const typedIn = where === 'report' ? where : 'spreadsheet';
    if (noteDecisions(history, row, typedIn, seen?.get(row.key) ?? row.version) || row.problems.length > 0)
      causes.set(row.key, typedIn);
    if (row.key === kept) history.keep(row, row.version);
  }
  const final = finalMarks(decided, history);
  for (const row of final.rows)
    history.note(row, WHAT.mark, String(row.mark ?? ''), causes.get(row.key) ?? where ?? 'marking');
  const present = new Set(final.rows.map(({ key }) => key));
  for (const key of history.keys()) if (!present.has(key)) history.withdrawMark(key);
  await store.save({ history: history.lines });
  return final;
}
