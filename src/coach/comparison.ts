import { JUDGES } from '../core/judges';
import type { Rules } from '../core/rules';
import { t } from '../l10n';
import type { ComparisonCell, ComparisonView } from '../protocol';
import { isTooSlow, STRATEGIES } from '../solver/limits';
import { rulesTitle } from '../wording/names';
import type { Solver } from './solver';
import { Task } from './task';

/** Every strategy with every judge, played against all the secrets of one board. */
export class Comparison {
  readonly task: Task;
  /** The board that the table is about. */
  rules: Rules | undefined;
  private cells: ComparisonCell[] = [];

  constructor(
    private readonly solver: Solver,
    changed: () => void,
  ) {
    this.task = new Task(changed);
  }

  view(): ComparisonView {
    const { rules, cells } = this;
    const { progress } = this.task;
    const isCancelled = progress === null && cells.some(({ outcome }) => outcome === null);
    const note = cells.some(({ outcome }) => outcome === 'tooSlow')
      ? t('A dash means that the optimal search would take minutes or more on this board.')
      : '';
    return { tab: 'compare', title: rules ? rulesTitle(rules) : '', cells, note, progress, isCancelled };
  }

  /** Fills the table as results arrive. Undefined if it was cancelled. */
  run(rules: Rules): Promise<ComparisonCell[] | undefined> {
    const cells = STRATEGIES.flatMap((strategy) =>
      JUDGES.map((judge): ComparisonCell => ({
        strategy,
        judge,
        outcome: isTooSlow(rules, judge, strategy) ? 'tooSlow' : null,
      })),
    );
    this.rules = rules;
    this.cells = cells;
    return this.task.run(async (job) => {
      for (const [index, { strategy, judge, outcome }] of cells.entries()) {
        const onProgress = (done: number): void => job.onProgress((index + done) / cells.length);
        const input = { shape: rules, judge, strategy };
        cells[index] = {
          strategy,
          judge,
          outcome: outcome ?? (await this.solver.run('playAll', input, { signal: job.signal, onProgress })),
        };
        onProgress(1);
      }
      return cells;
    });
  }
}
