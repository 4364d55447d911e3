import { execFile, spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { cleanEnvironment } from './jdk';

/** Small, quick-starting JVMs: a check is over before the optimising compiler would pay off. */
const QUICK_JVM = [
  '-XX:+UseSerialGC',
  '-XX:TieredStopAtLevel=1',
  '-XX:-UsePerfData',
  '-Duser.language=en',
  '-Dfile.encoding=UTF-8',
];
const KEPT_COMPLAINT = 300;

/** A JVM that is spoken to in lines. */
export class JavaProcess {
  /** The start of its standard error, which says why a JVM would not run. */
  complaint = '';
  private onLine: ((line: string) => void) | undefined;
  /** Rejects if it could not be started. */
  private readonly closed: Promise<unknown>;
  private readonly child: ChildProcessWithoutNullStreams;

  constructor(java: string, args: readonly string[], cwd: string) {
    this.child = spawn(java, [...QUICK_JVM, ...args], {
      cwd,
      env: cleanEnvironment(),
      windowsHide: true,
      // A process group of its own, so that `stop` reaches its children.
      detached: process.platform !== 'win32',
    });
    const { stdin, stdout, stderr } = this.child;
    this.closed = once(this.child, 'close');
    stdin.on('error', () => undefined);
    stderr.on('data', (chunk) => (this.complaint = (this.complaint + String(chunk)).slice(0, KEPT_COMPLAINT)));
    createInterface({ input: stdout }).on('line', (line) => this.onLine?.(line));
    // A program that it has started may hold this pipe open, and so would hide that it has ended.
    this.child.on('exit', () => setImmediate(() => stderr.destroy()));
  }

  /** Sends a request and hands each line to `read`, until that gives a result. An abort counts as a timeout. */
  async ask<T extends object>(
    request: string,
    signal: AbortSignal,
    milliseconds: number,
    read: (line: string) => T | undefined,
  ): Promise<T | 'timeout' | 'exit'> {
    const listening = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    try {
      return await new Promise((resolve, reject) => {
        timer = setTimeout(() => resolve('timeout'), milliseconds);
        signal.addEventListener('abort', () => resolve('timeout'), { signal: listening.signal });
        this.closed.then(() => resolve('exit'), reject);
        this.onLine = (line) => {
          const result = read(line);
          if (result) resolve(result);
        };
        this.write(request);
      });
    } finally {
      clearTimeout(timer);
      listening.abort();
      this.onLine = undefined;
    }
  }

  write(text: string): void {
    this.child.stdin.write(text);
  }

  /** Ends it and anything that it has started. */
  async stop(): Promise<void> {
    const { pid, stdout } = this.child;
    if (pid === undefined) return;
    try {
      if (process.platform === 'win32')
        execFile('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true }, () => undefined);
      else process.kill(-pid, 'SIGKILL');
    } catch {
      // It has ended by itself.
    }
    stdout.destroy();
    await this.closed;
  }
}
