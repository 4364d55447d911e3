/** The one way from a class's files to its marks. It stores the history's new lines before it gives any mark out. */
import { History } from '../history/history';
import { shortFingerprint, WHAT, type Origin } from '../history/historyLine';
import type { ClassStore } from '../store/classStore';
import { readDecisions, withDecisions, type DecidedRow } from './decidedRows';
import { plainValue, problemWith } from './decision';
import { FIELDS } from './decisionsFile';
import { finalMarks, type FinalClass } from './finalMarks';

export interface Occasion {
  /** What has just been done. Without it, we are only looking, and a change can only be a spreadsheet's. */
  readonly where?: Extract<Origin, 'report' | 'marking'>;
  /** The key of a row whose old decisions the teacher keeps. */
  readonly kept?: string | undefined;
  /** By key, the versions that the teacher last saw. A decision typed during an update is about those. */
  readonly seen?: ReadonlyMap<string, string> | undefined;
}

/**
 * A value that comes back in the file is no new decision: the file may be an older copy, or a row may have been moved.
 * So it is still about the work that it was given for. Only a demo, which has no other value, can be ticked afresh.
 */
function workMeant(history: History, row: DecidedRow, field: string, value: string): string | undefined {
  const earlier = history.lastLineWith(row, field, value);
  if (earlier?.lab === (row.lab ?? '')) return field === 'demo' ? undefined : earlier.madeFor;
  // The student's other lab has other full marks, even for the same work.
  return earlier?.madeFor?.startsWith(row.listed.work) ? undefined : earlier?.madeFor;
}

/** New points for the whole confirm all else in the row. New points for a method or an item confirm all but other points. */
function confirmedBy(row: DecidedRow, field: string): string[] {
  const [text, most] = [row.cells.get(field), row.most.get(field)];
  if (text === undefined || most === undefined || problemWith(field, text, most)) return [];
  return [...row.cells.keys()].filter((other) => other !== field && (field === 'points' || !row.most.has(other)));
}

/** Gives whether any has changed. */
export function noteDecisions(history: History, row: DecidedRow, where: Origin, madeFor: string): boolean {
  // While it is unclear what the file says, a decision has not been taken back.
  const standing = row.problems.length > 0 ? [] : history.decisionsOf(row.key);
  const fields = new Set([...standing.map(({ what }) => what), ...row.cells.keys()]);
  // Points come last, since they confirm the others.
  const changes = [...fields]
    .sort(
      (a, b) => Number(row.most.has(a)) - Number(row.most.has(b)) || Number(a === 'points') - Number(b === 'points'),
    )
    .map((field) => {
      const value = plainValue(field, row.cells.get(field));
      const earlier = where === 'spreadsheet' ? workMeant(history, row, field, value) : undefined;
      const decision = earlier ? { madeFor: earlier } : { madeFor, confirms: confirmedBy(row, field) };
      // Nobody has emptied the cell of something that the assignment no longer has.
      const isDropped = !FIELDS.includes(field) && !row.most.has(field);
      return history.note(row, field, value, isDropped ? 'marking' : where, decision);
    });
  return changes.includes(true);
}

export function noteWork(history: History, row: DecidedRow, where: Origin): void {
  history.note(row, WHAT.work, shortFingerprint(row.listed.work), where);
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
  history.withdrawAllBut(new Set(final.rows.map(({ key }) => key)));
  await store.save({ history: history.lines });
  return final;
}
