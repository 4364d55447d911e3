import type { HandedInFiles } from '../projects/handedInFiles';
import type { Ending, Program, StandIn, WorldMaker, WorldRun } from '../studentCode';
import type { Build } from './build';
import type { JvmPool } from './jvmPool';
import { programOver } from './programSteps';
import { Runner, type LabShape, type Run } from './runner';
import type { Answerer, Step } from './steps';
import { standInAnswer, standInCall, worldWriting } from './worldSteps';

/** Fuel for one run. It is some seconds' worth, where a whole lab usually burns less than a tenth of it. */
const RUN_FUEL = 3_000_000_000;

/** Both by the methods' ids. */
export interface Replacements {
  /** The methods whose own bodies do not run. */
  readonly replaced: ReadonlySet<string>;
  /** Those of them whose work the engine does. A call of any other does nothing. */
  readonly byEngine: ReadonlySet<string>;
  /** Does that work in a world. */
  readonly standIn?: StandIn | undefined;
}

type RunSteps = (steps: readonly Step[], answer: Answerer) => Promise<Run>;

/** One project's confined classes, in a JVM that it has to itself until it is closed. */
export class RunningProject {
  private readonly ids: readonly string[];
  private readonly runner: Runner;

  constructor(pool: JvmPool, lab: LabShape, signal: AbortSignal) {
    this.runner = new Runner(pool, lab, signal);
    this.ids = lab.methods.map(({ id }) => id);
  }

  /** Its JVM can start while the compiler is still at work. */
  start(): void {
    this.runner.start();
  }

  /** False once the student's code has brought its JVM down, and with it the world. */
  get isRunning(): boolean {
    return this.runner.isRunning;
  }

  load(build: Build, files: HandedInFiles): void {
    this.runner.load(build, files);
  }

  /** For checking: each run starts afresh, with these methods replaced. `onEnding` hears of every one. */
  codeWith({ replaced, byEngine, standIn }: Replacements, onEnding: (ending: Ending) => void): Program & WorldMaker {
    const numbersOf = (test: (id: string) => boolean): string =>
      this.ids.flatMap((id, index) => (replaced.has(id) && test(id) ? index : [])).join(' ');
    const run = async (seed: number, steps: readonly Step[], answer: Answerer): Promise<Run> => {
      const fresh: Step = [
        'fresh',
        numbersOf(() => true),
        numbersOf((id) => !byEngine.has(id)),
        seed,
        RUN_FUEL,
        'once',
      ];
      const ended = await this.runAfter(fresh, steps, answer);
      onEnding(ended);
      return ended;
    };
    return {
      ...programOver(run, this.ids),
      inWorld: (wanted) => this.runScript(wanted, (steps, answer) => run(wanted.seed ?? 0, steps, answer), standIn),
    };
  }

  /** Starts afresh a world that stays, with nothing replaced and no limit on the fuel of all its calls together. */
  inLastingWorld<Seen>(wanted: WorldRun<Seen>): Promise<Ending & { seen: Seen }> {
    const fresh: Step = ['fresh', '', '', wanted.seed ?? 0, Number.MAX_SAFE_INTEGER, 'kept'];
    return this.runScript(wanted, (steps, answer) => this.runAfter(fresh, steps, answer));
  }

  /** Goes on in the world that the last run has left. */
  inSameWorld<Seen>(wanted: WorldRun<Seen>): Promise<Ending & { seen: Seen }> {
    return this.runScript(wanted, (steps, answer) => this.runner.run(steps, answer));
  }

  /** Ends the JVM, and any call that is running in it. */
  stop(): Promise<void> {
    return this.runner.stop();
  }

  /** True if a run may have failed for what an earlier project left behind. Later runs then get a new JVM. */
  renewIfSpoilt(): Promise<boolean> {
    return this.runner.renewIfSpoilt();
  }

  close(): Promise<void> {
    return this.runner.passOn();
  }

  private async runAfter(first: Step, steps: readonly Step[], answer: Answerer): Promise<Run> {
    const run = await this.runner.run([first, ...steps], answer);
    return { ...run, results: run.results.slice(1) };
  }

  private async runScript<Seen>(
    { edition, script }: WorldRun<Seen>,
    run: RunSteps,
    standIn?: StandIn,
  ): Promise<Ending & { seen: Seen }> {
    const steps: Step[] = [];
    const finished: { run?: Run } = {};
    const seen = script(worldWriting(edition, steps, () => finished.run));
    finished.run = await run(steps, ([question, method, ...call]) => {
      if (question !== 'method') return [['answer', '']];
      const work = standIn?.(standInCall(edition, this.ids[Number(method)] ?? '', call));
      return work?.then(standInAnswer) ?? standInAnswer(undefined);
    });
    return { ...finished.run, seen };
  }
}
