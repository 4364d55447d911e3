import { CannotCheck, methodOf, type GreenfootAssignment } from '../../assignment';
import { t } from '../../l10n';
import { INITIALIZE, worldClass } from '../greenfoot/edition';
import { encodeScene, type Scene } from '../greenfoot/scene';
import { makeWorld } from '../greenfoot/trials';
import type { Build } from '../java/build';
import type { Runner } from '../java/runner';
import type { Run, Step, Trouble } from '../java/steps';
import type { Project } from '../projects/project';
import { requireSameEdition } from '../subject';
import { engineOpinionOf, type CallMade, type Opinion } from './engineVerdict';
import { argumentText, signatureOf, type Method } from './methods';
import { changesIn, filesIn, mirrorInto, textsOf, type ProjectFiles } from './mirror';
import { recordingOf, type Recording } from './recording';
import { noWorld, stateIn, type WorldState } from './worldState';

export const THE_WORLD = -1;

export interface Effect extends Opinion {
  /** Null for void, and after trouble. */
  readonly returned: string | null;
  readonly printed: string;
  readonly trouble?: Trouble;
  /** Whether the call was stopped, and the world put back. */
  readonly isUndone: boolean;
  /** Whether the user stopped it. */
  readonly isInterrupted: boolean;
  /** The project's files that it changed. */
  readonly written: readonly string[];
  /** Those of them that were there before. */
  readonly replaced: readonly string[];
  readonly recording?: Recording;
  /** Puts back what it replaced and removes what it created, in the files that nobody has changed since. */
  readonly undoWrites: () => Promise<void>;
}

/** An exception leaves the world as Greenfoot would, unless it only says that a loop has run out of room. */
const wasStopped = ({ kind, detail }: Trouble): boolean =>
  kind !== 'threw' || /^(OutOfMemory|StackOverflow)Error/.test(detail);

/** A student's Greenfoot world, kept running. It takes one request at a time. */
export class LiveWorld {
  state: WorldState;
  private interruptions = 0;
  private loaded: { readonly build: Build; readonly seed: number } | undefined;

  constructor(
    private readonly runner: Runner,
    private readonly files: ProjectFiles,
    edition: GreenfootAssignment,
  ) {
    this.state = noWorld(edition);
  }

  get edition(): GreenfootAssignment {
    return this.state.scene.edition;
  }

  /** Runs the constructor of these classes. The same seed gives the same secret. */
  async construct(project: Project, build: Build, seed: number): Promise<Effect> {
    const { assignment } = project;
    const edition = assignment.lab === 'greenfoot' ? assignment : this.edition;
    this.loaded = { build, seed };
    this.runner.load(build);
    this.state = noWorld(edition);
    await requireSameEdition(project, build, this.runner);
    const fresh: Step = ['fresh', 0, seed, Number.MAX_SAFE_INTEGER];
    const call = { type: worldClass(edition), name: methodOf(edition, INITIALIZE).name, args: [] };
    return this.perform([fresh, makeWorld(edition)], call, false);
  }

  /** On a world that is made anew, so that no sign or field is left from the position before. */
  async startFrom(scene: Scene): Promise<Trouble | undefined> {
    this.requireWorld();
    await this.remake();
    return this.arrange(scene);
  }

  /** Ends the call that is running, whose world is then put back. */
  async interrupt(): Promise<void> {
    this.interruptions++;
    await this.runner.stop();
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
    return this.state.actors[target]?.type ?? worldClass(this.edition);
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
    call: Pick<CallMade, 'type' | 'name' | 'args'>,
    isCall: boolean,
  ): Promise<Effect> {
    const before = this.state;
    const { interruptions } = this;
    const filesBefore = await this.files.read();
    await mirrorInto(this.runner.folder, filesBefore);
    const run = await this.run(steps);
    const { trouble } = run;
    const isStopped = trouble !== undefined && wasStopped(trouble);
    const filesAfter = isStopped ? filesBefore : await filesIn(this.runner.folder);
    if (isStopped && isCall && this.runner.isRunning) await this.run([['rewind'], ['secret', before.scene.secret]]);
    await this.look();

    const last = trouble ? undefined : run.results.at(-1);
    const recording = this.loaded && recordingOf(run, this.loaded.build, this.state);
    const printed = recording?.printed ?? trouble?.printed ?? last?.printed ?? '';
    const seen = { before, after: this.state, returned: last?.value ?? '', printed, trouble };
    const opinion = engineOpinionOf({
      ...call,
      isConstruction: !isCall,
      ...seen,
      filesBefore: textsOf(filesBefore),
      filesAfter: textsOf(filesAfter),
    });
    const changes = changesIn(filesBefore, filesAfter);
    for (const [name, bytes] of changes) await this.files.write(name, bytes);
    const returned = isCall && last ? last.value : null;
    const written = changes.map(([name]) => name);
    const undoWrites = async (): Promise<void> => {
      const changedSince = new Map(changesIn(filesAfter, await this.files.read()));
      for (const name of written.filter((own) => !changedSince.has(own))) {
        const bytes = filesBefore.get(name);
        await (bytes ? this.files.write(name, bytes) : this.files.remove(name));
      }
    };
    const files = { written, replaced: written.filter((name) => filesBefore.has(name)), undoWrites };
    const ending = {
      trouble,
      isUndone: isStopped && isCall,
      isInterrupted: this.interruptions > interruptions && isStopped,
    };
    return { ...opinion, ...files, ...ending, returned, printed, recording };
  }

  private async remake(): Promise<void> {
    await this.run([['fresh', 0, this.loaded?.seed ?? 0, Number.MAX_SAFE_INTEGER], makeWorld(this.edition)]);
  }

  /** If the JVM has gone, another is brought to the last position seen. */
  private async look(): Promise<void> {
    const { state, loaded } = this;
    if (!this.runner.isRunning && state.exists && loaded) {
      await this.remake();
      await this.run([['scene', encodeScene(state.scene)]]);
    }
    this.state = stateIn(this.edition, this.runner.isRunning ? await this.run([['actors']]) : undefined);
  }

  private run(steps: readonly Step[]): Promise<Run> {
    return this.runner.run(steps, () => [['answer', '']]);
  }

  private requireWorld(): void {
    if (!this.state.exists) throw new CannotCheck(t('There is no world yet. Fix its constructor, and save.'));
  }
}
