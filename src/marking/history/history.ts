/**
 * A class's history, and what follows from it: each row's last known values, and which work each decision was made for.
 * Values change only through `note`, so none can change without a line.
 */
import { userInfo } from 'node:os';
import type { StudentRow } from '../markStudent';
import { WHAT, type HistoryLine, type Origin } from './historyLine';

/** A student's row, under the key that it has in every update. */
export type KeyedRow = Pick<StudentRow, 'submission' | 'lab'> & { readonly key: string };

/** A line of these settles all of the row's decisions. */
const settlesAll = (line: HistoryLine): boolean =>
  line.what === WHAT.kept || (line.what === 'points' && line.new !== '');

function userName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run under a number that has no name.
    return '';
  }
}

export class History {
  readonly lines: HistoryLine[] = [];
  /** By a row's key, and then by what the line is about. */
  private readonly latest = new Map<string, Map<string, HistoryLine>>();
  /** By `valueKey`, the work that each value was last given for. */
  private readonly givenFor = new Map<string, string>();
  private readonly when = new Date().toISOString().replace(/\.\d+Z$/, 'Z');
  private readonly who = userName();

  constructor(lines: readonly HistoryLine[]) {
    for (const line of lines) this.add(line);
  }

  keys(): string[] {
    return [...this.latest.keys()];
  }

  /** The last line about each thing. A decision's `madeFor` is as it stands after any Keep the Decision. */
  latestOf(key: string): HistoryLine[] {
    return [...(this.latest.get(key)?.values() ?? [])];
  }

  /** The decisions that stand. */
  decisionsOf(key: string): HistoryLine[] {
    return this.latestOf(key).filter(
      (line) => line.madeFor !== undefined && line.new !== '' && line.what !== WHAT.kept,
    );
  }

  /** Adds a line if the value has changed, and says whether it has. `madeFor` is given for a decision. */
  note(row: KeyedRow, what: string, value: string, where: Origin, madeFor?: string): boolean {
    const old = this.latest.get(row.key)?.get(what)?.new ?? '';
    if (old === value) return false;
    // An older copy of decisions.csv brings back old values, which are no new decision.
    const earlier =
      where === 'spreadsheet' && old !== '' ? this.givenFor.get(valueKey(row.key, what, value)) : undefined;
    this.add({ ...this.startOf(row, where), what, old, new: value, madeFor: earlier ?? madeFor });
    return true;
  }

  keep(row: KeyedRow, madeFor: string): void {
    this.add({ ...this.startOf(row, 'report'), what: WHAT.kept, old: '', new: 'yes', madeFor });
  }

  /** For a row that is there no longer, as when a student takes back one of two labs. */
  withdrawMark(key: string): void {
    const line = this.latest.get(key)?.get(WHAT.mark);
    if (line?.new) this.add({ ...line, when: this.when, who: this.who, where: 'marking', old: line.new, new: '' });
  }

  private startOf({ key, submission, lab }: KeyedRow, where: Origin): Omit<HistoryLine, 'what' | 'old' | 'new'> {
    // Whoever has edited a spreadsheet need not be the one at whose computer we notice it.
    const who = where === 'spreadsheet' || where === 'conversion' ? '' : this.who;
    return { when: this.when, who, where, key, id: submission.id ?? '', student: submission.student, lab: lab ?? '' };
  }

  private add(line: HistoryLine): void {
    const { key, madeFor } = line;
    this.lines.push(line);
    const latest = this.latest.get(key) ?? new Map<string, HistoryLine>();
    this.latest.set(key, latest.set(line.what, line));
    if (madeFor === undefined) return;
    for (const settled of settlesAll(line) ? this.decisionsOf(key) : [line]) {
      latest.set(settled.what, { ...settled, madeFor });
      this.givenFor.set(valueKey(key, settled.what, settled.new), madeFor);
    }
  }
}

const valueKey = (key: string, what: string, value: string): string => JSON.stringify([key, what, value]);
