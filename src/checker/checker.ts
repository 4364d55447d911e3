import { rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Assignment, JavaSources } from '../assignment';
import { newScratchFolder } from '../disk/scratchFolder';
import { labOf } from './allLabs';
import { assess, type AssessOptions } from './assess';
import { withOtherMains } from './console/otherMains';
import type { Build, BuildMode } from './java/build';
import { Compiler } from './java/compiler';
import { findJdk, type JdkSearch } from './java/jdk';
import { JvmPool, type JavaSetup } from './java/jvmPool';
import { prepareKit } from './java/kit';
import { PlayedGame } from './java/playedGame';
import { RunningProject } from './java/runningProject';
import type { Solution } from './labDefinition';
import type { Project } from './projects/project';
import { solutionProject } from './projects/solutionProject';
import type { Report } from './result';
import { runningSolution } from './runningSolution';
import { withStraySemicolons } from './slips/straySemicolons';
import { filesForChecks } from './subject';

export interface CheckerOptions {
  readonly javaSources: JavaSources;
  readonly jdk?: JdkSearch;
  /** Where the compiled kit is kept between runs. */
  readonly cache?: string;
}

export interface CheckOptions extends AssessOptions {
  readonly signal?: AbortSignal;
}

const usersCache = (): string =>
  join(process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), '.cache'), 'mastermind');

/** Compiles and runs students' projects, any number at once. It holds processes and a folder until it is closed. */
export class Checker {
  private readonly closing = new AbortController();
  private readonly pool: JvmPool;
  private readonly solutions = new WeakMap<Assignment, Solution>();

  private constructor(
    private readonly java: JavaSetup,
    private readonly compiler: Compiler,
    readonly javaVersion: number,
  ) {
    this.pool = new JvmPool(java);
  }

  /** Throws CannotCheck if there is no JDK. */
  static async open({ javaSources, jdk: search, cache = usersCache() }: CheckerOptions): Promise<Checker> {
    const jdk = await findJdk(search);
    const folder = await newScratchFolder('lab');
    const kit = await prepareKit(jdk, javaSources, cache, folder);
    return new Checker({ java: jdk.java, kit: kit.classes, folder }, new Compiler(jdk.java, kit, folder), jdk.version);
  }

  /** Rejects with the signal's reason if it aborts. */
  async check(project: Project, options: CheckOptions = {}): Promise<Report> {
    const checkOther = async (other: Project): Promise<Report> =>
      (await this.checkAsItIs(other, { ...options, onProgress: undefined })).report;
    const { build, report } = await this.checkAsItIs(project, options);
    return withOtherMains(project, await withStraySemicolons(project, build, report, checkOther), checkOther);
  }

  private async checkAsItIs(project: Project, options: CheckOptions): Promise<{ build: Build; report: Report }> {
    const running = this.run(project, options.signal);
    try {
      const building = this.build(project, 'guarded', options.signal);
      // While javac is at work.
      setImmediate(() => labOf(project.assignment).warmUp?.());
      const [build, files] = await Promise.all([
        building,
        filesForChecks(project),
        this.useSolutionOf(project.assignment),
      ]);
      running.load(build, files);
      const report = await assess(project, build, running, options);
      return {
        build,
        report: (await running.renewIfSpoilt()) ? await assess(project, build, running, options) : report,
      };
    } finally {
      await running.close();
    }
  }

  build(project: Project, mode: BuildMode, signal?: AbortSignal): Promise<Build> {
    return this.compiler.build(project, mode, this.orClosing(signal));
  }

  /** It has yet to be given its classes, and has to be closed. */
  run(project: Project, signal?: AbortSignal): RunningProject {
    const running = new RunningProject(this.pool, labOf(project.assignment), this.orClosing(signal));
    if (this.compiler.hasKit && !this.closing.signal.aborted) running.start();
    return running;
  }

  async solutionOf(project: Project, mode: BuildMode): Promise<Solution> {
    return runningSolution(project, await this.build(project, mode), () => this.run(project));
  }

  async launch(project: Project, build: Build, className: string): Promise<PlayedGame> {
    return new PlayedGame(this.java, build, await project.readHandedIn(), className);
  }

  async close(): Promise<void> {
    this.closing.abort();
    await Promise.all([this.compiler.stop(), this.pool.stopAll()]);
    // A folder that an antivirus program still holds is left to the system's own cleaning.
    await rm(this.java.folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => undefined);
  }

  private async useSolutionOf(assignment: Assignment): Promise<void> {
    const project = solutionProject(assignment);
    if (!project) return;
    const solution = this.solutions.get(assignment) ?? (await this.solutionOf(project, 'guarded'));
    this.solutions.set(assignment, solution);
    await labOf(assignment).useSolution?.(solution);
  }

  private orClosing(signal: AbortSignal | undefined): AbortSignal {
    return AbortSignal.any([this.closing.signal, ...(signal ? [signal] : [])]);
  }
}
