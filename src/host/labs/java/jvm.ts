import { execFile, spawn, type ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import type { Answerer, Machine, Run, Step, StepResult, Trouble } from '../../../labs/machine';
import { cleanEnvironment, QUICK_JVM } from './jdk';

/** The Java side times each step. This is for code that is merely slow, over thousands of steps. */
const RUN_MILLISECONDS = 60_000;
const LINE_BREAK = '\x1e';

type JavaProcess = ChildProcessByStdio<Writable, Readable, null>;

const encode = (steps: readonly Step[]): string =>
  `${steps.map((step) => `${step.join('\t').replaceAll('\n', LINE_BREAK)}\n`).join('')}\n`;

const bare = (kind: Trouble['kind']): Trouble => ({ kind, detail: '', where: null, printed: '' });

/** The runner's JVM. Whenever the student's code has brought it down, the next run starts another. */
export class Jvm implements Machine {
  private running: { process: JavaProcess; closed: Promise<unknown> } | undefined;
  private onLine: ((line: string) => void) | undefined;

  constructor(
    private readonly java: string,
    private readonly folder: string,
    private readonly signal: AbortSignal,
  ) {}

  async run(steps: readonly Step[], answer: Answerer): Promise<Run> {
    this.signal.throwIfAborted();
    const { process, closed } = (this.running ??= this.start());
    const results: StepResult[] = [];
    let trouble: Trouble | null = null;
    let called = 0;
    const limit = AbortSignal.any([this.signal, AbortSignal.timeout(RUN_MILLISECONDS)]);
    const listening = new AbortController();

    const survived = await new Promise<boolean>((resolve, reject) => {
      const end = (kind: Trouble['kind']): void => {
        trouble ??= bare(kind);
        resolve(false);
      };
      limit.addEventListener('abort', () => end('timeout'), { signal: listening.signal });
      closed.then(() => end('exit'), reject);
      this.onLine = (line) => {
        const [tag, ...fields] = line.replaceAll(LINE_BREAK, '\n').split('\t');
        const [first = '', second = '', file, number, printed = ''] = fields;
        if (tag === '=') results.push({ value: first, printed: second });
        else if (tag === '?') process.stdin.write(encode(answer(fields)));
        else if (tag === '!')
          trouble = {
            kind: first as Trouble['kind'],
            detail: second,
            where: file ? { file, line: Number(number) - 1 } : null,
            printed,
          };
        else if (tag === '.') {
          called = Number(first);
          resolve(second !== 'ended');
        }
      };
      process.stdin.write(encode(steps));
    }).finally(() => listening.abort());

    this.onLine = undefined;
    const run = { results, trouble, called };
    if (!survived) await this.stop();
    this.signal.throwIfAborted();
    return run;
  }

  /** Ends the JVM and anything that it has started. */
  async stop(): Promise<void> {
    const { running } = this;
    this.running = undefined;
    const pid = running?.process.pid;
    if (!running || pid === undefined) return;
    try {
      if (process.platform === 'win32')
        execFile('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true }, () => undefined);
      else process.kill(-pid, 'SIGKILL');
    } catch {
      // It has ended by itself.
    }
    running.process.stdout.destroy();
    await running.closed;
  }

  private start(): NonNullable<Jvm['running']> {
    const options = [...QUICK_JVM, '-Xmx256m', '-Djava.awt.headless=true', '-cp', '../kit', 'labchecker.Runner'];
    const child = spawn(this.java, options, {
      cwd: this.folder,
      env: cleanEnvironment(),
      stdio: ['pipe', 'pipe', 'ignore'],
      windowsHide: true,
      // A process group of its own, so that `stop` reaches its children.
      detached: process.platform !== 'win32',
    });
    child.stdin.on('error', () => undefined);
    createInterface({ input: child.stdout }).on('line', (line) => {
      if (this.running?.process === child) this.onLine?.(line);
    });
    return { process: child, closed: once(child, 'close') };
  }
}
