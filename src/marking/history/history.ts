/**
 * A class's history, and what follows from it: each row's last known values, and which work each decision was made for.
 * Values change only through `note`, so none can change without a line.
 */
import { userInfo } from 'node:os';
import type { StudentRow } from '../markStudent';
import { keyOf } from '../student';
import { WHAT, type HistoryLine, type Origin } from './historyLine';

type Row = Pick<StudentRow, 'submission' | 'lab'>;

/** The same for this lab of this student in every update. */
export const rowKey = ({ submission, lab }: Row): string => `${keyOf(submission)} ${lab ?? ''}`;

const rowKeyOf = ({ studentKey, lab }: HistoryLine): string => `${studentKey} ${lab}`;

const valueKey = (studentKey: string, what: string, value: string): string => JSON.stringify([studentKey, what, value]);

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
  /** By a row's key, and then by what the line is about. A decision's `madeFor` is as it was last confirmed. */
  private readonly latest = new Map<string, Map<string, HistoryLine>>();
  /** By `valueKey`, the last line that gave each value or confirmed it. */
  private readonly lastGiven = new Map<string, HistoryLine>();
  private readonly when = new Date().toISOString().replace(/\.\d+Z$/, 'Z');
  private readonly who = userName();

  constructor(lines: readonly HistoryLine[]) {
    for (const line of lines) this.add(line);
  }

  /** For each row that the class had when it was last looked at, the line about its work. */
  rows(): HistoryLine[] {
    return [...this.latest.values()].flatMap((lines) => lines.get(WHAT.work) ?? []).filter((line) => line.new !== '');
  }

  /** The decisions that stand. */
  decisionsOf(key: string): HistoryLine[] {
    return [...(this.latest.get(key)?.values() ?? [])].filter(
      (line) => line.madeFor !== undefined && line.new !== '' && line.what !== WHAT.kept,
    );
  }

  get hasDecisions(): boolean {
    return this.rows().some((line) => this.decisionsOf(rowKeyOf(line)).length > 0);
  }

  /** The line that last gave this student this value, for any lab. */
  lastLineWith({ submission }: Row, what: string, value: string): HistoryLine | undefined {
    return this.lastGiven.get(valueKey(keyOf(submission), what, value));
  }

  valueOf(row: Row, what: string): string | undefined {
    return this.latest.get(rowKey(row))?.get(what)?.new;
  }

  /** Adds a line if the value has changed, and says whether it has. */
  note(
    row: Row,
    what: string,
    value: string,
    where: Origin,
    decision?: Pick<HistoryLine, 'madeFor' | 'confirms'>,
  ): boolean {
    const old = this.valueOf(row, what) ?? '';
    if (old !== value) this.add({ ...this.startOf(row, where), what, old, new: value, ...decision });
    return old !== value;
  }

  keep(row: Row, madeFor: string): void {
    const confirms = this.decisionsOf(rowKey(row)).map(({ what }) => what);
    this.add({ ...this.startOf(row, 'report'), what: WHAT.kept, old: '', new: 'yes', madeFor, confirms });
  }

  /** A row goes when a student takes back one of two labs, or hands in a lab where none was found. */
  withdrawAllBut(keys: ReadonlySet<string>): void {
    for (const key of this.rows().map(rowKeyOf)) {
      for (const what of keys.has(key) ? [] : [WHAT.work, WHAT.mark]) {
        const line = this.latest.get(key)?.get(what);
        if (line?.new) this.add({ ...line, when: this.when, who: this.who, where: 'marking', old: line.new, new: '' });
      }
    }
  }

  private startOf({ submission, lab }: Row, where: Origin): Omit<HistoryLine, 'what' | 'old' | 'new'> {
    // Whoever has edited a spreadsheet need not be the one at whose computer we notice it.
    const who = where === 'spreadsheet' || where === 'conversion' ? '' : this.who;
    const { id, student } = submission;
    return { when: this.when, who, where, studentKey: keyOf(submission), id: id ?? '', student, lab: lab ?? '' };
  }

  private add(line: HistoryLine): void {
    const { madeFor, confirms = [] } = line;
    this.lines.push(line);
    const latest = this.latest.get(rowKeyOf(line)) ?? new Map<string, HistoryLine>();
    this.latest.set(rowKeyOf(line), latest.set(line.what, line));
    for (const what of madeFor === undefined ? [] : [line.what, ...confirms]) {
      const confirmed = { ...(latest.get(what) ?? line), madeFor };
      latest.set(confirmed.what, confirmed);
      this.lastGiven.set(valueKey(line.studentKey, confirmed.what, confirmed.new), confirmed);
    }
  }
}
