import { randomBytes } from 'node:crypto';
import pLimit from 'p-limit';
import { spellingsOf, type AssignedMethod } from '../../assignment';
import { t } from '../../l10n';
import { labOf } from '../allLabs';
import { JavaFailed } from '../javaFailed';
import type { Project } from '../projects/project';
import { withAdvice } from '../slips/advise';
import type { Trial, TryCompiling } from '../slips/trial';
import type { Build, BuildMode, CompileError } from './build';
import { JavaProcess, QUICK_START } from './javaProcess';
import type { Kit } from './kit';
import { mayComeFromMissingFile, missingStarterFiles } from './missingFiles';

/** Far beyond any lab, on any machine. */
const GIVE_UP_MILLISECONDS = 300_000;

/** New code that javac cannot read brings more errors: in its method or, from a declaration, wherever that is used. */
function tooNewFor(error: CompileError, all: readonly CompileError[]): number | undefined {
  const reaches = ({ file, method }: CompileError): boolean =>
    method ? file === error.file && method.line === error.method?.line : error.code.includes('cant.resolve');
  return error.tooNewFor ?? all.find((other) => other.tooNewFor && reaches(other))?.tooNewFor;
}

function mayBeMisread({ sources, legacyFiles }: Project, { file, line, code }: CompileError): boolean {
  const isAboutCharacters = /illegal\.char|unclosed/.test(code) && legacyFiles.has(file);
  return isAboutCharacters && /[^\t -~]/.test(sources.get(file)?.split('\n')[line] ?? '');
}

function hookLine(method: AssignedMethod): string[] {
  const types = method.added?.parameters.map(({ type }) => type) ?? [];
  return ['hook', method.owner, [method.parameters, ...types].join(' '), ...spellingsOf(method)];
}

/** javac, kept running. Requests wait their turn, so any number of checks can share it. */
export class Compiler {
  private running: JavaProcess | undefined;
  private readonly inTurn = pLimit(1);
  private isKept = false;
  private isStopped = false;

  constructor(
    private readonly java: string,
    private readonly kit: Kit,
    private readonly folder: string,
  ) {}

  /** Whether the kit's classes are there for a runner. */
  get hasKit(): boolean {
    return this.kit.isCompiled || this.isKept;
  }

  async build(project: Project, mode: BuildMode, signal: AbortSignal): Promise<Build> {
    const lab = labOf(project.assignment);
    const request = [
      ['mode', mode],
      // Inserted.java says what it is for.
      ['secret', `p${randomBytes(16).toString('hex')}`],
      ...lab.classes.map((name) => ['root', name]),
      ...lab.provided.map((name) => ['provided', name]),
      ...lab.methods.map((method) => hookLine(method)),
      ...[...project.sources].map((source) => ['source', ...source]),
    ];
    const build = JSON.parse(await this.askInTurn(request, signal)) as Build;
    const files = missingStarterFiles(project, build.errors);
    const errors = build.errors.map((error): CompileError => {
      // Nobody can tell what is wrong with the method until those files are there.
      if (files.length > 0 && mayComeFromMissingFile(error)) return { ...error, isOurs: true, missingFiles: files };
      const excuses = { tooNewFor: tooNewFor(error, build.errors), mayBeMisread: mayBeMisread(project, error) };
      const isOurs = error.isFollowUp || excuses.tooNewFor !== undefined || excuses.mayBeMisread;
      return { ...error, ...excuses, isOurs };
    });
    const tryCompiling: TryCompiling = async (sources, describe) => {
      const trial = [
        ['trial'],
        ...(describe ? [['describe', describe.file, describe.position, describe.code]] : []),
        ...[...sources].map((source) => ['source', ...source]),
      ];
      return JSON.parse(await this.askInTurn(trial, signal)) as Trial;
    };
    return { ...build, errors: await withAdvice(project.sources, { ...build, errors }, tryCompiling) };
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await this.running?.stop();
    await this.inTurn(() => undefined);
  }

  private askInTurn(request: (string | number)[][], signal: AbortSignal): Promise<string> {
    const answered = this.inTurn(() => {
      signal.throwIfAborted();
      return this.ask(request);
    });
    return untilAborted(answered, signal);
  }

  private async ask(request: (string | number)[][]): Promise<string> {
    if (this.isStopped) throw new JavaFailed(t('Cancelled.'));
    // A small heap is collected before it grows, which keeps memory flat over a class.
    const options = [QUICK_START, '-Xms80m', '-Xmx512m', '-Xmn48m', ...this.kit.compilerArguments];
    const javac = (this.running ??= new JavaProcess(this.java, options, this.folder));
    const timer = setTimeout(() => void javac.stop(), GIVE_UP_MILLISECONDS);
    const [tag, text = javac.complaint] = (await javac.ask(request, (fields) => fields)) ?? [];
    clearTimeout(timer);
    if (tag === undefined) this.running = undefined;
    else if (!this.isKept) await this.kit.keep().then(() => (this.isKept = true));
    if (tag !== '=') throw new JavaFailed(t('The Java compiler failed: {0}', text.trim().slice(0, 300)));
    return text;
  }
}

/** The compiler goes on for the others; only the one who has cancelled stops waiting. */
function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason as Error);
    signal.addEventListener('abort', abort, { once: true });
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
