import type { Report } from '../../checker';
import { labKey, type LabFolder, type OpenLab } from './folders';

/** A student goes back and forth between a few labs, but a teacher may open hundreds. */
const MOST_KEPT = 8;

export interface Checked {
  readonly lab: OpenLab;
  readonly report: Report;
}

/** Each lab's latest report, and its checks that are under way, whoever has asked for them. */
export class RecentChecks {
  /** The most recent comes last. */
  private readonly reports = new Map<string, Checked>();
  private readonly running = new Set<{ readonly lab: OpenLab; readonly signal: AbortSignal }>();

  latestOf(folder: LabFolder): Checked | undefined {
    return this.reports.get(labKey(folder));
  }

  /** The code that is being checked. */
  underWayIn(folder: LabFolder): OpenLab[] {
    return [...this.running].flatMap(({ lab, signal }) =>
      labKey(lab) === labKey(folder) && !signal.aborted ? lab : [],
    );
  }

  /** Gives what to call at its end. */
  begin(lab: OpenLab, signal: AbortSignal): () => void {
    const check = { lab, signal };
    this.running.add(check);
    return () => this.running.delete(check);
  }

  keep(checked: Checked): void {
    this.forget(checked.lab);
    this.reports.set(labKey(checked.lab), checked);
    for (const key of [...this.reports.keys()].slice(0, -MOST_KEPT)) this.reports.delete(key);
  }

  forget(folder: LabFolder): void {
    this.reports.delete(labKey(folder));
  }
}
