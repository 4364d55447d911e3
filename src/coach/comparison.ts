import { JUDGES } from '../core/judges';
import type { Rules } from '../core/rules';
import { times } from '../core/values';
import { t } from '../l10n';
import type { ComparisonCell, ComparisonView } from '../protocol';
import { estimatedSeconds, isTooSlow, STRATEGIES } from '../solver/limits';
import { durationOf, timeLeftSentence } from '../wording/durations';
import { rulesTitle } from '../wording/names';
import type { LongJob, Solver } from './solver';
import { Task } from './task';
import { secondsLeft, type Work } from './timeLeft';

/** A longer comparison starts only once the user has agreed to wait. */
const UNASKED_SECONDS = 60;

const cellsFor = (rules: Rules): ComparisonCell[] =>
  STRATEGIES.flatMap((strategy) =>
    JUDGES.map((judge) => ({ strategy, judge, outcome: isTooSlow(rules, judge, strategy) ? 'tooSlow' : null })),
  );

const workFor = (rules: Rules, { judge, strategy, outcome }: ComparisonCell): Work => ({
  estimate: outcome ? 0 : estimatedSeconds(rules, judge, strategy),
  done: 0,
  spent: 0,
});

/** Every strategy with every judge, played against all the secrets of one board. */
export class Comparison {
  readonly task: Task;
  /** The board that the table is about. */
  rules: Rules | undefined;
  private cells: ComparisonCell[] = [];
  private works: Work[] = [];
  private warning: string | null = null;

  constructor(
    private readonly solver: Solver,
    changed: () => void,
  ) {
    this.task = new Task(changed);
  }

  view(): ComparisonView {
    // A copy, because the screen that was sent is compared with the next.
    const [{ rules, warning }, cells] = [this, [...this.cells]];
    const progress = warning ? null : this.task.progress;
    const isCancelled = !warning && progress === null && cells.some(({ outcome }) => outcome === null);
    const note = cells.some(({ outcome }) => outcome === 'tooSlow')
      ? t('A dash means that the optimal search would take minutes or more on this board.')
      : '';
    const timeLeft = progress === null ? '' : timeLeftSentence(secondsLeft(this.works, this.solver.cores));
    return {
      tab: 'compare',
      title: rules ? rulesTitle(rules) : '',
      cells,
      note,
      warning,
      progress,
      timeLeft,
      isCancelled,
    };
  }

  /** What the user should know before this comparison starts, if it is a long one. */
  warningFor(rules: Rules): string | null {
    const seconds = secondsLeft(
      cellsFor(rules).map((cell) => workFor(rules, cell)),
      this.solver.cores,
    );
    return seconds > UNASKED_SECONDS
      ? t('This comparison keeps your computer busy for roughly {0}.', durationOf(seconds))
      : null;
  }

  /** Runs a short comparison. A long one shows its empty table and its warning, and waits for `run`. */
  async propose(rules: Rules): Promise<void> {
    this.task.cancel();
    [this.rules, this.cells, this.warning] = [rules, cellsFor(rules), this.warningFor(rules)];
    if (!this.warning) await this.run(rules);
  }

  /** Fills the table on all of the solver’s threads, the quickest cells first. Undefined if it was cancelled. */
  run(rules: Rules): Promise<ComparisonCell[] | undefined> {
    const cells = cellsFor(rules);
    const works = cells.map((cell) => workFor(rules, cell));
    [this.rules, this.cells, this.works, this.warning] = [rules, cells, works, null];
    const waiting = cells
      .flatMap((cell, index) => (cell.outcome ? [] : { ...cell, ...workFor(rules, cell), index }))
      .sort((a, b) => a.estimate - b.estimate);
    const whole = waiting.reduce((total, { estimate }) => total + estimate, 0);

    const fillCells = async (job: LongJob): Promise<void> => {
      for (let next = waiting.shift(); next; next = waiting.shift()) {
        const { strategy, judge, estimate, index } = next;
        const began = Date.now();
        const onProgress = (done: number): void => {
          works[index] = { estimate, done, spent: (Date.now() - began) / 1000 };
          job.onProgress(works.reduce((total, work) => total + work.estimate * work.done, 0) / whole);
        };
        const outcome = await this.solver.run('playAll', { shape: rules, judge, strategy }, { ...job, onProgress });
        cells[index] = { strategy, judge, outcome };
        onProgress(1);
      }
    };
    return this.task.run(async (job) => {
      await Promise.all(times(this.solver.cores, () => fillCells(job)));
      return cells;
    });
  }
}
