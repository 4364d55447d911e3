import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { JavaSources } from '../assignment';
import { newScratchFolder } from '../disk/scratchFolder';
import { labOf } from './allLabs';
import { assess, type AssessOptions } from './assess';
import type { Build, BuildMode } from './java/build';
import { Compiler } from './java/compiler';
import { JavaChild } from './java/javaProcess';
import { findJdk, type JdkSearch } from './java/jdk';
import { prepareKit } from './java/kit';
import { Runner } from './java/runner';
import type { Project } from './projects/project';
import type { Report } from './result';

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

/** A folder that an antivirus program still holds is left to the system's own cleaning. */
const remove = (folder: string): Promise<void> =>
  rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => undefined);

/** Compiles and runs students' projects, any number at once. It holds a process and a folder until it is closed. */
export class Checker {
  private readonly closing = new AbortController();
  private readonly runners = new Set<Runner>();

  private constructor(
    private readonly java: { readonly java: string; readonly kit: string },
    private readonly compiler: Compiler,
    private readonly scratch: string,
    readonly javaVersion: number,
  ) {}

  /** Throws CannotCheck if there is no JDK. */
  static async open({ javaSources, jdk: search, cache = usersCache() }: CheckerOptions): Promise<Checker> {
    const jdk = await findJdk(search);
    const scratch = await newScratchFolder('lab');
    const kit = await prepareKit(jdk, javaSources, cache, scratch);
    const compiler = new Compiler(jdk.java, kit, scratch);
    return new Checker({ java: jdk.java, kit: kit.classes }, compiler, scratch, jdk.version);
  }

  /** Rejects with the signal's reason if it aborts. */
  async check(project: Project, options: CheckOptions = {}): Promise<Report> {
    const runner = await this.openRunner(project, options.signal);
    try {
      const building = this.build(project, 'guarded', options.signal);
      // While javac is at work.
      setImmediate(() => labOf(project.assignment).warmUp?.());
      const build = await building;
      runner.load(build);
      return await assess(project, build, runner, options);
    } finally {
      await this.closeRunner(runner);
    }
  }

  build(project: Project, mode: BuildMode, signal?: AbortSignal): Promise<Build> {
    return this.compiler.build(project, mode, this.orClosing(signal));
  }

  /** Each has a JVM and a folder of its own, so that no project can affect another by accident. */
  async openRunner(project: Project, signal?: AbortSignal): Promise<Runner> {
    const folder = await mkdtemp(join(this.scratch, 'work-'));
    const runner = new Runner(this.java, folder, labOf(project.assignment), this.orClosing(signal));
    this.runners.add(runner);
    if (this.compiler.hasKit && !this.closing.signal.aborted) runner.start();
    return runner;
  }

  /** Starts a class's main on real streams, for a person to play. */
  async launch({ classes }: Build, className: string): Promise<JavaChild> {
    const folder = await mkdtemp(join(this.scratch, 'main-'));
    await writeFile(join(folder, '.classes'), Object.entries(classes).flat().join('\n'));
    const args = ['-Xmx256m', '-cp', this.java.kit, 'labchecker.Launcher', '.classes', className];
    return new JavaChild(this.java.java, args, folder);
  }

  async closeRunner(runner: Runner): Promise<void> {
    await runner.stop();
    this.runners.delete(runner);
    await remove(runner.folder);
  }

  async close(): Promise<void> {
    this.closing.abort();
    await Promise.all([this.compiler.stop(), ...[...this.runners].map((runner) => runner.stop())]);
    await remove(this.scratch);
  }

  private orClosing(signal: AbortSignal | undefined): AbortSignal {
    return AbortSignal.any([this.closing.signal, ...(signal ? [signal] : [])]);
  }
}
