import { execFile } from 'node:child_process';
import { cp, mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { t } from '../../../l10n';
import { parseCompileErrors, type CompileError } from '../../../labs/compileErrors';
import { grade } from '../../../labs/grade';
import type { Project } from '../../../labs/project';
import { Refusal } from '../../refusal';
import type { RunJava } from '../report';
import { cleanEnvironment, findJdk, QUICK_JVM, type Jdk } from './jdk';
import { Jvm } from './jvm';

const COMPILE_MILLISECONDS = 60_000;

/**
 * Checks a project in a temporary folder: `source` holds the hooked copy, `student` and `kit` the classes, and
 * `work` the files that the student's code reads and writes. Java sees relative ASCII paths only.
 */
export const javaRunner =
  (kitSources: string): RunJava =>
  async (project, { jdkPath, signal, onProgress }) => {
    if (project.isOtherEdition)
      throw new Refusal(
        t(
          'This project has no Wombat, so it is another edition of the assignment; only the animal edition can be checked.',
        ),
      );
    const jdk = await findJdk(jdkPath);
    const root = await mkdtemp(join(tmpdir(), 'mastermind-lab-'));
    const jvm = new Jvm(jdk.java, join(root, 'work'), signal);
    try {
      const compileErrors = await compileLab(jdk, root, kitSources, project, signal);
      const [first] = compileErrors;
      if (!first) return { compileErrors, results: await grade(project, jvm, onProgress) };
      const failure = {
        message: t('The code does not compile: {0} ({1}:{2})', first.message, first.file, first.line + 1),
        where: first,
      };
      return { compileErrors, results: project.lab.methods.map((method) => ({ method, failure })) };
    } finally {
      await jvm.stop();
      await rm(root, { recursive: true, force: true, maxRetries: 5 });
    }
  };

async function compileLab(
  jdk: Jdk,
  root: string,
  kitSources: string,
  project: Project,
  signal: AbortSignal,
): Promise<CompileError[]> {
  const source = join(root, 'source');
  await cp(kitSources, source, { recursive: true });
  for (const file of project.sources.keys()) await writeFile(join(source, file), project.hooked(file));
  for (const folder of ['student', 'kit', 'work']) await mkdir(join(root, folder));

  const errors = await compile(jdk, source, project, signal);
  if (errors.some(({ file }) => project.lab.methods.some(({ owner }) => file === `${owner}.java`))) return errors;
  // A file that the lab can do without, such as a JUnit test, must not fail it.
  for (const { file } of errors) await rm(join(source, file), { force: true });
  if (errors.length > 0 && (await compile(jdk, source, project, signal)).length > 0) return errors;
  // The kit is loaded once, and the student's classes afresh for each check.
  for (const name of await readdir(kitSources))
    await cp(join(root, 'student', name), join(root, 'kit', name), { recursive: true });
  return [];
}

async function compile(jdk: Jdk, source: string, project: Project, signal: AbortSignal): Promise<CompileError[]> {
  const files = (await readdir(source, { recursive: true })).filter((file) => file.endsWith('.java'));
  const options = [
    '-encoding',
    'UTF-8',
    '-proc:none',
    '-nowarn',
    '-XDstringConcat=inline',
    '-cp',
    '../student',
    '-d',
    '../student',
  ];
  const args = [...[...QUICK_JVM, '-Xmx512m'].map((option) => `-J${option}`), ...options, ...files];
  const output = await new Promise<string | null>((resolve) => {
    const limits = { cwd: source, env: cleanEnvironment(), signal, timeout: COMPILE_MILLISECONDS, windowsHide: true };
    let complaint: string | null = null;
    execFile(jdk.javac, args, limits, (error, _, stderr) => (complaint = error && (stderr || error.message))).on(
      'close',
      () => resolve(complaint),
    );
  });
  signal.throwIfAborted();
  if (output === null) return [];
  const errors = parseCompileErrors(output).filter(({ file }) => project.sources.has(file));
  if (errors.length === 0) throw new Refusal(t('The Java compiler failed: {0}', output.slice(0, 300)));
  return errors;
}
