import { randomInt } from 'node:crypto';
import { EventEmitter } from 'vscode';
import { methodOf, type GreenfootAssignment } from '../../assignment';
import { ownErrors, type Build, type CompileError } from '../../checker';
import {
  edit,
  INITIALIZE,
  isSecret,
  THE_WORLD,
  isBlock,
  isFigure,
  LiveWorld,
  sameScene,
  worldClass,
  type Effect,
  type Item,
  type ProjectFiles,
  type RunningProject,
  type Scene,
  type World,
  type WorldState,
} from '../../checker/live';
import { t } from '../../l10n';
import { CommandQueue } from '../commands/commandQueue';
import { openLab, sameEdition, sameSources, type OpenLab } from '../labs/folders';
import type { LabDiagnostics } from '../labs/labDiagnostics';
import type { Lease } from '../labs/sharedChecker';
import { callText, resolveCall, type Call } from './calls';
import type { WorldToResume } from './storedWorld';

const MOST_ENTRIES = 50;

export interface Entry {
  readonly id: number;
  readonly title: string;
  readonly effect?: Partial<Effect>;
  /** The student's own position, if this took its place. */
  readonly earlier?: Scene | undefined;
}

interface LastCall {
  readonly call: Call;
  /** Absent for a call that has only been proposed. */
  readonly made?: {
    readonly before: Scene;
    readonly after: Scene;
    readonly build: Build | undefined;
    readonly effect: Effect;
  };
}

/** A project's live world, which follows its sources, and all that has been done in it. Requests wait their turn. */
export class LiveSession {
  readonly log: Entry[] = [];
  last: LastCall | undefined;
  /** The first error of the latest code. */
  compileError: CompileError | undefined;
  /** The call that has not come back yet. */
  running: Call | undefined;
  /** What is running. */
  build: Build | undefined;
  private readonly changed = new EventEmitter<void>();
  readonly onChange = this.changed.event;
  private readonly queue = new CommandQueue();
  private readonly world: LiveWorld;
  private seed = randomInt(2 ** 31);
  /** Until something is done in it, new code gets a new world, so that a change to `initialize` shows at once. */
  private isTouched = false;
  /** What the running code's constructor made. */
  private startItems: readonly Item[] = [];
  /** Set while the constructor goes wrong or has yet to run after a reload, with the position that waits for it. */
  private broken: { readonly position: Scene | undefined } | undefined;

  constructor(
    public lab: OpenLab,
    edition: GreenfootAssignment,
    private readonly java: { readonly lease: Lease; readonly running: RunningProject; readonly stop: AbortController },
    files: ProjectFiles,
    private readonly diagnostics: LabDiagnostics,
    resumed?: WorldToResume,
  ) {
    this.world = new LiveWorld(java.running, files, edition);
    if (!resumed) return;
    this.seed = resumed.seed;
    this.startItems = resumed.startItems;
    this.isTouched = resumed.position !== undefined;
    this.broken = { position: resumed.position };
  }

  get toResume(): WorldToResume {
    return { seed: this.seed, startItems: this.startItems, position: this.position };
  }

  get state(): WorldState {
    return this.world.state;
  }

  /** The title of the constructor's entry in the log. */
  get construction(): string {
    return `new ${worldClass(this.world.edition)}()`;
  }

  /** Compiles the sources if they have changed. */
  refresh(): Promise<void> {
    return this.inTurn(() => this.compile());
  }

  reset(): Promise<void> {
    return this.inTurn(async () => {
      await this.compile();
      const earlier = this.position;
      this.seed = randomInt(2 ** 31);
      this.isTouched = false;
      if (!this.build) return;
      const made = await this.world.construct(this.lab.project, this.build, this.seed);
      this.broken = made.trouble && { position: undefined };
      this.note(this.construction, made, earlier);
    });
  }

  /** `position` is given the scene as it is by then. */
  arrange(title: string, position: (now: Scene) => Scene): Promise<void> {
    return this.inTurn(async () => {
      const earlier = this.position;
      this.isTouched = true;
      this.note(title, { trouble: await this.world.startFrom(position(this.state.scene)) }, earlier);
    });
  }

  /** It does not wait its turn, which would come only after the call. */
  async stop(): Promise<void> {
    if (this.running) await this.world.interrupt();
  }

  edit(change: (world: World, now: WorldState) => void): Promise<void> {
    return this.inTurn(async () => {
      const trouble = await this.world.edit((world) => change(world, this.state));
      this.isTouched = true;
      if (trouble) this.note(t('The board could not be changed.'), { trouble });
    });
  }

  inspect<T>(look: (world: LiveWorld) => Promise<T>): Promise<T> {
    return this.queue.run(() => look(this.world));
  }

  /**
   * The last call, made again with new code or for the debugger, starts from the position and the files that it
   * had before, unless they have been changed since.
   */
  call(call: Call, isRecorded = false): Promise<Effect> {
    return this.inTurn(async () => {
      await this.compile();
      const made = this.last?.call === call ? this.last.made : undefined;
      if (made && (isRecorded || made.build !== this.build) && sameScene(made.after, this.state.scene)) {
        await this.world.arrange(made.before);
        await made.effect.undoWrites();
      }
      const { target, method } = await resolveCall(this.world, call);
      const before = this.state.scene;
      const isWorlds = (id: string): boolean =>
        target === THE_WORLD && method.name === methodOf(before.edition, id).name;
      const earlier = isWorlds(INITIALIZE) || isWorlds('MastermindWorld.loadGame') ? this.position : undefined;
      if (isWorlds(INITIALIZE)) await this.world.arrange({ ...before, items: [] });
      this.running = call;
      this.changed.fire();
      const effect = await this.world
        .call(target, method, call.args ?? [], isRecorded)
        .finally(() => (this.running = undefined));
      if (effect.isUndone && isWorlds(INITIALIZE)) await this.world.arrange(before);
      this.isTouched = true;
      this.last = { call, made: { before, after: this.state.scene, build: this.build, effect } };
      this.note(callText(call), { ...effect, recording: undefined }, earlier);
      return effect;
    });
  }

  propose(call: Call): void {
    this.last = { call };
    this.changed.fire();
  }

  async close(): Promise<void> {
    const { lease, running, stop } = this.java;
    stop.abort();
    this.changed.dispose();
    await running.close();
    await lease.release(true);
  }

  /** What the student has set up, if anything. */
  private get position(): Scene | undefined {
    if (this.broken) return this.broken.position;
    return this.isTouched ? this.state.scene : undefined;
  }

  private async compile(): Promise<void> {
    const lab = this.build ? ((await openLab(this.lab)) ?? this.lab) : this.lab;
    if (this.build && sameSources(lab, this.lab)) return;
    const build = await this.java.lease.checker.build(lab.project, 'traced', this.java.stop.signal);
    const errors = ownErrors(build);
    this.diagnostics.show(lab, errors);
    // A position does not fit another edition's board.
    if (!sameEdition(lab, this.lab)) [this.isTouched, this.broken] = [false, undefined];
    this.lab = lab;
    this.compileError = errors[0];
    if (this.compileError && this.build) return;

    const [kept, wasBroken, isFirst] = [this.position, this.broken !== undefined, !this.build];
    this.build = build;
    const made = await this.world.construct(lab.project, build, this.seed);
    this.broken = made.trouble && { position: kept };
    if (made.trouble) {
      this.note(this.construction, made);
      return;
    }
    const { items } = this.state.scene;
    const startsAlike = sameScene(this.state.scene, { ...this.state.scene, items: this.startItems });
    this.startItems = items;
    if (!kept || !startsAlike || wasBroken || made.verdict?.finding?.kind === 'secret')
      this.note(this.construction, made);
    if (!kept) return;
    // A mended initialize must not be undone by the old board.
    const isFurniture = (item: Item): boolean => isBlock(item) || isFigure(item);
    const board = startsAlike ? kept : edit(kept, isFurniture, items.filter(isFurniture));
    // Drop a malformed secret, so that a mended generateSecret can set a new one.
    const position = isSecret(kept.edition, kept.secret) ? board : { ...board, secret: this.state.scene.secret };
    const title = isFirst
      ? t('Your board is back as you left it.')
      : t('Your new code is running, on the same position.');
    this.note(title, { trouble: await this.world.arrange(position) });
  }

  private note(title: string, effect: Entry['effect'], earlier?: Scene): void {
    const isGone = earlier && !(sameScene(earlier, this.state.scene) && earlier.secret === this.state.scene.secret);
    this.log.push({ id: (this.log.at(-1)?.id ?? 0) + 1, title, effect, earlier: isGone ? earlier : undefined });
    this.log.splice(0, this.log.length - MOST_ENTRIES);
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.queue.run(work).finally(() => this.changed.fire());
  }
}
