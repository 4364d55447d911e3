import { CannotCheck, methodOf, type GreenfootAssignment } from '../../assignment';
import { t } from '../../l10n';
import { INITIALIZE, worldClass } from '../greenfoot/edition';
import type { Scene } from '../greenfoot/scene';
import type { Build } from '../java/build';
import type { RunningProject } from '../java/runningProject';
import type { Project } from '../projects/project';
import type { Ending, Later, PathOutside, Returned, World } from '../studentCode';
import { requireSameEdition } from '../sameEdition';
import { filesForChecks } from '../subject';
import type { Trouble } from '../trouble';
import { checkCall, type CallMade, type CallCheck } from './engineVerdict';
import { argumentText, signatureOf, type Method } from './methods';
import { changesIn, textsOf, toHandBack, type Files, type ProjectFiles } from './mirror';
import { recordingOf, type Recording } from './recording';
import { noWorld, type WorldState } from './worldState';

export interface Effect extends CallCheck {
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
  /** Those that it changed in vain, because they are links or past the limit. */
  readonly leftAlone: readonly string[];
  readonly recording?: Recording;
  readonly pathOutside?: PathOutside | undefined;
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
  /** The text files as the student's code has them now. */
  private mirrored: Files = new Map();
  private loaded: { readonly build: Build; readonly seed: number } | undefined;

  constructor(
    private readonly running: RunningProject,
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
    this.running.load(build, await filesForChecks(project));
    this.state = noWorld(edition);
    await requireSameEdition(project, build, this.running);
    const call = { type: worldClass(edition), name: methodOf(edition, INITIALIZE).name, args: [] };
    return this.perform((world) => world.construct(), call, false);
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
    await this.running.stop();
  }

  arrange(scene: Scene): Promise<Trouble | undefined> {
    return this.edit((world) => world.arrange(scene));
  }

  /** Placing an actor runs its constructor, which may go wrong. */
  async edit(script: (world: World) => unknown): Promise<Trouble | undefined> {
    this.requireWorld();
    const { trouble } = await this.run(script);
    await this.look();
    return trouble;
  }

  typeOf(target: number): string {
    return this.state.actors[target]?.type ?? worldClass(this.edition);
  }

  async methodsOf(target: number): Promise<Method[]> {
    this.requireWorld();
    return (await this.run((world) => world.methodsOf(target))).seen() ?? [];
  }

  async call(target: number, method: Method, typed: readonly string[], isRecorded = false): Promise<Effect> {
    const index = (await this.methodsOf(target)).findIndex((other) => signatureOf(other) === signatureOf(method));
    const args = method.parameters.map((parameter, at) => argumentText(parameter, typed[at] ?? ''));
    const script = (world: World): Later<Returned> => {
      world.notePosition();
      if (isRecorded) world.record();
      return world.invoke(target, index, args);
    };
    const effect = await this.perform(script, { type: this.typeOf(target), name: method.name, args }, true);
    return method.returns === 'void' ? { ...effect, returned: null } : effect;
  }

  private async perform(
    script: (world: World) => Later<Returned>,
    call: Pick<CallMade, 'type' | 'name' | 'args'>,
    isCall: boolean,
  ): Promise<Effect> {
    const before = this.state;
    const { interruptions } = this;
    const filesBefore = await this.files.read();
    const withFiles = (world: World): Later<Returned> => {
      for (const name of new Set([...this.mirrored.keys(), ...filesBefore.keys()])) {
        const [has, wanted] = [this.mirrored.get(name), filesBefore.get(name)];
        if (!isCall || !has || !wanted || Buffer.compare(has, wanted) !== 0) world.write(name, wanted);
      }
      return script(world);
    };
    const run = await (isCall ? this.run(withFiles) : this.runAfresh(withFiles));
    const { trouble, pathOutside } = run;
    const isStopped = trouble !== undefined && wasStopped(trouble);
    const left = this.running.isRunning ? (await this.run((world) => world.textFiles())).seen() : undefined;
    this.mirrored = toHandBack(left ?? new Map(), filesBefore);
    const filesAfter = isStopped ? filesBefore : this.mirrored;
    if (isStopped && isCall && this.running.isRunning)
      await this.run((world) => {
        world.putBack();
        world.setSecret(before.scene.secret);
      });
    await this.look();

    const last = run.seen();
    const recording = this.loaded && recordingOf(run, this.loaded.build, this.state);
    const printed = recording?.printed ?? run.printed;
    const seen = { before, after: this.state, returned: last?.returned ?? '', printed, trouble };
    const check = checkCall({
      ...call,
      isConstruction: !isCall,
      ...seen,
      filesBefore: textsOf(filesBefore),
      filesAfter: textsOf(filesAfter),
    });
    const [written, leftAlone]: [string[], string[]] = [[], []];
    for (const [name, bytes] of changesIn(filesBefore, filesAfter))
      ((await this.files.write(name, bytes)) ? written : leftAlone).push(name);
    const returned = isCall && last ? last.returned : null;
    const undoWrites = async (): Promise<void> => {
      const changedSince = new Map(changesIn(filesAfter, await this.files.read()));
      for (const name of written.filter((own) => !changedSince.has(own))) {
        const bytes = filesBefore.get(name);
        await (bytes ? this.files.write(name, bytes) : this.files.remove(name));
      }
    };
    const files = { written, leftAlone, replaced: written.filter((name) => filesBefore.has(name)), undoWrites };
    const ending = {
      trouble,
      isUndone: isStopped && isCall,
      isInterrupted: this.interruptions > interruptions && isStopped,
    };
    return { ...check, ...files, ...ending, returned, printed, recording, pathOutside };
  }

  private async remake(): Promise<void> {
    const files = (this.mirrored = await this.files.read());
    await this.runAfresh((world) => {
      for (const [name, bytes] of files) world.write(name, bytes);
      world.construct();
    });
  }

  /** If the JVM has gone, another is brought to the last position seen. */
  private async look(): Promise<void> {
    const { state, loaded } = this;
    if (!this.running.isRunning && state.exists && loaded) {
      await this.remake();
      await this.run((world) => world.arrange(state.scene));
    }
    const listed = this.running.isRunning ? await this.run((world) => world.list()) : undefined;
    this.state = listed?.seen() ?? noWorld(this.edition);
  }

  private run<Seen>(script: (world: World) => Seen): Promise<Ending & { seen: Seen }> {
    return this.running.inSameWorld({ edition: this.edition, script });
  }

  private runAfresh<Seen>(script: (world: World) => Seen): Promise<Ending & { seen: Seen }> {
    return this.running.inLastingWorld({ edition: this.edition, seed: this.loaded?.seed, script });
  }

  private requireWorld(): void {
    if (!this.state.exists) throw new CannotCheck(t('There is no world yet. Fix its constructor, and save.'));
  }
}
