import { cp, mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { t } from '../../../l10n';
import { parseCompileErrors, type CompileError } from '../../../labs/compileErrors';
import { grade } from '../../../labs/grade';
import type { Project } from '../../../labs/project';
import { Refusal } from '../../refusal';
import type { Checker, CheckOptions, OpenChecker, Report } from '../report';
import { Compiler, compilerFailed } from './compiler';
import { findJdk } from './jdk';
import { Jvm } from './jvm';

const remove = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true, maxRetries: 5 });

/** `labs` is the folder with the kit's sources and Compiler.java. */
export const javaChecker =
  (labs: string): OpenChecker =>
  async (jdkPath) => {
    const { java } = await findJdk(jdkPath);
    return new JavaChecker(java, labs, await mkdtemp(join(tmpdir(), 'mastermind-lab-')));
  };

/**
 * Works in a temporary folder, where `kit` is compiled once. Each check has a folder in it: `source` holds the hooked
 * copy, `student` its classes, and `work` the files that they read and write. Java sees relative ASCII paths only.
 */
class JavaChecker implements Checker {
  private readonly compiler: Compiler;
  private hasKit = false;
  private checks = 0;

  constructor(
    private readonly java: string,
    private readonly labs: string,
    private readonly root: string,
  ) {
    this.compiler = new Compiler(java, root);
  }

  async check(project: Project, { signal, onProgress }: CheckOptions): Promise<Report> {
    if (project.isOtherEdition)
      throw new Refusal(
        t(
          'This project has no Wombat, so it is another edition of the assignment; only the animal edition can be checked.',
        ),
      );
    if (!this.hasKit) await this.compileKit(signal);
    const home = `check-${++this.checks}`;
    const jvm = new Jvm(this.java, join(this.root, home, 'work'), signal);
    try {
      const compileErrors = await this.compileProject(home, project, signal);
      const [first] = compileErrors;
      if (!first) return { compileErrors, results: await grade(project, jvm, onProgress) };
      const failure = {
        message: t('The code does not compile: {0} ({1}:{2})', first.message, first.file, first.line + 1),
        where: first,
      };
      return { compileErrors, results: project.lab.methods.map((method) => ({ method, failure })) };
    } finally {
      await jvm.stop();
      await remove(join(this.root, home));
    }
  }

  async close(): Promise<void> {
    await this.compiler.stop();
    await remove(this.root);
  }

  private async compileKit(signal: AbortSignal): Promise<void> {
    for (const name of ['Compiler.java', 'kit'])
      await cp(join(this.labs, name), join(this.root, name), { recursive: true });
    const files = (await readdir(join(this.root, 'kit'), { recursive: true })).filter((file) => file.endsWith('.java'));
    const output = await this.compiler.compile(
      files.map((file) => join('kit', file)),
      'kit',
      signal,
    );
    if (output !== null) throw compilerFailed(output);
    this.hasKit = true;
  }

  private async compileProject(home: string, project: Project, signal: AbortSignal): Promise<CompileError[]> {
    const files = [...project.sources.keys()];
    for (const folder of ['source', 'student', 'work']) await mkdir(join(this.root, home, folder), { recursive: true });
    for (const file of files) await writeFile(join(this.root, home, 'source', file), project.hooked(file));

    const compile = async (names: string[]): Promise<CompileError[]> => {
      const sources = names.map((name) => join(home, 'source', name));
      const output = await this.compiler.compile(sources, join(home, 'student'), signal);
      if (output === null) return [];
      const found = parseCompileErrors(output).filter(({ file }) => project.sources.has(file));
      if (found.length === 0) throw compilerFailed(output);
      return found;
    };
    const errors = await compile(files);
    const isBroken = (name: string): boolean => errors.some(({ file }) => file === name);
    if (errors.length === 0 || project.lab.methods.some(({ owner }) => isBroken(`${owner}.java`))) return errors;
    // A file that the lab can do without, such as a JUnit test, must not fail it.
    return (await compile(files.filter((name) => !isBroken(name)))).length > 0 ? errors : [];
  }
}
