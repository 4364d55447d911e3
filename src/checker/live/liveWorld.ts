import { CannotCheck } from '../../assignment';
import { t } from '../../l10n';
import { WORLD } from '../greenfoot/edition';
import { encodeScene, type Scene } from '../greenfoot/scene';
import { MAKE_WORLD } from '../greenfoot/trials';
import type { Build } from '../java/build';
import type { Runner } from '../java/runner';
import type { Run, Step, Trouble } from '../java/steps';
import type { Outcome } from '../result';
import { argumentText, signatureOf, type Method } from './methods';
import { changesIn, filesIn, mirrorInto, textsOf, type ProjectFiles } from './mirror';
import { opinionOf, type Observed } from './opinion';
import { recordingOf, type Recording } from './recording';
import { NO_WORLD, stateIn, type WorldState } from './worldState';

export const THE_WORLD = -1;

export interface Effect {
  /** Null for void, and after trouble. */
  readonly returned: string | null;
  readonly printed: string;
  readonly trouble?: Trouble;
  /** Whether the call was stopped, and the world put back. */
  readonly isUndone: boolean;
  readonly opinion?: Outcome;
  /** The project's files that it changed. */
  readonly written: readonly string[];
  readonly recording?: Recording;
  /** Puts back what it replaced, in the files that nobody has changed since. */
  readonly undoWrites: () => Promise<void>;
}

/** An exception leaves the world as Greenfoot would, unless it only says that a loop has run out of room. */
const wasStopped = ({ kind, detail }: Trouble): boolean =>
  kind !== 'threw' || /^(OutOfMemory|StackOverflow)Error/.test(detail);

/** A student's Greenfoot world, kept running. It takes one request at a time. */
export class LiveWorld {
  state: WorldState = NO_WORLD;
  private loaded: { readonly build: Build; readonly seed: number } | undefined;

  constructor(
    private readonly runner: Runner,
    private readonly files: ProjectFiles,
  ) {}

  /** Runs the constructor of these classes. The same seed gives the same secret. */
  construct(build: Build, seed: number): Promise<Effect> {
    this.loaded = { build, seed };
    this.runner.load(build);
    this.state = NO_WORLD;
    const fresh: Step = ['fresh', 0, seed, Number.MAX_SAFE_INTEGER];
    return this.perform([fresh, MAKE_WORLD], { type: WORLD, name: 'initialize', args: [] }, false);
  }

  arrange(scene: Scene): Promise<Trouble | undefined> {
    return this.edit([['scene', encodeScene(scene)]]);
  }

  /** Placing an actor runs its constructor, which may go wrong. */
  async edit(steps: readonly Step[]): Promise<Trouble | undefined> {
    this.requireWorld();
    const { trouble } = await this.run(steps);
    await this.look();
    return trouble;
  }

  typeOf(target: number): string {
    return this.state.actors[target]?.type ?? WORLD;
  }

  async methodsOf(target: number): Promise<Method[]> {
    this.requireWorld();
    return JSON.parse((await this.run([['methods', target]])).results[0]?.value ?? '[]') as Method[];
  }

  async call(target: number, method: Method, typed: readonly string[], isRecorded = false): Promise<Effect> {
    const index = (await this.methodsOf(target)).findIndex((other) => signatureOf(other) === signatureOf(method));
    const args = method.parameters.map((parameter, at) => argumentText(parameter, typed[at] ?? ''));
    const steps: Step[] = [['mark'], ...(isRecorded ? [['trace'] as const] : []), ['invoke', target, index, ...args]];
    const effect = await this.perform(steps, { type: this.typeOf(target), name: method.name, args }, true);
    return method.returns === 'void' ? { ...effect, returned: null } : effect;
  }

  private async perform(
    steps: Step[],
    call: Pick<Observed, 'type' | 'name' | 'args'>,
    isCall: boolean,
  ): Promise<Effect> {
    const [before, filesBefore] = [this.state.scene, await this.files.read()];
    await mirrorInto(this.runner.folder, filesBefore);
    const run = await this.run(steps);
    const { trouble } = run;
    const isStopped = trouble !== undefined && wasStopped(trouble);
    const filesAfter = isStopped ? filesBefore : await filesIn(this.runner.folder);
    if (isStopped && isCall && this.runner.isRunning) await this.run([['rewind'], ['secret', before.secret]]);
    await this.look();

    const last = trouble ? undefined : run.results.at(-1);
    const recording = this.loaded && recordingOf(run, this.loaded.build, this.state);
    const printed = recording?.printed ?? trouble?.printed ?? last?.printed ?? '';
    const seen = { before, after: this.state, returned: last?.value ?? '', printed, trouble };
    const opinion = opinionOf({ ...call, ...seen, filesBefore: textsOf(filesBefore), filesAfter: textsOf(filesAfter) });
    const changes = changesIn(filesBefore, filesAfter);
    for (const [name, bytes] of changes) await this.files.write(name, bytes);
    const [returned, written] = [isCall && last ? last.value : null, changes.map(([name]) => name)];
    const undoWrites = async (): Promise<void> => {
      const changedSince = new Map(changesIn(filesAfter, await this.files.read()));
      for (const [name, bytes] of changesIn(filesAfter, filesBefore))
        if (written.includes(name) && !changedSince.has(name)) await this.files.write(name, bytes);
    };
    return { undoWrites, returned, printed, trouble, isUndone: isStopped && isCall, opinion, written, recording };
  }

  /** If the JVM has gone, another is brought to the last position seen. */
  private async look(): Promise<void> {
    const { state, loaded } = this;
    if (!this.runner.isRunning && state !== NO_WORLD && loaded) {
      await this.run([['fresh', 0, loaded.seed, Number.MAX_SAFE_INTEGER], MAKE_WORLD]);
      await this.run([['scene', encodeScene(state.scene)]]);
    }
    this.state = this.runner.isRunning ? stateIn(await this.run([['actors']])) : NO_WORLD;
  }

  private run(steps: readonly Step[]): Promise<Run> {
    return this.runner.run(steps, () => [['answer', '']]);
  }

  private requireWorld(): void {
    if (this.state === NO_WORLD) throw new CannotCheck(t('There is no world yet; mend its constructor, and save.'));
  }
}
